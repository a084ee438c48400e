// The network of mnk/network/network.c once more, in floats and with backpropagation. It computes
// the loss on a batch of samples, and the gradient of that loss for every weight.
#ifndef TRAINING_GRADIENT_H
#define TRAINING_GRADIENT_H

#include "training/samples.h"

#include <stddef.h>

enum { WEIGHT_COUNT = sizeof(Weights) / sizeof(int16_t) };
enum { FIRST_RESTRICTED_WEIGHT = offsetof(Weights, restricted) / sizeof(int16_t) };

// A float for every weight, in the same order as in Weights.
typedef union {
  struct {
    float pattern[PATTERNS][WIDTH], near[2][FAR], move_feature[MOVE_FEATURES];
    float hidden[HIDDEN][BOARD_INPUTS], second[SECOND][HIDDEN], second_bias[SECOND];
    float score[HIDDEN + SECOND], importance[HIDDEN + 1][MOVE_INPUTS], hidden_bias[HIDDEN];
    float restricted[PATTERNS][WIDTH];
  };
  _Alignas(64) float all[WEIGHT_COUNT];
} Net;

// Returns the integer that stands for 1 in Weights, for the weight at an index.
static inline float unit_of(int index) {
  bool is_for_cell =
      index * sizeof(float) < offsetof(Net, hidden) || index >= FIRST_RESTRICTED_WEIGHT;
  return is_for_cell ? CELL_UNIT : LAYER_UNIT;
}

// A minibatch: the weights to use, and what its samples have added up to so far.
typedef struct {
  Net net, gradient;
  _Alignas(64) float pair_weights[RULED_PAIRS][WIDTH], pair_gradients[RULED_PAIRS][WIDTH];
  float inputs[BOARD_INPUTS];    // The hidden layer's inputs, summed over the batch.
  float score_loss, policy_loss; // Both are cross-entropies, summed over the batch.
} Batch;

// Set the batch's `net`, begin it, add the samples, and end it. Only then is its gradient complete.
void batch_begin(Batch *batch);
void batch_add(Batch *batch, const Sample *sample);
void batch_end(Batch *batch);

// GCC would unroll a short loop first, and then fail to see the vector in it.
// NOLINTNEXTLINE(bugprone-macro-parentheses): a name that is declared cannot have them
#define EACH(i, count) _Pragma("GCC unroll 2") for (int i = 0; (i) < (count); (i)++)

static inline float dot(const float *a, const float *b, int count) {
  float total = 0;
  EACH(i, count) total += a[i] * b[i];
  return total;
}

static inline void add_scaled(float *restrict to, const float *restrict from, float scale,
                              int count) {
  EACH(i, count) to[i] += from[i] * scale;
}

#endif
