// The rules of Vanishing: 3x3, but each player has only three marks. A fourth removes the oldest,
// and only then are the lines checked.
#ifndef GAMES_VANISHING_RULES_H
#define GAMES_VANISHING_RULES_H

#include "games/rules.h"

// Both of these count both players. The sixtieth move may still win.
enum { MOST_MARKS_SHOWN = 6, LONGEST_VANISHING_GAME = 60 };

// Finds the cell that the next move (0), or the one after it (1), will empty. It may be NO_CELL.
static inline int vanishing_leaving(const Game *game, int moves_ahead) {
  int move = game->move_count + moves_ahead - MOST_MARKS_SHOWN;
  return move >= 0 ? game->moves[move] : NO_CELL;
}

#endif
