#include "games/engine.h"

#define ENGINE_ENTRY(NAME) &NAME##_ENGINE,

const Engine *engine_of(const State *state) {
  static const Engine *const ENGINES[] = {FOR_EACH_GAME(ENGINE_ENTRY)};
  return ENGINES[state->variant];
}

static Result result_of(Value value, Mark mover) {
  const Result results[] = {
      [UNPROVEN] = IN_PLAY,
      [LOSS] = win_for(opponent_of(mover)),
      [DRAWN] = DRAW,
      [WIN] = win_for(mover),
  };
  return results[value];
}

Result engine_solve(const State *state, Budget *budget) {
  if (state_check(state) != IN_PLAY) return state_check(state);
  return result_of(engine_of(state)->solve(state, budget).value, state_turn(state));
}
