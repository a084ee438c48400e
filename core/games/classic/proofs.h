// Proofs about a single legal move at k in a row.
#ifndef GAMES_CLASSIC_PROOFS_H
#define GAMES_CLASSIC_PROOFS_H

#include "solver.h"

// These do the work of their namesakes in solver.h, with no lock and no check of their arguments.
Value classic_value_of_move(const Game *game, int cell, int nodes, Budget *budget);
int classic_marks_to_win(const Game *game, int cell, Mark winner, Budget *budget);

#endif
