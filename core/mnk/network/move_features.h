// MoveFeatures: small facts about a move that its cell's patterns do not show. Each has a weight,
// to add to the policy. They take too long to find for every move, so they are a second look at the
// likeliest.
//
// Each of the move's eight lines (four directions, for the mover and the opponent) gives:
//   shapes      just where the marks lie, each way along it
//   crossings   for each empty cell on it, how strong either side is there in other directions
#ifndef MNK_NETWORK_MOVE_FEATURES_H
#define MNK_NETWORK_MOVE_FEATURES_H

#include "mnk/position/position.h"

enum { FITTED_RUN = 5 }; // with any other, the score swings between its limits

enum { STRENGTHS = 16, SHAPES = 1 << FITTED_RUN, CROSSINGS = 2 * 2 * STRENGTHS };
enum { FEATURES_A_LINE = SHAPES + CROSSINGS, MOVE_FEATURES = 2 * KINDS * FEATURES_A_LINE };
enum { MOST_MOVE_FEATURES = 2 * DIRECTIONS * 2 * (2 * FITTED_RUN - 1) };

typedef struct {
  int count;
  uint16_t all[MOST_MOVE_FEATURES]; // numbers below MOVE_FEATURES
} MoveFeatures;

// Sums the weights of the move_features about a move of the side to move. Unless `found` is NULL,
// it also lists them there.
int move_features_weigh(const Position *position, int spot, const int16_t *weights,
                        MoveFeatures *found);

#endif
