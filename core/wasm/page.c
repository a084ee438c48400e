// The page's questions that need thought. exchange.h says how they are asked.
#include "coach/coach.h"
#include "coach/review.h"
#include "player.h"
#include "players/motive.h"
#include "wasm/codes.h"
#include "wasm/exchange.h"

#include <string.h>

// The text names a level. If it does not, `step` gives the strength.
static int step_in(const Question *question, int step) {
  for (int level = EASY; level <= EXPERT; level++)
    if (strcmp(question->text, LEVEL_NAMES[level]) == 0) return step_of_level(level);
  return step;
}

int EXPORT(page_think)(int seed, int step) {
  Question question = read_question();
  int cell = engine_move_at(&question.state, step_in(&question, step), (unsigned)seed);
  Json json = begin_answer('{');
  json_number(&json, "cell", cell);
  return end_answer(&json, '}');
}

int EXPORT(page_think_slice)(int seed, int step, int nodes) {
  Question question = read_question();
  Slice slice = engine_slice_at(&question.state, step_in(&question, step), (unsigned)seed, nodes);
  Json json = begin_answer('{');
  json_number(&json, "cell", slice.cell);
  json_bool(&json, "isProven", slice.is_proven);
  json_bool(&json, "isSettled", slice.is_settled);
  return end_answer(&json, '}');
}

int EXPORT(page_solve)(int nodes) {
  State state = read_question().state;
  Result result = engine_solve(&state, &(Budget){.limit = nodes});
  Json json = begin_answer('{');
  json_number(&json, "result", result);
  return end_answer(&json, '}');
}

static void write_candidate(Json *json, const char *key, Candidate notion) {
  json_open(json, key, '{');
  json_number(json, "cell", notion.cell);
  json_word(json, "motive", MOTIVE_NAMES[notion.motive]);
  json_close(json, '}');
}

int EXPORT(page_explain)(int seed, int step) {
  Question question = read_question();
  Game game = classic_game_in(&question);
  Decision look = player_decide_at(&game, step_in(&question, step), (unsigned)seed);
  Json json = begin_answer('{');
  write_candidate(&json, "taken", look.taken);
  write_candidate(&json, "overlooked", look.overlooked);
  return end_answer(&json, '}');
}

// The text lists the cells that are proven to lose. `winner` is the result, where that is proven.
static Proven proven_in(const Question *question, int winner, int cell) {
  const State *state = &question->state;
  Result result = winner >= X_WON && winner <= DRAW ? (Result)winner : IN_PLAY;
  Proven proven = {value_of(result, state_turn(state)),
                   state_refusal(state, cell) ? NO_CELL : cell};
  question_read_cells(question, proven.loses);
  return proven;
}

int EXPORT(page_hint)(int winner, int cell) {
  Question question = read_question();
  Proven proven = proven_in(&question, winner, cell);
  Hint hint;
  coach_hint(&question.state, &proven, &hint);
  Json json = begin_answer('{');
  json_number(&json, "cell", hint.cell);
  json_word(&json, "reason", REASON_NAMES[hint.reason]);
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
  State state = read_question().state;
  if (state_check(&state) != IN_PLAY) return answer_with(NO_VERDICT);
  return answer_with(review_assess(&state, nodes));
}

// The text lists the cells to avoid.
int EXPORT(page_alternative)(int nodes) {
  Question question = read_question();
  bool avoided[MAX_CELLS] = {false};
  question_read_cells(&question, avoided);
  if (state_check(&question.state) != IN_PLAY) return answer_with(NO_VERDICT);
  return answer_with(review_alternative(&question.state, avoided, nodes));
}

int EXPORT(page_win_length)(int winner) {
  State state = read_question().state;
  WinLength length = {0};
  if (state_check(&state) == IN_PLAY) length = forced_win_length(&state, winner == X ? X : O);
  Json json = begin_answer('{');
  write_length(&json, length);
  return end_answer(&json, '}');
}

int EXPORT(page_winning_line)(int winner) {
  State state = read_question().state;
  WinningLine line;
  forced_win_line(&state, winner == X ? X : O, &line);
  Json json = begin_answer('{');
  json_numbers(&json, "cells", line.cells, line.count);
  for (int i = 0; i < line.count; i++)
    state_play(&state, line.cells[i]);
  write_winning(&json, &state);
  return end_answer(&json, '}');
}
