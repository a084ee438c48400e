// Perfect play: a move that keeps the proven result, and makes life hardest for the opponent.
#ifndef PERFECT_H
#define PERFECT_H

#include "engine.h"

// A move in a game in play, or NO_CELL when the budget is too small to prove one.
int perfect_move(Engine *engine, const Game *game, unsigned seed, Budget *budget);

#endif
