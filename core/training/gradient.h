// The network of network/network.c in floats, and how its loss on a batch of samples would change
// with each weight.
#ifndef GRADIENT_H
#define GRADIENT_H

#include "training/samples.h"

enum { BOTH = 2 * FEATURES, PAIRS = PATTERNS * PATTERNS, WEIGHT_COUNT = sizeof(Weights) };

// Laid out like Weights.
typedef union {
  struct {
    float pattern[2][PATTERNS][FEATURES], hidden[HIDDEN][BOTH], hidden_bias[HIDDEN], score[HIDDEN];
    float policy[HIDDEN + 1][FEATURES], near[2][FAR], clue[CLUES];
  };
  _Alignas(64) float all[WEIGHT_COUNT];
} Net;

typedef struct {
  Net net, gradient;
  _Alignas(64) float pair_weights[PAIRS][BOTH], pair_gradients[PAIRS][BOTH];
  float sums[BOTH];              // of the hidden layer's inputs, over the batch
  float score_loss, policy_loss; // likewise; both are cross-entropies
} Batch;

// Set the batch's net, begin, add samples, and end. Then its gradient is whole.
void batch_begin(Batch *batch);
void batch_add(Batch *batch, const Sample *sample);
void batch_end(Batch *batch);

static inline float dot(const float *a, const float *b, int count) {
  float total = 0;
  for (int i = 0; i < count; i++)
    total += a[i] * b[i];
  return total;
}

static inline void add_scaled(float *restrict to, const float *restrict from, float scale,
                              int count) {
  for (int i = 0; i < count; i++)
    to[i] += from[i] * scale;
}

#endif
