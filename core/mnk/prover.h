// Proves what a position is worth, by whichever of the two searches suits it.
#ifndef LINE_SOLVER_H
#define LINE_SOLVER_H

#include "mnk/tables.h"
#include "solver.h"

// What a position is worth to its mover, and with WIN a move that keeps it.
typedef struct {
  Value value;
  int cell;  // or NO_CELL
  int score; // the search's estimate, if nothing is proven
  int moves; // the most that the winner needs, where the proof shows that; or 0
  int depth; // how far the search behind the estimate got
} Verdict;

static inline Verdict verdict_of(Choice choice) {
  if (!is_proven(choice.score))
    return (Verdict){UNPROVEN, choice.cell, choice.score, 0, choice.depth};
  return (Verdict){choice.score > 0 ? WIN : LOSS, choice.cell, 0, (choice.plies + 1) / 2};
}

// For a game in play. UNPROVEN when the budget ends first.
Verdict line_solver_verdict(LineTables *tables, const Game *game, Budget *budget);

#endif
