// Scales a node budget so that it takes about the same time whatever the length of the run.
#ifndef MNK_SCALED_BUDGET_H
#define MNK_SCALED_BUDGET_H

#include "solver.h"

// Returns how many nodes take as long as `nodes` do at five in a row. With a longer run each move
// changes more cells, so a node is slower.
static inline int scaled_nodes(const Game *game, int nodes) {
  return game->run <= 5 ? nodes : nodes / (game->run - 4);
}

// Returns a budget of that many nodes, or one without a limit on a small board.
static inline Budget scaled_budget(const Game *game, int nodes) {
  return budget_for(game, scaled_nodes(game, nodes));
}

#endif
