// How Expert plays: it proves what it can, and searches where it cannot.
#ifndef GAMES_CLASSIC_EXPERT_H
#define GAMES_CLASSIC_EXPERT_H

#include "mnk/prover.h"

// Chooses a move in a game in play, and says what it proved on the way. It proves nothing about a
// forced block.
Verdict expert_verdict(const Game *game, unsigned seed, Budget *budget);

#endif
