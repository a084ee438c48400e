// Correction history: by how much searches have lately differed from the evaluation, after the same
// last move, and after the same move before that.
#ifndef MNK_SEARCH_CORRECTIONS_H
#define MNK_SEARCH_CORRECTIONS_H

#include "mnk/position/position.h"

typedef struct {
  int errors[2][2][SPOTS]; // in 16ths; [side to move][last move, the one before][its spot]
} Corrections;

// What to add to the evaluation: three quarters of the one error, and a quarter of the other.
static inline int corrections_sum(const Corrections *corrections, const Position *position) {
  const int(*errors)[SPOTS] = corrections->errors[position->side];
  return (3 * errors[0][position_earlier(position, 0)] + errors[1][position_earlier(position, 1)]) /
         (4 * 16);
}

// A deeper search says more.
static inline void corrections_update(Corrections *corrections, const Position *position, int error,
                                      int depth) {
  for (int age = 0; age < 2; age++) {
    int *kept = &corrections->errors[position->side][age][position_earlier(position, age)];
    *kept += (16 * clamp(error, -300, 300) - *kept) * clamp(depth, 16, 256) / 2048;
  }
}

#endif
