// A small neural network, updated move by move in the manner of NNUE. It guesses who is ahead (the
// score) and which moves deserve a look (the policy). It only steers the search; nothing is proven
// by it.
//
//   each empty cell:  its eight patterns -> features, and a share for each of four pools
//   each pool:        the sum of the shares along one row, column or diagonal
//   the position:     the features and the pools' squares, summed -> two hidden layers -> a score
//   a move:           its features, and its shares times their pools, weighed by the first hidden
//                     layer -> its policy
//   a likely move:    its move_features, each with a weight -> a correction to that
//
// Features see one cell at a time. A pool's square holds the product of every two shares in it, and
// so sees that two strong cells lie on one line, which is how one threat leads to the next.
#ifndef MNK_NETWORK_NETWORK_H
#define MNK_NETWORK_NETWORK_H

#include "mnk/network/move_features.h"

enum { FEATURES = 16, CHANNELS = 8, HIDDEN = 32, SECOND = 16, NEAR = 6 };

// What a line's patterns give to its cell is a row of numbers. It has three parts, each with side
// 0's half first: the features, what the line adds to all four shares, and to its own share alone.
enum { BOTH = 2 * FEATURES, POOL = 2 * CHANNELS };
enum { TO_ALL = BOTH, TO_OWN = TO_ALL + POOL, WIDTH = TO_OWN + POOL };
enum { BOARD_INPUTS = BOTH + POOL, MOVE_INPUTS = FEATURES + POOL, MOST_POOLS = 6 * MAX_SIDE - 2 };

// The same place in a row, or among the inputs, for the other side.
static inline int for_other_side(int index) {
  return index ^ (index < BOTH ? FEATURES : CHANNELS);
}

// Scores are in 1/SCORE_UNIT of the natural logarithm of the odds of winning, policy likewise in
// 1/POLICY_UNIT of the logarithm of the chance that the move is best.
enum { SCORE_UNIT = 256, POLICY_UNIT = 32, MAX_SCORE = 4000 };

// The other numbers are fractions too, and these caps keep every sum of them within its integer.
enum { CELL_UNIT = POLICY_UNIT, INPUT_UNIT = 512, HIDDEN_UNIT = 128, LAYER_UNIT = 256 };
enum { FEATURE_CAP = 80, POOL_CAP = 255, IMPORTANCE_CAP = 255, WEIGHT_CAP = 4 * LAYER_UNIT };

// Side 0 is the side to move.
typedef struct {
  // In 1/CELL_UNIT.
  int16_t pattern[PATTERNS][WIDTH];    // for a pattern of side 0
  int16_t near[2][NEAR][NEAR];         // [last move, the one before][rows away][columns away]
  int16_t move_feature[MOVE_FEATURES]; // see move_features.h
  // In 1/LAYER_UNIT.
  int16_t hidden[HIDDEN][BOARD_INPUTS];
  int16_t second[SECOND][HIDDEN];
  int16_t second_bias[SECOND];
  int16_t score[HIDDEN + SECOND];
  int16_t importance[HIDDEN + 1][MOVE_INPUTS]; // the last row counts whatever the layer holds
  int16_t hidden_bias[HIDDEN];                 // alone not held to WEIGHT_CAP
} Weights;

extern const Weights NETWORK_WEIGHTS;

typedef struct {
  _Alignas(32) int16_t features[BOTH]; // summed over the board
  int16_t hidden[HIDDEN + SECOND];
  int16_t pools[MOST_POOLS][POOL];
  int score; // for the side to move
} Evaluation;

// NETWORK_WEIGHTS, laid out for speed, and the pools of one board.
typedef struct {
  _Alignas(64) int16_t pair[PATTERNS * PATTERNS][WIDTH];
  // Arrays of two are by the side to move.
  int16_t hidden[2][HIDDEN * BOARD_INPUTS], second[SECOND * HIDDEN];
  int16_t importance[2][MOVE_INPUTS * HIDDEN], importance_bias[2][MOVE_INPUTS];
  int16_t near[2][2 * SPOTS]; // [age][the difference of two spots]
  uint8_t pool_through[SPOTS][DIRECTIONS];
  int rows, columns, pool_count;
} Network;

// Call this before the others. It does no work if the board is the same as last time.
void network_prepare(Network *network, const Position *position);

// Evaluates a position from nothing.
void network_evaluate(const Network *network, const Position *position, Evaluation *evaluation);

// Evaluates the position after a move, from the evaluation before it and the cells that changed.
void network_update(const Network *network, const Position *position, const Evaluation *before,
                    Evaluation *after);

// Rates the given moves of the side to move.
void network_policy(const Network *network, const Position *position, const Evaluation *evaluation,
                    const int *spots, int count, int *policy);

#endif
