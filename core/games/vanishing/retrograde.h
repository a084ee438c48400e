// Solves Vanishing by retrograde analysis, which works backward from the wins.
//
// A position is its last six moves, since those are all the marks that there are. Every position
// can therefore arise in the first six moves of a game, and there are only about 70,000.
#ifndef GAMES_VANISHING_RETROGRADE_H
#define GAMES_VANISHING_RETROGRADE_H

#include "games/vanishing/rules.h"

#include <stdint.h>

// A key has a decimal digit for each of the last six moves: its cell plus one.
enum { VANISHING_KEYS = 1000000, MOST_VANISHING_POSITIONS = 80000 };

// The solution of the whole game. It starts as all zeros, and is filled at the first question.
typedef struct {
  uint8_t plies[VANISHING_KEYS]; // What vanishing_plies would say if there were no last move.
  struct {
    int32_t key;
    uint16_t legal; // It has a bit for each cell that may be taken.
  } positions[MOST_VANISHING_POSITIONS];
  int count;
} VanishingTable;

// Counts the moves of both players until best play makes a line. That is the mover's line if the
// count is odd, and the other player's if it is even. 0 is a draw. The game must be in play.
int vanishing_plies(VanishingTable *table, const Game *game);

#endif
