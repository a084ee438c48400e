// Watches minimax.c at work: how many positions it visits, and which moves it tries in one of them.
#ifndef TALLY_H
#define TALLY_H

#include "game.h"

typedef struct {
  int visited;
  const Game *watched;       // may be NULL
  bool was_tried[MAX_CELLS]; // there, by cell
} Tally;

static inline void tally_visit(Tally *tally, const Game *game) {
  tally->visited++;
  if (!tally->watched || game->move_count != tally->watched->move_count + 1) return;
  int last = game->move_count - 1;
  for (int i = 0; i < last; i++)
    if (game->moves[i] != tally->watched->moves[i]) return;
  tally->was_tried[game->moves[last]] = true;
}

#endif
