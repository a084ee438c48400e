// Perfect play in a drawn position: a move that keeps the draw, and sets the best trap.
#ifndef GAMES_CLASSIC_PERFECT_H
#define GAMES_CLASSIC_PERFECT_H

#include "budget.h"
#include "game.h"

// Returns NO_CELL when the budget is too small to prove a move.
int perfect_move(const Game *game, unsigned seed, Budget *budget);

#endif
