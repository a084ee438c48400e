#include "games/solved.h"

#include "base/bits.h"

#include <stdlib.h>

// No game lasts this many moves.
enum { FOR_EVER = MAX_CELLS + 1 };

// Turns a count of plies into a score, or a score back into a count. The quickest win scores
// highest, and the slowest loss is the least bad.
static int inverted(int number) {
  if (number == 0) return 0;
  return number > 0 ? FOR_EVER - number : -FOR_EVER - number;
}

// The score for the player to move, who has `plies` behind them since the search began.
static int negamax(State *state, int plies, int alpha, int beta) {
  Mark mover = state_turn(state);
  for (int cell = 0; cell < game_cell_count(&state->game) && alpha < beta; cell++) {
    if (state_play(state, cell) != ACCEPTED) continue;
    Value value = value_of(state_check(state), mover);
    int score = value == UNPROVEN ? -negamax(state, plies + 1, -beta, -alpha) : 0;
    if (value == WIN || value == LOSS) score = inverted(value == WIN ? plies + 1 : -plies - 1);
    state_undo(state);
    if (score > alpha) alpha = score;
  }
  return alpha;
}

int solved_search(const State *state) {
  State copy = *state;
  return inverted(negamax(&copy, 0, -FOR_EVER, FOR_EVER));
}

// Counts as solved_search does, for a move: it is included, and the sign is for its player.
static int plies_of_move(const State *state, int cell) {
  State next = state_after(state, cell);
  Value value = value_of(state_check(&next), state_turn(state));
  if (value != UNPROVEN) return (value == WIN) - (value == LOSS);
  const Engine *engine = engine_of(state);
  int plies = engine->plies_to_end ? engine->plies_to_end(&next) : solved_search(&next);
  if (plies == 0) return 0;
  return plies > 0 ? -plies - 1 : -plies + 1;
}

static Verdict verdict_for(int cell, int plies) {
  if (plies == 0) return (Verdict){DRAWN, cell};
  return verdict_in_plies(plies > 0 ? WIN : LOSS, cell, abs(plies));
}

// Chooses as a player who sees `sight` moves ahead. Chance decides among equal moves.
static Verdict choose(const State *state, const bool *skipped, int sight, uint64_t *random) {
  int cells[MAX_CELLS];
  int count = state_list_moves(state, cells);
  Verdict best = {LOSS, NO_CELL, .moves = 1};
  int best_score = -FOR_EVER;
  for (int i = 0, ties = 0; i < count; i++) {
    if (skipped && skipped[cells[i]]) continue;
    int plies = plies_of_move(state, cells[i]);
    if (abs(plies) > sight) plies = 0;
    int score = inverted(plies);
    if (score < best_score) continue;
    ties = score > best_score ? 1 : ties + 1;
    best_score = score;
    if (random_below(random, ties) == 0) best = verdict_for(cells[i], plies);
  }
  return best;
}

static uint64_t random_for(const State *state, unsigned seed) {
  return (uint64_t)seed * MAX_CELLS + state->game.move_count + 1;
}

bool solved_is_solved(const State *state) {
  (void)state;
  return true;
}

Budget solved_budget(const State *state, int nodes) {
  (void)state;
  return (Budget){.limit = nodes};
}

int solved_casual_move(const State *state, Level level, unsigned seed) {
  // Each move gets one of these by chance. A sight of 1 takes a win, 2 also blocks, and 3 sets a
  // trap.
  static const int SIGHTS[][8] = {
      [EASY] = {0, 1, 1, 1, 1, 1, 1, 2},
      [MEDIUM] = {1, 2, 2, 2, 2, 2, 3, 3},
      [HARD] = {3, 4, 4, 4, 5, 5, 6, 6},
  };
  uint64_t random = scramble(random_for(state, seed));
  return choose(state, NULL, SIGHTS[level][random_below(&random, 8)], &random).cell;
}

Verdict solved_expert(const State *state, unsigned seed, Budget *budget) {
  (void)budget;
  uint64_t random = random_for(state, seed);
  return choose(state, NULL, FOR_EVER, &random);
}

Verdict solved_best(const State *state, const bool *skipped, int depth, Budget *budget) {
  (void)depth;
  (void)budget;
  return choose(state, skipped, FOR_EVER, &(uint64_t){0});
}

Verdict solved_solve(const State *state, Budget *budget) {
  return solved_best(state, NULL, 0, budget);
}

Distance solved_distance(const State *state, Mark winner, int longest, Budget *budget) {
  return distance_by(state, solved_solve(state, budget), winner, longest);
}
