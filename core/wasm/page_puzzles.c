// The page's questions about puzzles. exchange.h says how they are asked.
#include "puzzles/collection.h"
#include "puzzles/judge.h"
#include "wasm/codes.h"
#include "wasm/exchange.h"

#include <string.h>

// A position is recognised as a daily puzzle for this many days after its own.
enum { DAYS_REMEMBERED = 3 * WEEKS * WEEKDAYS };

// `picture` is a digit for each cell. With the board and the turn, it names the puzzle.
static void write_position(Json *json, const Game *game) {
  char picture[MAX_CELLS + 1] = "";
  for (int cell = 0; cell < game_cell_count(game); cell++)
    picture[cell] = (char)('0' + game_cell(game, cell / game->columns, cell % game->columns));
  json_word(json, "picture", picture);
  json_number(json, "side", game_turn(game));
  write_game(json, &(State){CLASSIC, *game});
}

static void write_rung(Json *json, int rung) {
  Game game;
  json_number(json, "rung", rung);
  json_word(json, "chapter", IDEA_NAMES[collection_rung(rung, &game)]);
  json_number(json, "length", COLLECTION_LADDER[rung - 1].puzzle.length);
  write_position(json, &game);
}

static void write_daily(Json *json, int day, int edition) {
  Game game;
  int length = collection_daily(day, edition, &game);
  json_number(json, "day", day);
  json_word(json, "size", length <= LONGEST_QUICK_WIN ? "quick" : "hard");
  json_number(json, "length", length);
  write_position(json, &game);
}

int EXPORT(page_ladder)(void) {
  Json json = begin_answer('[');
  for (int rung = 1; rung <= COLLECTION_RUNGS; rung++) {
    json_open(&json, NULL, '{');
    write_rung(&json, rung);
    json_close(&json, '}');
  }
  return end_answer(&json, ']');
}

int EXPORT(page_dailies)(int day) {
  Json json = begin_answer('[');
  for (int edition = 0; edition < EDITIONS; edition++) {
    json_open(&json, NULL, '{');
    write_daily(&json, day, edition);
    json_close(&json, '}');
  }
  return end_answer(&json, ']');
}

static bool is_same_position(const Game *one, const Game *other) {
  return one->rows == other->rows && one->columns == other->columns && one->run == other->run &&
         memcmp(one->board, other->board, sizeof one->board) == 0 &&
         game_turn(one) == game_turn(other);
}

static void write_identity(Json *json, const Game *game, int last_day) {
  Game ours;
  for (int rung = 1; collection_rung(rung, &ours) != IDEAS; rung++) {
    if (!is_same_position(game, &ours)) continue;
    write_rung(json, rung);
    return;
  }
  for (int i = 0; i < DAYS_REMEMBERED * EDITIONS; i++) {
    collection_daily(last_day - i / EDITIONS, i % EDITIONS, &ours);
    if (!is_same_position(game, &ours)) continue;
    write_daily(json, last_day - i / EDITIONS, i % EDITIONS);
    return;
  }
  write_position(json, game);
}

// Describes any position as a puzzle. It may be a rung, or the puzzle of a day up to `last_day`.
int EXPORT(page_identify)(int last_day) {
  const Game *game = held_classic_game();
  if (!game) return WRONG_GAME;
  Json json = begin_answer('{');
  write_identity(&json, game, last_day);
  return end_answer(&json, '}');
}

int EXPORT(page_examine)(void) {
  Task task;
  judge_examine(held_state(), &task);
  Json json = begin_answer('{');
  json_number(&json, "moves", task.win.moves);
  json_bool(&json, "isExact", task.win.is_shortest);
  json_number(&json, "cell", task.win.cell);
  json_word(&json, "idea", IDEA_NAMES[task.idea]);
  write_flagged(&json, "concerned", task.concerned);
  return end_answer(&json, '}');
}

// After the move just made, the win may take `moves` more. Below 0, the move only has to hold.
int EXPORT(page_reply)(int moves) {
  Reply reply = judge_reply(held_state(), moves);
  Json json = begin_answer('{');
  json_word(&json, "judgement", JUDGEMENT_NAMES[reply.judgement]);
  json_number(&json, "cell", reply.cell);
  return end_answer(&json, '}');
}
