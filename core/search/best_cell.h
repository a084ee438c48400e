// Keeps the best of the cells that a heuristic player has scored so far.
#ifndef SEARCH_BEST_CELL_H
#define SEARCH_BEST_CELL_H

#include "game.h"

#include <limits.h>

typedef struct {
  int cell, score;
} BestCell;

static const BestCell NO_BEST_CELL = {NO_CELL, INT_MIN};

// Among equal scores, the cell that was offered first stays.
static inline void best_cell_offer(BestCell *best, int cell, int score) {
  if (score > best->score) *best = (BestCell){cell, score};
}

#endif
