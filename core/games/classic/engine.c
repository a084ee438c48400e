// The engine for "k in a row", as an Engine.
#include "games/engine.h"
#include "games/classic/expert.h"
#include "games/classic/tables.h"
#include "mnk/scaled_budget.h"

static Verdict solve(const Game *game, Budget *budget) {
  return prover_verdict(mnk_tables(), game, budget);
}

static Verdict search(const Game *game, const bool *skipped, Budget *budget) {
  // With moves to skip, the search takes it that nobody can win at once.
  Position *position = load_position(mnk_tables(), game);
  int five = skipped ? position_find(position, 0, MAKES_FIVE) : NO_SPOT;
  if (five) return (Verdict){WIN, cell_of(position, five), .moves = 1};

  // It would also make a forced block, even when told to skip it.
  int block = skipped ? position_find(position, 1, MAKES_FIVE) : NO_SPOT;
  if (block && skipped[cell_of(position, block)]) return (Verdict){LOSS, NO_CELL, .moves = 1};

  SearchOptions options = {.skipped = skipped};
  return verdict_of(search_best(&mnk_tables()->search, game, options, budget));
}

static Distance distance(const Game *game, Mark winner, int longest, Budget *budget) {
  return distance_within(mnk_tables(), game, winner, longest, budget);
}

const Engine MNK_ENGINE = {
    .is_solved = is_small,
    .budget = scaled_budget,
    .casual_move = casual_move,
    .expert = expert_verdict,
    .solve = solve,
    .search = search,
    .distance = distance,
};
