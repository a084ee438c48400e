// The questions that a review asks about single positions. Which to ask next, and when to stop, is
// for the front end, so that it can show what it has so far.
#ifndef REVIEW_H
#define REVIEW_H

#include "lines/line_solver.h"

// For the player to move in a game in play: a quick look, or one 100 times as long.
Verdict review_assess(const Game *game, bool is_thorough);

// The best move apart from those flagged, none of which wins at once. LOSS means that all the
// others lose.
Verdict review_alternative(const Game *game, const bool avoided[MAX_CELLS]);

// In how many moves a win that is known can be forced; 0 if that is not found.
int review_distance(const Game *game, Mark winner);

typedef struct {
  int count; // 0 if no win was found
  int cells[MAX_CELLS];
} WinningLine;

// Plays a forced win out to the end.
void review_winning_line(const Game *game, Mark winner, WinningLine *line);

#endif
