#include "coach/review.h"

#include <stddef.h>

enum { ESTIMATE_NODES = 6000, SHORT_WIN = 2 };

// A win in one or two is what people notice that they have missed.
static Verdict with_short_win(const State *state, Verdict verdict) {
  Budget budget = {.limit = ESTIMATE_NODES};
  Distance win = engine_of(state)->distance(state, winner_by(state, verdict), SHORT_WIN, &budget);
  if (win.moves) verdict.moves = win.moves;
  if (win.cell != NO_CELL) verdict.cell = win.cell;
  return verdict;
}

Verdict review_assess(const State *state, int nodes) {
  const Engine *engine = engine_of(state);
  Budget budget = engine->budget(state, nodes);
  Verdict verdict = engine->solve(state, &budget);
  if (verdict.value == WIN || verdict.value == LOSS) return with_short_win(state, verdict);
  if (verdict.value == DRAWN || verdict.cell != NO_CELL) return verdict;
  // An exact search gives no estimate.
  budget = engine->budget(state, ESTIMATE_NODES);
  return engine->search(state, NULL, 0, &budget);
}

Verdict review_alternative(const State *state, const bool avoided[MAX_CELLS], int nodes) {
  const Engine *engine = engine_of(state);
  // The search for an estimate never ends by itself, so here even a solved game needs a limit.
  Budget budget =
      engine->is_solved(state) ? (Budget){.limit = nodes} : engine->budget(state, nodes);
  return engine->search(state, avoided, 0, &budget);
}
