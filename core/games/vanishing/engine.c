// Vanishing is solved, so every answer is looked up in one table.
#include "games/reasons.h"
#include "games/solved.h"
#include "games/vanishing/puzzle.h"
#include "games/vanishing/retrograde.h"

static int plies_to_end(const State *state) {
  static VanishingTable table;
  int plies = vanishing_plies(&table, &state->game);
  return plies % 2 ? plies : -plies;
}

// A move that avoids a loss is a block, if it takes the very cell that the opponent would win with.
static int reason(const State *state, Hint *hint) {
  Reason general = reasons_by_rules(state, hint);
  if (general != AVOIDS_LOSS) return (int)general;
  int careless = 0;
  while (!hint->concerned[careless])
    careless++;
  if (reasons_reply_that(reasons_wins_game, state, careless) != hint->cell) return AVOIDS_LOSS;
  State lost = state_after(state, careless);
  state_play(&lost, hint->cell);
  reasons_flag_win(&lost, hint);
  return BLOCKS;
}

const Engine VANISHING_ENGINE = {
    SOLVED_SEARCHES,
    .plies_to_end = plies_to_end,
    .reason = reason,
    .examine = vanishing_examine,
    .telling_moves = MOST_MARKS_SHOWN,
};
