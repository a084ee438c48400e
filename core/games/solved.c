// Vanishing is solved, so every answer is looked up. The weaker levels just see less far.
#include "games/classic/tables.h"
#include "games/engine.h"

#include <stddef.h>

enum { FOR_EVER = 100 };

static bool is_solved(const Game *game) {
  (void)game;
  return true;
}

static Budget budget(const Game *game, int nodes) {
  (void)game;
  return (Budget){.limit = nodes};
}

// As in vanishing_plies, with this move counted.
static int plies_after(const State *state, int cell) {
  State next = state_after(state, cell);
  if (state_check(&next) != IN_PLAY) return state_check(&next) != DRAW;
  int plies = vanishing_plies(vanishing_table(), &next.game);
  return plies ? plies + 1 : 0;
}

// The quickest win is best, and the slowest loss is the least bad.
static int merit_of(int plies) {
  if (plies == 0) return 0;
  return plies % 2 ? FOR_EVER - plies : plies - FOR_EVER;
}

// For a player who sees `sight` moves ahead. Chance decides among equal moves.
static Verdict choose(const Game *game, const bool *skipped, int sight, uint64_t *random) {
  const State state = {VANISHING, *game};
  int cells[MAX_CELLS];
  int count = state_list_moves(&state, cells);
  Verdict best = {LOSS, NO_CELL, .moves = 1};
  int best_merit = -FOR_EVER;
  for (int i = 0, ties = 0; i < count; i++) {
    if (skipped && skipped[cells[i]]) continue;
    int plies = plies_after(&state, cells[i]);
    int merit = plies <= sight ? merit_of(plies) : 0;
    if (merit < best_merit) continue;
    ties = merit > best_merit ? 1 : ties + 1;
    best_merit = merit;
    Value decided = merit > 0 ? WIN : LOSS;
    if (random_below(random, ties) == 0)
      best = (Verdict){merit ? decided : DRAWN, cells[i], .moves = (plies + 1) / 2};
  }
  return best;
}

static uint64_t random_for(const Game *game, unsigned seed) {
  return (uint64_t)seed * MAX_CELLS + game->move_count + 1;
}

static int casual(const Game *game, Level level, unsigned seed) {
  // One of these, by chance. A sight of 1 takes a win, 2 also blocks, and 3 sets a trap.
  static const int SIGHTS[][8] = {
      [EASY] = {0, 1, 1, 1, 1, 1, 1, 2},
      [MEDIUM] = {1, 2, 2, 2, 2, 2, 3, 3},
      [HARD] = {3, 4, 4, 4, 5, 5, 6, 6},
  };
  uint64_t random = scramble(random_for(game, seed));
  return choose(game, NULL, SIGHTS[level][random_below(&random, 8)], &random).cell;
}

static Verdict expert(const Game *game, unsigned seed, Budget *unused) {
  (void)unused;
  uint64_t random = random_for(game, seed);
  return choose(game, NULL, FOR_EVER, &random);
}

static Verdict search(const Game *game, const bool *skipped, Budget *unused) {
  (void)unused;
  return choose(game, skipped, FOR_EVER, &(uint64_t){0});
}

static Verdict solve(const Game *game, Budget *unused) {
  return search(game, NULL, unused);
}

static Distance distance(const Game *game, Mark winner, int longest, Budget *unused) {
  return distance_by(game, solve(game, unused), winner, longest);
}

const Engine VANISHING_ENGINE = {
    .is_solved = is_solved,
    .budget = budget,
    .casual_move = casual,
    .expert = expert,
    .solve = solve,
    .search = search,
    .distance = distance,
};
