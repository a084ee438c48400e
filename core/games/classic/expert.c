#include "games/classic/expert.h"

#include "games/classic/levels.h"
#include "games/classic/perfect.h"
#include "games/classic/tables.h"
#include "mnk/distance.h"
#include "mnk/heuristic.h"
#include "mnk/scaled_budget.h"

enum { SECOND_OPINION_NODES = 10000, DISTANCE_NODES = 200000 };

// Picks the middle of a side. If the side is long enough, it may pick a neighbour of the middle.
static int near_middle(int side, int run, uint64_t *random) {
  int choices = side >= 2 * run + 1 ? 3 : 1;
  if (side % 2 == 0) choices = 2;
  return (side - choices) / 2 + random_below(random, choices);
}

// The first move is at the centre, or on a roomy board next to it.
static int opening_move(const Game *game, unsigned seed) {
  uint64_t random = seed;
  int row = near_middle(game->rows, game->run, &random);
  return row * game->columns + near_middle(game->columns, game->run, &random);
}

// Takes the search's choice, unless the prover, which prunes in other ways, finds a missed win.
static Verdict search_for_move(const Game *game, unsigned seed, Budget *budget) {
  int kept_back = clamp(budget->limit / 40, 0, SECOND_OPINION_NODES);
  SearchTables *tables = &mnk_tables()->search;
  const int *bonuses = traps_find(&mnk_tables()->traps, tables, game, HARD_NETWORK_NODES, budget);
  Budget part = budget_part(budget, budget->limit - budget->spent - kept_back);
  Choice choice = search_best(tables, game, (SearchOptions){seed, .bonuses = bonuses}, &part);
  budget->spent += part.spent;
  Verdict verdict = verdict_of(choice);
  // Without the network to steer it, the search's slowest loss may lie in any far corner.
  if (verdict.value == LOSS && game->run != FITTED_RUN) verdict.cell = NO_CELL;
  if (verdict.value != UNPROVEN) return verdict;

  part = budget_part(budget, kept_back);
  Verdict second = prover_verdict(mnk_tables(), game, &part);
  budget->spent += part.spent;
  return second.value == WIN ? second : verdict;
}

// Finds the quickest win or the slowest loss. Returns NO_CELL if it cannot tell which that is.
static int move_by_distance(const Game *game, Value value, Budget *budget) {
  Mark winner = value == WIN ? game_turn(game) : opponent_of(game_turn(game));
  int nodes = is_small(game) ? budget->limit : scaled_nodes(game, DISTANCE_NODES);
  Budget part = budget_part(budget, value == WIN ? nodes : nodes / 2);
  Distance distance = distance_to_win(mnk_tables(), game, winner, &part);
  budget->spent += part.spent;
  if (value == WIN || distance.moves == 0) return distance.cell;

  part = budget_part(budget, nodes / 2);
  int cell = distance_longest_defence(mnk_tables(), game, distance.moves, &part);
  budget->spent += part.spent;
  return cell;
}

Verdict expert_verdict(const Game *game, unsigned seed, Budget *budget) {
  // Winning at once, or else blocking, is never wrong, and needs no thought.
  Position *position = load_position(mnk_tables(), game);
  for (int side = 0; side < 2; side++) {
    int five = position_find(position, side, MAKES_FIVE);
    if (five && !is_forbidden(position, five))
      return (Verdict){side == 0 ? WIN : UNPROVEN, cell_of(position, five)};
  }
  // The first move on a big board needs none either.
  if (game->move_count == 0 && !is_small(game))
    return (Verdict){UNPROVEN, opening_move(game, seed)};

  Verdict verdict = {UNPROVEN, NO_CELL};
  if (game_cell_count(game) - game->move_count <= SMALL_BOARD) {
    Budget part = budget_part(budget, is_small(game) ? budget->limit : budget->limit / 2);
    verdict = prover_verdict(mnk_tables(), game, &part);
    if (verdict.value == DRAWN) verdict.cell = perfect_move(game, seed, &part);
    budget->spent += part.spent;
  }
  if (verdict.cell == NO_CELL && verdict.value != LOSS)
    verdict = search_for_move(game, seed, budget);

  bool is_decided = verdict.value == WIN || verdict.value == LOSS;
  int cell = is_decided ? move_by_distance(game, verdict.value, budget) : NO_CELL;
  if (cell != NO_CELL) verdict.cell = cell;
  if (verdict.cell == NO_CELL) verdict.cell = heuristic_best_move(mnk_tables(), game, seed);
  return verdict;
}
