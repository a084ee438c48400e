// Renju is five in a row in which X, who always starts, has forbidden moves.
//
// A move that makes exactly five is always allowed. Any other move of X's is forbidden if it makes
// six or more in a row, two fours, or two threes. A three counts only if one more X can make it a
// straight four, by a move that is not itself forbidden and does not make five.
#ifndef GAMES_RENJU_RULES_H
#define GAMES_RENJU_RULES_H

#include "games/rules.h"

enum { FORBIDDEN = CLOSED_BOARD + 1 };

extern const Opening RENJU_OPENINGS[];

// Says whether an empty cell is forbidden to X, whoever is to move.
bool renju_forbids(const Game *game, int cell);

// Flags the marks of the lines that forbid an empty cell, if any do.
void renju_flag_foul(const Game *game, int cell, bool flags[MAX_CELLS]);

#endif
