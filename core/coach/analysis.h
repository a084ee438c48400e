// The best few moves of a position, each with its value and the play that may follow it.
#ifndef ANALYSIS_H
#define ANALYSIS_H

#include "coach/coach.h"

enum { BEST_FEW = 3, LONGEST_VARIATION = 16 };

// All is seen from the player who makes its first move.
typedef struct {
  Value value;      // UNPROVEN, if `score` is all there is
  int score;        // an estimate
  WinLength length; // of a win or a loss, from before that move
  int count;
  int cells[LONGEST_VARIATION];
} Variation;

typedef struct {
  int depth; // of the search for the best; 0 if that needed none
  int count;
  Variation variations[BEST_FEW]; // the best first
  Worth worths[MAX_CELLS];        // as from coach_rate
} Analysis;

// Each of the moves is searched with about `nodes`. A solved game needs none.
void analysis_of(const State *state, int nodes, Analysis *analysis);

#endif
