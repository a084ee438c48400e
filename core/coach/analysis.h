// The best few moves of a position, each with its value and the play that may follow it.
#ifndef COACH_ANALYSIS_H
#define COACH_ANALYSIS_H

#include "coach/coach.h"

enum { BEST_FEW = 3, LONGEST_VARIATION = 16 };

// A move and the play that may follow it, valued for the player who makes it.
typedef struct {
  Value value;      // It is UNPROVEN if there is only the score.
  int score;        // The search's estimate.
  WinLength length; // How long the win or the loss takes, with this move counted.
  int count;
  int cells[LONGEST_VARIATION];
} Variation;

typedef struct {
  int depth; // How deep the search for the best move went, or 0 if none was needed.
  int count;
  Variation variations[BEST_FEW]; // The best comes first.
  Worth worths[MAX_CELLS];        // These are what coach_rate gives.
} Analysis;

// Analyses a position. Each of the moves is searched with up to `nodes`. A solved game needs none.
void analysis_of(const State *state, int nodes, Analysis *analysis);

#endif
