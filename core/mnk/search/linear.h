// A plain evaluation, for the runs that the network was not fitted to: each pattern on each empty
// cell has a fixed worth. It answers in the network's units.
#ifndef MNK_SEARCH_LINEAR_H
#define MNK_SEARCH_LINEAR_H

#include "mnk/position/position.h"

// By how much the mover's patterns outweigh the other's, for each side as the mover.
typedef struct {
  int lead[2];
} LinearSums;

LinearSums linear_sums(const Position *position);

// The same after a move, from the sums before it and the cells that changed.
LinearSums linear_update(const Position *position, LinearSums before);

// For the side to move.
int linear_score(const Position *position, LinearSums sums);

// How much a move of the side to move deserves a look.
int linear_policy(const Position *position, int spot);

#endif
