// The computer's intuition: a small neural network that guesses who is ahead and which moves
// deserve a look. It only steers the search; nothing is proven by it.
//
//   each empty cell:  its eight shapes -> FEATURES numbers for each side
//   the position:     those numbers summed over the board -> THEMES numbers -> a score
//   a move:           its cell's features, weighed by the themes -> how promising it is
#ifndef JUDGE_H
#define JUDGE_H

#include "network/simd.h"
#include "search/position.h"

enum { FEATURES = 32, THEMES = 16, NEAR = 6 };

// Scores are in 1/SCORE_UNIT of the natural logarithm of the odds of winning, promise likewise in
// 1/PROMISE_UNIT of the logarithm of the chance that the move is best. Weights are in
// 1/WEIGHT_UNIT.
enum { SCORE_UNIT = 256, PROMISE_UNIT = 32, WEIGHT_UNIT = 32, SUM_DIVISOR = 16, MAX_SCORE = 4000 };

typedef struct {
  int8_t shape[2][SHAPES][FEATURES];  // [own, opponent's]
  int8_t theme[THEMES][2 * FEATURES]; // from the mover's sums, then the opponent's
  int8_t theme_bias[THEMES];
  int8_t score[THEMES];
  int8_t promise[THEMES + 1][FEATURES]; // the last row counts whatever the themes are
  int8_t near[2][NEAR][NEAR];           // [last move, the one before][rows away][columns away]
} Weights;

extern const Weights WEIGHTS;

typedef struct {
  int16_t sums[2 * FEATURES]; // side 0, then side 1
  int16_t themes[THEMES];     // in 1/(4 * WEIGHT_UNIT)
  int score;                  // for the side to move
} Judgement;

// Judges a position from nothing.
void judge_start(Judgement *judgement, const Lines *lines);

// Judges the position after a move, from the judgement before it and the cells that changed.
void judge_move(Judgement *after, const Judgement *before, const Lines *lines);

// Rates the given moves of the side to move.
void judge_promise(const Judgement *judgement, const Lines *lines, const int *spots, int count,
                   int *promise);

#endif
