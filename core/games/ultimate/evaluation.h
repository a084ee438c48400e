// Scores a position of Ultimate with an efficiently updatable neural network (NNUE). It has one
// hidden layer with a squared clipped ReLU, and was trained by self-play.
//
// The game is the same when it is turned or mirrored, so the weights describe only FILTERS neurons,
// and each is used under all eight symmetries. That keeps the weights few, and quick to train. The
// output weights are bucketed by the stage of the game and by the target, which is the board to
// play in.
#ifndef GAMES_ULTIMATE_EVALUATION_H
#define GAMES_ULTIMATE_EVALUATION_H

#include "games/ultimate/features.h"

enum {
  FILTERS = 32,
  NEURONS = SYMMETRIES_OF_SQUARE * FILTERS,
  TARGETS = ANY_BOARD + 1,
  STAGES = 3,
  ACTIVATION_CAP = 255, // A neuron's input is clipped to between 0 and this, and then squared.
  OUTPUT_UNIT = 128,    // This stands for an output weight of 1.
  ODDS_UNIT = 256,      // A score of this much means odds of e to 1.
};

// The trained weights.
typedef struct {
  int16_t input[INPUTS][FILTERS];
  int16_t target[TARGETS][FILTERS];
  int16_t output[STAGES][TARGETS][FILTERS]; // These are within 127 of 0, so products fit 16 bits.
  int16_t offset[STAGES];
} UltimateWeights;

extern const UltimateWeights ULTIMATE_WEIGHTS;

// The network, ready for use. All zeros is a valid start for ultimate_prepare_evaluator.
typedef struct {
  // These are the weights, spelt out for every neuron. The last row of `input` is zeros.
  _Alignas(32) int16_t input[INPUTS + 1][NEURONS];
  int16_t target[TARGETS][NEURONS];
  int16_t output[STAGES][TARGETS][NEURONS];
  // Each mover has an accumulator, and the features of the position that it was last computed for.
  // The next position usually differs in only a few features.
  int16_t accumulator[2][NEURONS];
  uint64_t words[2][WORDS];
  SetFacts facts;
  bool is_prepared;
} Evaluator;

// Returns the stage of the game, which goes by the number of closed boards.
static inline int stage_of(const Ultimate *game) {
  return clamp((bit_count(game->closed) + 1) / 2, 0, STAGES - 1);
}

// Call this before ultimate_evaluate. Only the first call does any work.
void ultimate_prepare_evaluator(Evaluator *evaluator);

// Returns the score of a game in play, for the player to move.
int ultimate_evaluate(Evaluator *evaluator, const Node *node);

#endif
