// Turns the games from selfplay.c into training samples: positions as the network sees them, each
// with the score and the move that it should predict.
#ifndef TRAINING_SAMPLES_H
#define TRAINING_SAMPLES_H

#include "mnk/network/network.h"
#include "training/learning.h"

#include <stdio.h>

// This stands in for an index into Weights.near when a cell is too far from the move.
enum { FAR = NEAR * NEAR };

// A Cell's pair is raised by PAIRS if the mover is restricted, and by twice that if the other is.
enum { PAIRS = PATTERNS * PATTERNS, RULED_PAIRS = 3 * PAIRS };

// An empty cell on which either side would make at least a TWO. The network ignores the others.
typedef struct {
  uint16_t pairs[DIRECTIONS]; // In each pair, the mover's pattern comes first.
  uint8_t pools[DIRECTIONS];
  uint8_t near[2];
  bool is_move; // The search would consider this move.
} Cell;

// A move feature of one of a sample's cells.
typedef struct {
  uint16_t cell, move_feature;
} CellFeature;

// One position, with its two training targets.
typedef struct {
  Cell *cells;
  CellFeature *move_features;
  int count, move_feature_count, pool_count;
  int best;     // The policy's target: the best move as an index into `cells`, or -1.
  float target; // The score's target: the mover's chance of winning.
} Sample;

typedef struct {
  Sample *all;
  int count;
} Samples;

// Reads games to the end of the file. The memory that it allocates is kept until the program ends.
Samples samples_read(FILE *games, bool is_renju);

#endif
