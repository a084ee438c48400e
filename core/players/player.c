#include "player.h"

#include "base/bits.h"
#include "lines/scaled_budget.h"
#include "players/expert.h"
#include "players/motive.h"

// Between two levels a player's attention comes and goes: each move is played at the upper level
// with this chance, in percent. On a big board, Expert's moves also get only so many nodes.
// tests/bench/steps.c measures the gaps.
static const struct {
  int chance, nodes;
} STEPS[EXPERT_STEP + 1] = {
    [2] = {22},         [3] = {45},         [4] = {63},         [5] = {78},
    [6] = {91},         [8] = {25},         [9] = {48},         [10] = {68},
    [11] = {85},        [13] = {30, 400},   [14] = {56, 1000},  [15] = {70, 2500},
    [16] = {80, 6000},  [17] = {86, 14000}, [18] = {91, 32000}, [19] = {95, 80000},
    [20] = {0, 300000}, // under a second of wasm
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

int player_move_at(const Game *game, int step, unsigned seed) {
  if (game_check(game) != IN_PLAY || step < EASY_STEP || step > EXPERT_STEP) return NO_CELL;
  Level level = level_for_move(game, step, seed);
  if (level != EXPERT) return casual_move(game, level, seed);
  Budget budget = scaled_budget(game, STEPS[step].nodes);
  return player_expert_move(game, seed, &budget);
}

int player_move(const Game *game, int level, unsigned seed) {
  return player_move_at(game, step_of_level(level), seed);
}

Look player_look_at(const Game *game, int step, unsigned seed) {
  Look look = {{player_move_at(game, step, seed), NO_MOTIVE}, {NO_CELL, NO_MOTIVE}};
  if (look.taken.cell == NO_CELL || !is_small(game)) return look;
  Level level = level_for_move(game, step, seed);
  return level == EXPERT ? look : casual_look(game, level, seed);
}
