// Proves what a position is worth, by whichever of the two searches suits it.
#ifndef MNK_PROVER_H
#define MNK_PROVER_H

#include "mnk/tables.h"
#include "search/verdict.h"

static inline Verdict verdict_of(Choice choice) {
  if (!is_proven(choice.score))
    return (Verdict){UNPROVEN, choice.cell, choice.score, 0, choice.depth};
  return (Verdict){choice.score > 0 ? WIN : LOSS, choice.cell, 0, (choice.plies + 1) / 2};
}

// For a game in play. UNPROVEN when the budget ends first.
Verdict prover_verdict(MnkTables *tables, const Game *game, Budget *budget);

#endif
