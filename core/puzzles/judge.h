// Asks a game's engine about a position as a puzzle, whichever game it is.
#ifndef PUZZLES_JUDGE_H
#define PUZZLES_JUDGE_H

#include "games/engine.h"

// Finds what the position asks of the player to move. If it is no puzzle, the win has no cell.
void judge_examine(const State *state, Task *task);

// Judges the move just made, and answers it. The win may take `moves` more. If that is negative,
// the move only has to avoid a loss.
Reply judge_reply(const State *state, int moves);

#endif
