// Wins of a move or two, found by trying everything.
#ifndef GAMES_ULTIMATE_SHORT_WIN_H
#define GAMES_ULTIMATE_SHORT_WIN_H

#include "games/ultimate/rules.h"

// Whether a side can force a win with so many more moves of its own.
bool ultimate_forces_win(const Ultimate *game, int side, int own_moves);

// A move that wins with `own_moves` more; or, unless `to_win`, one after which the other side
// cannot. NO_CELL if there is none.
int ultimate_settling_move(const Ultimate *game, bool to_win, int own_moves);

#endif
