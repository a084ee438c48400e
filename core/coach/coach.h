// Says what to play, and why. The coach gives codes and cells, and the front ends word them.
#ifndef COACH_COACH_H
#define COACH_COACH_H

#include "coach/forced_win.h"

// What playing a cell is worth to the player to move.
typedef struct {
  Value value;
  int marks; // How many more marks the winner needs. It is counted only on 3x3, and is otherwise 0.
} Worth;

// What a review has proven about a position, which may be more than a hint has time for.
typedef struct {
  Value value;           // What the position is worth to the player to move.
  int cell;              // The move that the review recommends, or NO_CELL.
  bool loses[MAX_CELLS]; // The moves that are proven to lose.
} Proven;

// Finds the best move, which in a lost game is the best defence. `proven` may be NULL.
void coach_hint(const State *state, const Proven *proven, Hint *hint);

// Proves the value of every move, if the game is solved. Otherwise all are left UNPROVEN.
void coach_rate(const State *state, Worth worths[MAX_CELLS]);

#endif
