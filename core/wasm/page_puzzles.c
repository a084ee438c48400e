// The page's questions about puzzles. exchange.h says how they are asked.
#include "puzzles/collection.h"
#include "puzzles/judge.h"
#include "wasm/codes.h"
#include "wasm/exchange.h"

// A position is recognised as a daily puzzle for this many days after its own.
enum { DAYS_REMEMBERED = 3 * WEEKS * WEEKDAYS };

// `picture` is a digit for each cell, and `telling` is the last moves that tell the rest. With the
// board and the turn, they name the puzzle.
static void write_position(Json *json, const State *state) {
  const Game *game = &state->game;
  char picture[MAX_CELLS + 1] = "";
  for (int cell = 0; cell < game_cell_count(game); cell++)
    picture[cell] = (char)('0' + game_cell(game, cell / game->columns, cell % game->columns));
  int telling = collection_telling_moves(state);
  json_word(json, "picture", picture);
  json_numbers(json, "telling", game->moves + game->move_count - telling, telling);
  json_number(json, "side", state_turn(state));
  write_game(json, state);
}

static void write_rung(Json *json, int number) {
  State state;
  const Rung *rung = collection_rung(number, &state);
  json_number(json, "rung", number);
  json_word(json, "chapter", IDEA_NAMES[rung->chapter]);
  json_number(json, "length", rung->puzzle.length);
  write_position(json, &state);
}

static void write_daily(Json *json, int day, int edition) {
  State state;
  int length = collection_daily(day, edition, &state);
  json_number(json, "day", day);
  json_word(json, "size", length <= LONGEST_QUICK_WIN ? "quick" : "hard");
  json_number(json, "length", length);
  write_position(json, &state);
}

int EXPORT(page_ladder)(void) {
  Json json = begin_answer('[');
  for (int rung = 1; rung <= collection_rung_count(); rung++) {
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

static void write_identity(Json *json, const State *state, int last_day) {
  State ours;
  for (int rung = 1; collection_rung(rung, &ours); rung++) {
    if (!collection_is_same(state, &ours)) continue;
    write_rung(json, rung);
    return;
  }
  for (int i = 0; i < DAYS_REMEMBERED * EDITIONS; i++) {
    collection_daily(last_day - i / EDITIONS, i % EDITIONS, &ours);
    if (!collection_is_same(state, &ours)) continue;
    write_daily(json, last_day - i / EDITIONS, i % EDITIONS);
    return;
  }
  write_position(json, state);
}

// Describes any position as a puzzle. It may be a rung, or the puzzle of a day up to `last_day`.
// The answer is empty in a game that has no puzzles.
int EXPORT(page_identify)(int last_day) {
  Json json = begin_answer('{');
  if (engine_of(held_state())->examine) write_identity(&json, held_state(), last_day);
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
