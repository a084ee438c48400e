// Solves Vanishing, by working backward from the wins.
//
// A position is its last six moves, since those are all the marks that there are. Every position
// can therefore arise in the first six moves of a game, and there are only about 70,000.
#ifndef RETROGRADE_H
#define RETROGRADE_H

#include "games/vanishing/rules.h"

#include <stdint.h>

// A key has a decimal digit for each of the last six moves: its cell plus one.
enum { VANISHING_KEYS = 1000000, MOST_VANISHING_POSITIONS = 80000 };

// All zeros is a valid start. It is filled at the first question.
typedef struct {
  uint8_t plies[VANISHING_KEYS]; // as in vanishing_plies, for a game without a limit
  struct {
    int32_t key;
    uint16_t legal; // a bit for each cell
  } positions[MOST_VANISHING_POSITIONS];
  int count;
} VanishingTable;

// How many moves, both players' counted, until the line that best play makes: the mover's if the
// number is odd, and the other player's if it is even. 0 is a draw. The game must be in play.
int vanishing_plies(VanishingTable *table, const Game *game);

#endif
