// How Expert plays: it proves what it can, and searches where it cannot.
#ifndef EXPERT_H
#define EXPERT_H

#include "mnk/prover.h"

// Its move in a game in play, with what it proved on the way. It proves nothing about a forced
// block.
Verdict expert_verdict(const Game *game, unsigned seed, Budget *budget);

#endif
