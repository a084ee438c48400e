// Rates a position of Ultimate, with a network of one hidden layer that learnt from its own games.
//
// The game looks the same when it is turned or mirrored, so the weights describe only FILTERS
// neurons. Each is used eight times, once under each symmetry. That makes them small, and quick to
// learn. The board to play in matters so much that each has output weights of its own.
#ifndef GAMES_ULTIMATE_EVALUATION_H
#define GAMES_ULTIMATE_EVALUATION_H

#include "games/ultimate/features.h"

enum {
  FILTERS = 32,
  NEURONS = SYMMETRIES_OF_SQUARE * FILTERS,
  TARGETS = ANY_BOARD + 1,
  STAGES = 3,
  ACTIVATION_CAP = 255, // a neuron's input is held between 0 and this, and then squared
  OUTPUT_UNIT = 128,    // an output weight of 1
  ODDS_UNIT = 256,      // a score of this much means odds of e to 1
};

typedef struct {
  int16_t input[INPUTS][FILTERS];
  int16_t target[TARGETS][FILTERS];
  int16_t output[STAGES][TARGETS][FILTERS]; // under 128 either way, so that products fit 16 bits
  int16_t offset[STAGES];
} UltimateWeights;

extern const UltimateWeights ULTIMATE_WEIGHTS;

// All zeros is a valid start.
typedef struct {
  // The weights, spelt out for every neuron. The last row of inputs is zeros.
  _Alignas(32) int16_t input[INPUTS + 1][NEURONS];
  int16_t target[TARGETS][NEURONS];
  int16_t output[STAGES][TARGETS][NEURONS];
  // By mover, the position that was rated last. The next one differs from it in a few features.
  int16_t accumulator[2][NEURONS];
  uint64_t words[2][WORDS];
  SetFacts facts;
  bool is_prepared;
} Evaluator;

static inline int stage_of(const Ultimate *game) {
  return clamp((bit_count(game->closed) + 1) / 2, 0, STAGES - 1);
}

void ultimate_prepare_evaluator(Evaluator *evaluator);

// For the mover, in a game in play.
int ultimate_evaluate(Evaluator *evaluator, const Node *node);

#endif
