// One training sample for Ultimate, which ultimate_selfplay.c writes and ultimate_train.c reads as
// raw bytes.
#ifndef TRAINING_ULTIMATE_SAMPLE_H
#define TRAINING_ULTIMATE_SAMPLE_H

#include "games/ultimate/rules.h"

typedef struct {
  Ultimate game;
  float points; // The result that the mover may expect, from 0 for a loss to 1 for a win.
} UltimateSample;

#endif
