#include "players/steps.h"

#include "base/bits.h"

// Between two levels a player's attention comes and goes: each move is played at the upper level
// with this chance, in percent. On a big board, Expert's moves also get only so many nodes.
// tests/bench/steps.c measures the gaps.
static const struct {
  int chance, nodes;
} STEPS[EXPERT_STEP + 1] = {
    [2] = {22},         [3] = {45},        [4] = {63},         [5] = {78},
    [6] = {91},         [8] = {25},        [9] = {48},         [10] = {68},
    [11] = {85},        [13] = {30, 400},  [14] = {46, 650},   [15] = {58, 1100},
    [16] = {69, 2200},  [17] = {79, 5000}, [18] = {88, 14000}, [19] = {96, 40000},
    [20] = {0, 300000}, // This is for callers without a clock.
};

Level steps_level(const Game *game, int step, unsigned seed) {
  Level level = EXPERT;
  while (step_of_level(level) > step)
    level--;
  uint64_t random = (uint64_t)seed * MAX_CELLS + game->move_count;
  return level + (random_below(&random, 100) < STEPS[step].chance);
}

int steps_move(const State *state, int step, unsigned seed) {
  if (state_check(state) != IN_PLAY || step < EASY_STEP || step > EXPERT_STEP) return NO_CELL;
  const Engine *engine = engine_of(state);
  Level level = steps_level(&state->game, step, seed);
  if (level != EXPERT) return engine->casual_move(state, level, seed);
  Budget budget = engine->budget(state, STEPS[step].nodes);
  return engine->expert(state, seed, &budget).cell;
}

Slice steps_slice(const State *state, int step, unsigned seed, int nodes) {
  const Engine *engine = engine_of(state);
  if (step != EXPERT_STEP || state_check(state) != IN_PLAY || engine->is_solved(state))
    return (Slice){steps_move(state, step, seed), .is_settled = true};
  Budget budget = engine->budget(state, nodes);
  budget.continues = true;
  Verdict verdict = engine->expert(state, seed, &budget);
  return (Slice){verdict.cell, verdict.value != UNPROVEN, budget.spent < budget.limit / 2};
}
