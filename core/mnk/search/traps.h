// Opponent modelling for small boards, on which careful play at five in a row draws. Among moves
// that are about as good, Expert prefers a trap: a move to which the obvious reply is a mistake.
#ifndef MNK_SEARCH_TRAPS_H
#define MNK_SEARCH_TRAPS_H

#include "mnk/search/search.h"

// The bonuses, by cell, that were last worked out, and the game that they are for.
typedef struct {
  Game game;
  int bonuses[MAX_CELLS];
} Traps;

// Returns bonuses for search_best that favour traps, in a game where nobody can win at once. The
// obvious reply is the one that a search of `reply_nodes` finds. It returns NULL if the run is not
// five, the board is over 144 cells, or the budget is small. A budget that continues gets the last
// bonuses for the same position at no cost.
const int *traps_find(Traps *traps, SearchTables *tables, const Game *game, int reply_nodes,
                      Budget *budget);

#endif
