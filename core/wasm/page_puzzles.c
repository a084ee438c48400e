// The page's questions about puzzles. exchange.h says how they are asked.
#include "puzzles/collection.h"
#include "wasm/codes.h"
#include "wasm/exchange.h"

int EXPORT(page_ladder)(void) {
  Json json = begin_answer('[');
  Game game;
  for (int rung = 1;; rung++) {
    Idea chapter = collection_rung(rung, &game);
    if (chapter == IDEAS) return end_answer(&json, ']');
    json_open(&json, NULL, '{');
    json_number(&json, "rung", rung);
    json_word(&json, "chapter", IDEA_NAMES[chapter]);
    write_game(&json, &game);
    json_close(&json, '}');
  }
}

int EXPORT(page_daily)(int day) {
  Game game;
  collection_daily(day, &game);
  Json json = begin_answer('{');
  json_number(&json, "day", day);
  write_game(&json, &game);
  return end_answer(&json, '}');
}

int EXPORT(page_examine)(void) {
  Game game = read_question().game;
  Task task = {.win.cell = NO_CELL};
  if (game_check(&game) == IN_PLAY) puzzle_examine(&game, &task);
  Json json = begin_answer('{');
  json_number(&json, "moves", task.win.moves);
  json_bool(&json, "isExact", task.win.is_shortest);
  json_number(&json, "cell", task.win.cell);
  json_word(&json, "idea", IDEA_NAMES[task.idea]);
  write_flagged(&json, "concerned", task.concerned);
  return end_answer(&json, '}');
}

int EXPORT(page_reply)(int moves) {
  Game game = read_question().game;
  Reply reply = {HELD, NO_CELL};
  if (game.move_count > 0) reply = puzzle_reply(&game, clamp(moves, 0, LONGEST_WIN));
  Json json = begin_answer('{');
  json_word(&json, "judgement", JUDGEMENT_NAMES[reply.judgement]);
  json_number(&json, "cell", reply.cell);
  return end_answer(&json, '}');
}
