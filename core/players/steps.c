#include "player.h"

#include "base/bits.h"
#include "games/classic/expert.h"
#include "games/classic/levels.h"
#include "games/engine.h"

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
    [20] = {0, 300000}, // for callers without a clock
};

static Level level_for_move(const Game *game, int step, unsigned seed) {
  Level level = EXPERT;
  while (step_of_level(level) > step)
    level--;
  uint64_t random = (uint64_t)seed * MAX_CELLS + game->move_count;
  return level + (random_below(&random, 100) < STEPS[step].chance);
}

int player_expert_move(const Game *game, unsigned seed, Budget *budget) {
  return expert_verdict(game, seed, budget).cell;
}

int engine_move_at(const State *state, int step, unsigned seed) {
  if (state_check(state) != IN_PLAY || step < EASY_STEP || step > EXPERT_STEP) return NO_CELL;
  const Engine *engine = engine_of(state);
  const Game *game = &state->game;
  Level level = level_for_move(game, step, seed);
  if (level != EXPERT) return engine->casual_move(game, level, seed);
  Budget budget = engine->budget(game, STEPS[step].nodes);
  return engine->expert(game, seed, &budget).cell;
}

Slice engine_slice_at(const State *state, int step, unsigned seed, int nodes) {
  const Engine *engine = engine_of(state);
  if (step != EXPERT_STEP || state_check(state) != IN_PLAY || engine->is_solved(&state->game))
    return (Slice){engine_move_at(state, step, seed), .is_settled = true};
  Budget budget = engine->budget(&state->game, nodes);
  budget.continues = true;
  Verdict verdict = engine->expert(&state->game, seed, &budget);
  return (Slice){verdict.cell, verdict.value != UNPROVEN, budget.spent < budget.limit / 2};
}

int player_move_at(const Game *game, int step, unsigned seed) {
  return engine_move_at(&(State){CLASSIC, *game}, step, seed);
}

int player_move(const Game *game, int level, unsigned seed) {
  return player_move_at(game, step_of_level(level), seed);
}

Decision player_decide_at(const Game *game, int step, unsigned seed) {
  Decision look = {{player_move_at(game, step, seed), NO_MOTIVE}, {NO_CELL, NO_MOTIVE}};
  if (look.taken.cell == NO_CELL || !is_small(game)) return look;
  Level level = level_for_move(game, step, seed);
  return level == EXPERT ? look : casual_decide(game, level, seed);
}
