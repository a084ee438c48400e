// Why the hint's cell is good. Each of these also flags the cells that its reason speaks of.
#ifndef REASONS_H
#define REASONS_H

#include "coach/coach.h"

Reason reason_by_lines(const Game *game, Hint *hint);

// For the other games, by trying moves through their rules.
Reason reason_by_rules(const State *state, Hint *hint);

#endif
