// The page's questions that need thought. exchange.h says how they are asked.
#include "base/text.h"
#include "coach/coach.h"
#include "coach/review.h"
#include "players/steps.h"
#include "wasm/codes.h"
#include "wasm/exchange.h"

#include <string.h>

// The text names a level. If it does not, `step` gives the strength.
static int step_asked(int step) {
  for (int level = EASY; level <= EXPERT; level++)
    if (strcmp(exchange_text(), LEVEL_NAMES[level]) == 0) return step_of_level(level);
  return step;
}

int EXPORT(page_think)(int seed, int step) {
  int cell = steps_move(held_state(), step_asked(step), (unsigned)seed);
  Json json = begin_answer('{');
  json_number(&json, "cell", cell);
  return end_answer(&json, '}');
}

int EXPORT(page_think_slice)(int seed, int step, int nodes) {
  Slice slice = steps_slice(held_state(), step_asked(step), (unsigned)seed, nodes);
  Json json = begin_answer('{');
  json_number(&json, "cell", slice.cell);
  json_bool(&json, "isProven", slice.is_proven);
  json_bool(&json, "isSettled", slice.is_settled);
  return end_answer(&json, '}');
}

static void write_candidate(Json *json, const char *key, Candidate candidate) {
  json_open(json, key, '{');
  json_number(json, "cell", candidate.cell);
  json_word(json, "motive", MOTIVE_NAMES[candidate.motive]);
  json_close(json, '}');
}

int EXPORT(page_explain)(int seed, int step) {
  const Game *game = held_classic_game();
  if (!game) return WRONG_GAME;
  Decision decision = lesson_explain(game, step_asked(step), (unsigned)seed);
  Json json = begin_answer('{');
  write_candidate(&json, "taken", decision.taken);
  write_candidate(&json, "overlooked", decision.overlooked);
  return end_answer(&json, '}');
}

// Flags the cells that the text lists, with spaces between them.
static void read_cells(bool flags[MAX_CELLS]) {
  for (const char *text = exchange_text(); text_is_digit(*text); text_take_any(&text, " ")) {
    int cell = text_take_number(&text);
    if (cell < MAX_CELLS) flags[cell] = true;
  }
}

// The text lists the cells that are proven to lose. `winner` is the result, where that is proven.
static Proven proven_asked(int winner, int cell) {
  const State *state = held_state();
  Result result = winner >= X_WON && winner <= DRAW ? (Result)winner : IN_PLAY;
  Proven proven = {value_of(result, state_turn(state)),
                   state_refusal(state, cell) ? NO_CELL : cell};
  read_cells(proven.loses);
  return proven;
}

int EXPORT(page_hint)(int winner, int cell) {
  Proven proven = proven_asked(winner, cell);
  Hint hint;
  coach_hint(held_state(), &proven, &hint);
  Json json = begin_answer('{');
  json_number(&json, "cell", hint.cell);
  json_word(&json, "reason", reason_name(held_state(), hint.reason));
  json_word(&json, "value", VALUE_NAMES[hint.value]);
  write_length(&json, hint.length);
  write_flagged(&json, "concerned", hint.concerned);
  return end_answer(&json, '}');
}

static int answer_with(Verdict verdict) {
  Json json = begin_answer('{');
  json_word(&json, "value", VALUE_NAMES[verdict.value]);
  json_number(&json, "cell", verdict.cell);
  json_number(&json, "score", verdict.score);
  json_number(&json, "moves", verdict.moves);
  return end_answer(&json, '}');
}

static const Verdict NO_VERDICT = {UNPROVEN, NO_CELL};

int EXPORT(page_assess)(int nodes) {
  const State *state = held_state();
  if (state_check(state) != IN_PLAY) return answer_with(NO_VERDICT);
  return answer_with(review_assess(state, nodes));
}

// The text lists the cells to avoid.
int EXPORT(page_alternative)(int nodes) {
  bool avoided[MAX_CELLS] = {false};
  read_cells(avoided);
  if (state_check(held_state()) != IN_PLAY) return answer_with(NO_VERDICT);
  return answer_with(review_alternative(held_state(), avoided, nodes));
}

int EXPORT(page_win_length)(int winner) {
  const State *state = held_state();
  WinLength length = {0};
  if (state_check(state) == IN_PLAY) length = forced_win_length(state, winner == X ? X : O);
  Json json = begin_answer('{');
  write_length(&json, length);
  return end_answer(&json, '}');
}

int EXPORT(page_winning_line)(int winner) {
  State state = *held_state();
  WinningLine line;
  forced_win_line(&state, winner == X ? X : O, &line);
  Json json = begin_answer('{');
  json_numbers(&json, "cells", line.cells, line.count);
  for (int i = 0; i < line.count; i++)
    state_play(&state, line.cells[i]);
  write_winning(&json, &state);
  return end_answer(&json, '}');
}
