// On a cramped board, careful play draws. So among moves that are about as good, Expert prefers
// those to which the obvious reply is a mistake.
#ifndef MNK_SEARCH_TRAPS_H
#define MNK_SEARCH_TRAPS_H

#include "mnk/search/search.h"

typedef struct {
  Game game; // that the bonuses are for
  int bonuses[MAX_CELLS];
} Traps;

// The obvious reply is the one that a search of `reply_nodes` finds.
// Bonuses for search_best, in a game where nobody can win at once; or NULL on a roomy board, or if
// the budget is small. A budget that continues gets those that it got before, at no cost.
const int *traps_find(Traps *traps, SearchTables *tables, const Game *game, int reply_nodes,
                      Budget *budget);

#endif
