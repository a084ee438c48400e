// Fair openings. From an empty board, five in a row is a known win for the starter, so clubs begin
// from a few marks that leave the game even.
#ifndef GAMES_OPENING_H
#define GAMES_OPENING_H

#include "game.h"

enum { LONGEST_OPENING = 5 };

// One opening for five in a row. A book lists those of each board together, and ends with {0}.
typedef struct {
  int side; // The board is a square with this many cells along a side.
  const char *moves;
} Opening;

// Plays an opening in a new game. `number` chooses it, and how it is turned or mirrored. Nothing is
// played if the book is NULL, or has no opening for this board.
void opening_play(const Opening *book, Game *game, unsigned number);

#endif
