// The questions that a review asks about single positions. Which to ask next, how long to think
// and when to stop is for the front end, so that it can show what it has so far.
#ifndef COACH_REVIEW_H
#define COACH_REVIEW_H

#include "games/engine.h"

// Values a game in play for the player to move. In a solved game there is no limit to the nodes. A
// win in one or two moves is always seen, and its `moves` is exact.
Verdict review_assess(const State *state, int nodes);

// Finds the best move apart from those flagged, none of which may win at once. LOSS means that all
// the others lose.
Verdict review_alternative(const State *state, const bool avoided[MAX_CELLS], int nodes);

#endif
