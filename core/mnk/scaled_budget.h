// Budgets that take about the same time on every board.
#ifndef MNK_SCALED_BUDGET_H
#define MNK_SCALED_BUDGET_H

#include "solver.h"

// As many nodes as take the time of `nodes` at five in a row. With a longer run, each move changes
// more cells.
static inline int scaled_nodes(const Game *game, int nodes) {
  return game->run <= 5 ? nodes : nodes / (game->run - 4);
}

static inline Budget scaled_budget(const Game *game, int nodes) {
  return budget_for(game, scaled_nodes(game, nodes));
}

#endif
