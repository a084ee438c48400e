// Counts the work of minimax.c.
#ifndef TICTACTOE_TALLY_H
#define TICTACTOE_TALLY_H

#include "game.h"

typedef struct {
  int visited; // The positions that were looked at.
  int offered; // The moves that could have been tried in them.
} Tally;

static inline void tally_visit(Tally *tally, const Game *game) {
  tally->visited++;
  if (game_check(game) == IN_PLAY) tally->offered += game_cell_count(game) - game->move_count;
}

// Each position but the first was reached by one of those moves. The others were skipped.
static inline int tally_skipped(const Tally *tally) {
  return tally->offered - (tally->visited - 1);
}

#endif
