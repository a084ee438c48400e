// A linear evaluation and policy, for the runs that the network was not trained for. Each pattern
// on each empty cell has a fixed weight. The answers are in the network's units.
#ifndef MNK_SEARCH_LINEAR_H
#define MNK_SEARCH_LINEAR_H

#include "mnk/position/position.h"

// The running totals of the evaluation. lead[side] is how far that side's patterns outweigh the
// other's if it is that side's turn.
typedef struct {
  int lead[2];
} LinearSums;

// Computes the totals from scratch.
LinearSums linear_sums(const Position *position);

// Computes them from the totals before the last move and the cells that the move changed.
LinearSums linear_update(const Position *position, LinearSums before);

// Returns the position's score for the side to move.
int linear_score(const Position *position, LinearSums sums);

// Returns how promising a move of the side to move is. Higher is better.
int linear_policy(const Position *position, int spot);

#endif
