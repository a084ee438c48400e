// The computer's move in any game, at a step of strength from EASY_STEP to EXPERT_STEP.
#ifndef PLAYERS_STEPS_H
#define PLAYERS_STEPS_H

#include "games/engine.h"
#include "player.h"

// Returns the cell to play, or NO_CELL if the game is over or there is no such step.
int steps_move(const State *state, int step, unsigned seed);

// The level at which steps_move plays this move. The step must be on the dial.
Level steps_level(const Game *game, int step, unsigned seed);

// What Expert has found after one slice of its thinking.
typedef struct {
  int cell;
  bool is_proven;  // Whether the move is proven to keep the best result.
  bool is_settled; // Whether it left most of its nodes unused, and so has no use for more.
} Slice;

// Thinks for one slice, for a front end that has a clock. Asked again, Expert goes on where it
// stopped. Any other step gives its whole answer at once.
Slice steps_slice(const State *state, int step, unsigned seed, int nodes);

#endif
