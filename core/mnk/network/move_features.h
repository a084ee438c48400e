// Move features are small facts about a move that its cell's patterns do not show. Each has a
// weight, which is added to the move's policy. They take too long to find for every move, so the
// search uses them only to rerank the likeliest.
//
// Each of the move's eight lines (four directions, for the mover and the opponent) gives two sorts:
//   shapes      exactly where the marks lie, each way along the line
//   crossings   for each empty cell on it, how strong either side is there in other directions
#ifndef MNK_NETWORK_MOVE_FEATURES_H
#define MNK_NETWORK_MOVE_FEATURES_H

#include "mnk/position/position.h"

// The network is trained for this run alone. With any other, its score means nothing.
enum { FITTED_RUN = 5 };

enum { STRENGTHS = 16, SHAPES = 1 << FITTED_RUN, CROSSINGS = 2 * 2 * STRENGTHS };
enum { FEATURES_A_LINE = SHAPES + CROSSINGS, MOVE_FEATURES = 2 * KINDS * FEATURES_A_LINE };
enum { MOST_MOVE_FEATURES = 2 * DIRECTIONS * 2 * (2 * FITTED_RUN - 1) };

// The features of one move, each as an index below MOVE_FEATURES.
typedef struct {
  int count;
  uint16_t all[MOST_MOVE_FEATURES];
} MoveFeatures;

// Returns the summed weights of the features of a move by the side to move. Unless `found` is NULL,
// it also lists the features there.
int move_features_weigh(const Position *position, int spot, const int16_t *weights,
                        MoveFeatures *found);

#endif
