// A plain evaluation, for the runs that the network was not fitted to: each pattern on each empty
// cell has a fixed worth. It answers in the network's units.
#ifndef PLAIN_H
#define PLAIN_H

#include "mnk/position/position.h"

// By how much the mover's patterns outweigh the other's, for each side as the mover.
typedef struct {
  int lead[2];
} PlainSums;

PlainSums plain_sums(const Position *position);

// The same after a move, from the sums before it and the cells that changed.
PlainSums plain_update(const Position *position, PlainSums before);

// For the side to move.
int plain_score(const Position *position, PlainSums sums);

// How much a move of the side to move deserves a look.
int plain_policy(const Position *position, int spot);

#endif
