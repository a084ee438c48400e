// The arithmetic that the training of both networks shares.
#ifndef TRAINING_LEARNING_H
#define TRAINING_LEARNING_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

static inline float clamp_float(float value, float least, float most) {
  return fminf(fmaxf(value, least), most);
}

// Turns the natural logarithm of some odds into a chance from 0 to 1.
static inline float sigmoid(float value) {
  return 1 / (1 + expf(-value));
}

// TD(lambda): returns a position's target, as the mover's chance of winning. It blends the chance
// that the position's own search gave with the next position's target, which is the opponent's.
static inline float td_target(float searched, float next_target, float lambda) {
  return searched + lambda * (1 - next_target - searched);
}

// Updates Adam's two running averages for one weight: of its gradient, and of that squared.
static inline void adam_update(float *mean, float *square, float gradient) {
  *mean += 0.1F * (gradient - *mean);
  *square += 0.01F * (gradient * gradient - *square);
}

// A recipe's first round is built with weights of zero. Those could never learn, so a trainer that
// finds them starts from random ones.
static inline bool are_all_zero(const int16_t *weights, int count) {
  for (int i = 0; i < count; i++)
    if (weights[i] != 0) return false;
  return true;
}

#endif
