// Finds short wins in Ultimate by trying every move, with no evaluation and no tables.
#ifndef GAMES_ULTIMATE_SHORT_WIN_H
#define GAMES_ULTIMATE_SHORT_WIN_H

#include "budget.h"
#include "games/ultimate/rules.h"

// Returns whether a side can force a win with at most `own_moves` more moves of its own.
bool ultimate_forces_win(const Ultimate *game, int side, int own_moves);

// Does the same within a budget. The answer means nothing if that is spent.
bool ultimate_wins_within(const Ultimate *game, int side, int own_moves, Budget *budget);

// With `to_win`, returns a move after which the mover wins within `own_moves` more moves. Without
// it, returns a move after which the opponent cannot win within that many. Returns NO_CELL if there
// is no such move.
int ultimate_settling_move(const Ultimate *game, bool to_win, int own_moves);

#endif
