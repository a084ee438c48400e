// A win that is already proven: how long it takes, and how it goes.
#ifndef FORCED_WIN_H
#define FORCED_WIN_H

#include "games/rules.h"

typedef struct {
  int moves;     // of the winner's own; 0 if that could not be worked out
  bool is_exact; // otherwise it takes that many at most
} WinLength;

// Counts only a win that is fairly short. For a longer one there is the `moves` of its Verdict.
WinLength forced_win_length(const State *state, Mark winner);

typedef struct {
  int count; // 0 if no win was found
  int cells[MAX_CELLS];
} WinningLine;

// Plays it out to the end, against the longest defence that is found.
void forced_win_line(const State *state, Mark winner, WinningLine *line);

#endif
