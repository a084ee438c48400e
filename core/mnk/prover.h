// Proves whether a position is won, drawn or lost. It uses the exact search where the position fits
// that, and the alpha-beta search elsewhere.
#ifndef MNK_PROVER_H
#define MNK_PROVER_H

#include "mnk/tables.h"
#include "search/verdict.h"

// Turns the alpha-beta search's answer into the form that all engines share.
static inline Verdict verdict_of(Choice choice) {
  if (!is_proven(choice.score))
    return (Verdict){UNPROVEN, choice.cell, choice.score, 0, choice.depth};
  return (Verdict){choice.score > 0 ? WIN : LOSS, choice.cell, 0, (choice.plies + 1) / 2};
}

// Returns what a game in play is worth to the player to move, or UNPROVEN if it finds no proof
// within the budget.
Verdict prover_verdict(MnkTables *tables, const Game *game, Budget *budget);

#endif
