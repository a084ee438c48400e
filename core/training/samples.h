// The positions of games from selfplay.c, as the network sees them, with what it should say.
#ifndef TRAINING_SAMPLES_H
#define TRAINING_SAMPLES_H

#include "mnk/network/network.h"

#include <math.h>
#include <stdio.h>

enum { FAR = NEAR * NEAR }; // from a move, in place of an index into Weights.near

// An empty cell in line with a live mark.
typedef struct {
  uint16_t pairs[DIRECTIONS]; // the mover's pattern first
  uint8_t pools[DIRECTIONS];
  uint8_t near[2];
  bool is_move; // one that the search would try
} Cell;

// A move_feature about one of a sample's cells.
typedef struct {
  uint16_t cell, move_feature;
} CellFeature;

typedef struct {
  Cell *cells;
  CellFeature *move_features;
  int count, move_feature_count, pool_count;
  int best;     // an index into cells, or -1
  float target; // the mover's chance of winning
} Sample;

typedef struct {
  Sample *all;
  int count;
} Samples;

// What it allocates is kept until the program ends.
Samples samples_read(FILE *games);

static inline float sigmoid(float value) {
  return 1 / (1 + expf(-value));
}

#endif
