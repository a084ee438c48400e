// The rules of Vanishing: 3x3, but each player has only three marks. A fourth removes the oldest,
// and only then are the lines checked.
#ifndef VANISHING_H
#define VANISHING_H

#include "games/rules.h"

// With both players' marks counted. The last move may still win.
enum { MOST_MARKS_SHOWN = 6, LONGEST_VANISHING_GAME = 60 };

// The cell that is emptied by the next move (0) or by the one after it (1); or NO_CELL.
static inline int vanishing_leaving(const Game *game, int moves_ahead) {
  int move = game->move_count + moves_ahead - MOST_MARKS_SHOWN;
  return move >= 0 ? game->moves[move] : NO_CELL;
}

#endif
