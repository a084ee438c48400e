// What ultimate_selfplay.c writes and ultimate_train.c reads, as raw bytes.
#ifndef TRAINING_ULTIMATE_SAMPLE_H
#define TRAINING_ULTIMATE_SAMPLE_H

#include "games/ultimate/rules.h"

typedef struct {
  Ultimate game;
  float points; // that the mover may expect, from 0 to 1
} UltimateSample;

#endif
