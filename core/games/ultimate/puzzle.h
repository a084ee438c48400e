// Puzzles in Ultimate. A win is counted by trying every move, so its length is always exact.
#ifndef GAMES_ULTIMATE_PUZZLE_H
#define GAMES_ULTIMATE_PUZZLE_H

#include "games/engine.h"

// These do what their namesakes in puzzles/judge.h do.
void ultimate_examine(const State *state, Task *task);
Reply ultimate_reply(const State *state, int moves);

#endif
