// A small neural network, updated move by move in the manner of NNUE. It guesses who is ahead (the
// score) and which moves deserve a look (the policy). It only steers the search; nothing is proven
// by it.
//
//   each empty cell:  its eight patterns -> FEATURES numbers for each side
//   the position:     those numbers summed over the board -> a hidden layer -> a score
//   a move:           its cell's features, weighed by the hidden layer -> its policy
//   a likely move:    its clues, each with a weight -> a correction to that
#ifndef NETWORK_H
#define NETWORK_H

#include "lines/network/clues.h"
#include "lines/network/simd.h"

enum { FEATURES = 32, HIDDEN = 16, NEAR = 6 };

// Scores are in 1/SCORE_UNIT of the natural logarithm of the odds of winning, policy likewise in
// 1/POLICY_UNIT of the logarithm of the chance that the move is best. Weights are in
// 1/WEIGHT_UNIT.
enum { SCORE_UNIT = 256, POLICY_UNIT = 32, WEIGHT_UNIT = 32, SUM_DIVISOR = 16, MAX_SCORE = 4000 };

typedef struct {
  int8_t pattern[2][PATTERNS][FEATURES]; // [own, opponent's]
  int8_t hidden[HIDDEN][2 * FEATURES];   // from the mover's sums, then the opponent's
  int8_t hidden_bias[HIDDEN];
  int8_t score[HIDDEN];
  int8_t policy[HIDDEN + 1][FEATURES]; // the last row counts whatever the hidden layer holds
  int8_t near[2][NEAR][NEAR];          // [last move, the one before][rows away][columns away]
  int8_t clue[CLUES];                  // see clues.h
} Weights;

extern const Weights WEIGHTS;

typedef struct {
  int16_t sums[2 * FEATURES]; // side 0, then side 1
  int16_t hidden[HIDDEN];     // in 1/(4 * WEIGHT_UNIT)
  int score;                  // for the side to move
} Evaluation;

// WEIGHTS, laid out for speed.
typedef struct {
  _Alignas(64) int16_t pair[PATTERNS * PATTERNS][2 * FEATURES];
  int16_t hidden[2][HIDDEN][2 * FEATURES]; // [side to move]
  int16_t hidden_to_policy[FEATURES][HIDDEN];
  int16_t near[2][2 * SPOTS]; // by the difference of two spots
  bool is_prepared;
} Network;

// Call this before the others. Only the first call does any work.
void network_prepare(Network *network);

// Evaluates a position from nothing.
void network_evaluate(const Network *network, const Position *position, Evaluation *evaluation);

// Evaluates the position after a move, from the evaluation before it and the cells that changed.
void network_update(const Network *network, const Position *position, const Evaluation *before,
                    Evaluation *after);

// Rates the given moves of the side to move.
void network_policy(const Network *network, const Position *position, const Evaluation *evaluation,
                    const int *spots, int count, int *policy);

#endif
