// Counts and plays out a win that is already proven.
#ifndef COACH_FORCED_WIN_H
#define COACH_FORCED_WIN_H

#include "games/engine.h"

// Counts only a win that is fairly short. For a longer one there is the `moves` of its Verdict.
WinLength forced_win_length(const State *state, Mark winner);

// Plays the win out to the end, against the longest defence that is found.
void forced_win_line(const State *state, Mark winner, WinningLine *line);

#endif
