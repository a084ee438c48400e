// Fair openings. From an empty board, five in a row is a known win for the starter, so clubs begin
// from a few marks that leave the game even.
#ifndef OPENING_H
#define OPENING_H

#include "game.h"

enum { LONGEST_OPENING = 5 };

typedef struct {
  int side; // of the board; 0 ends the list
  const char *moves;
} Opening;

extern const Opening OPENING_BOOK[];

// Plays one in a new game: `number` chooses it, and how it is turned. On a board that has none, it
// does nothing.
void opening_play(Game *game, unsigned number);

#endif
