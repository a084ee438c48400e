// Correction history: a running average of how far searches have differed from the static
// evaluation. It is kept for each last move, and for each move before that.
#ifndef MNK_SEARCH_CORRECTIONS_H
#define MNK_SEARCH_CORRECTIONS_H

#include "mnk/position/position.h"

// The errors are in sixteenths of a point.
typedef struct {
  int errors[2][2][SPOTS]; // [side to move][last move, the one before][its spot]
} Corrections;

// Returns what to add to the static evaluation: three quarters of the last move's error, and a
// quarter of the error of the move before.
static inline int corrections_sum(const Corrections *corrections, const Position *position) {
  const int(*errors)[SPOTS] = corrections->errors[position->side];
  return (3 * errors[0][position_earlier(position, 0)] + errors[1][position_earlier(position, 1)]) /
         (4 * 16);
}

// Moves both averages towards a new error. The deeper the search, the more its error counts.
static inline void corrections_update(Corrections *corrections, const Position *position, int error,
                                      int depth) {
  for (int age = 0; age < 2; age++) {
    int *kept = &corrections->errors[position->side][age][position_earlier(position, age)];
    *kept += (16 * clamp(error, -300, 300) - *kept) * clamp(depth, 16, 256) / 2048;
  }
}

#endif
