// Puzzles in Vanishing. The game is solved, so a try needs no judge of its own.
#ifndef GAMES_VANISHING_PUZZLE_H
#define GAMES_VANISHING_PUZZLE_H

#include "games/engine.h"

// This does what its namesake in puzzles/judge.h does.
void vanishing_examine(const State *state, Task *task);

#endif
