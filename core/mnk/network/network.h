// A small, efficiently updatable neural network (NNUE). Its value head estimates who is ahead (the
// score), and its policy head how likely each move is to be best. It only steers the search, and
// proves nothing.
//
//   each empty cell:  its eight patterns -> features, and a share for each of four pools
//   each pool:        the sum of the shares along one row, column or diagonal
//   the position:     the features and the pools' squares, summed -> two hidden layers -> a score
//   a move:           its features, and its shares times their pools, weighed by the first hidden
//                     layer -> its policy
//   a likely move:    the weights of its move features -> a correction to its policy
//
// A cell's features see only that cell. A pool's square holds the product of every two shares in
// it, and so sees that two strong cells lie on one line, which is how one threat leads to the next.
#ifndef MNK_NETWORK_NETWORK_H
#define MNK_NETWORK_NETWORK_H

#include "mnk/network/move_features.h"

enum { FEATURES = 16, CHANNELS = 8, HIDDEN = 32, SECOND = 16, NEAR = 6 };

// A line's patterns select a row of weights (an embedding) for its cell. The row has three parts:
// the features, what the line adds to all four of the cell's shares (from TO_ALL), and what it adds
// to its own share alone (from TO_OWN). In each part, side 0's half comes first.
enum { BOTH = 2 * FEATURES, POOL = 2 * CHANNELS };
enum { TO_ALL = BOTH, TO_OWN = TO_ALL + POOL, WIDTH = TO_OWN + POOL };
enum { BOARD_INPUTS = BOTH + POOL, MOVE_INPUTS = FEATURES + POOL, MOST_POOLS = 6 * MAX_SIDE - 2 };

// Returns the matching index in the other side's half, within a row or among the inputs.
static inline int for_other_side(int index) {
  return index ^ (index < BOTH ? FEATURES : CHANNELS);
}

// A score is SCORE_UNIT times the natural logarithm of the odds of winning. A policy is POLICY_UNIT
// times the logarithm of the chance that the move is best, plus a constant for the position.
enum { SCORE_UNIT = 256, POLICY_UNIT = 32, MAX_SCORE = 4000 };

// The network is quantised: each UNIT is the integer that stands for 1. The caps keep sums from
// overflowing.
enum { CELL_UNIT = POLICY_UNIT, INPUT_UNIT = 512, HIDDEN_UNIT = 128, LAYER_UNIT = 256 };
enum { FEATURE_CAP = 80, POOL_CAP = 255, IMPORTANCE_CAP = 255, WEIGHT_CAP = 4 * LAYER_UNIT };

// The trained weights, for a position with side 0 to move.
typedef struct {
  // These are in units of 1/CELL_UNIT.
  int16_t pattern[PATTERNS][WIDTH]; // Each row is for a pattern of side 0.
  int16_t near[2][NEAR][NEAR];      // [last move, the one before][rows away][columns away]
  int16_t move_feature[MOVE_FEATURES];
  // These are in units of 1/LAYER_UNIT.
  int16_t hidden[HIDDEN][BOARD_INPUTS];
  int16_t second[SECOND][HIDDEN];
  int16_t second_bias[SECOND];
  int16_t score[HIDDEN + SECOND];
  int16_t importance[HIDDEN + 1][MOVE_INPUTS]; // The last row is the bias.
  int16_t hidden_bias[HIDDEN];                 // Only these may exceed WEIGHT_CAP.
  // These are in units of 1/CELL_UNIT, and are added to `pattern` for a restricted side.
  int16_t restricted[PATTERNS][WIDTH];
} Weights;

// The second set is for Renju, in which one side is restricted.
extern const Weights NETWORK_WEIGHTS, RENJU_WEIGHTS;

static inline const Weights *weights_for(const Position *position) {
  return position->restricted == NO_SIDE ? &NETWORK_WEIGHTS : &RENJU_WEIGHTS;
}

// The network's state for one position. `features` and `pools` are the NNUE accumulator, which is
// updated from move to move. The hidden layers are computed afresh from them.
typedef struct {
  _Alignas(32) int16_t features[BOTH]; // These are summed over the board.
  int16_t hidden[HIDDEN + SECOND];
  int16_t pools[MOST_POOLS][POOL];
} Evaluation;

// The weights, rearranged for speed, and the layout of the pools on one board.
typedef struct {
  _Alignas(64) int16_t pair[PATTERNS * PATTERNS][WIDTH];
  // These are indexed first by the side to move.
  int16_t hidden[2][HIDDEN * BOARD_INPUTS], second[SECOND * HIDDEN];
  int16_t importance[2][MOVE_INPUTS * HIDDEN], importance_bias[2][MOVE_INPUTS];
  int16_t near[2][2 * SPOTS]; // [age][the difference of two spots]
  uint8_t pool_through[SPOTS][DIRECTIONS];
  int rows, columns, pool_count;
  const Weights *weights;
  int restricted; // The weights are laid out for a position in which this side is restricted.
} Network;

// Sets the network up for a position's board and rule. Call it before the other functions. It does
// no work if those are the same as last time.
void network_prepare(Network *network, const Position *position);

// Evaluates a position from scratch, which is a full refresh of the accumulator. It returns the
// score for the side to move.
int network_evaluate(const Network *network, const Position *position, Evaluation *evaluation);

// Updates the accumulator incrementally, from the one before the last move and the cells that the
// move changed.
void network_update(const Network *network, const Position *position, const Evaluation *before,
                    Evaluation *after);

// Computes the hidden layers from the accumulator, and returns the score for the side to move.
int network_score(const Network *network, const Position *position, Evaluation *evaluation);

// Writes the policy of each of `count` moves by the side to move.
void network_policy(const Network *network, const Position *position, const Evaluation *evaluation,
                    const int *spots, int count, int *policy);

#endif
