// The computer as an opponent: a level and a seed give a move.
#ifndef PLAYER_H
#define PLAYER_H

#include "budget.h"
#include "casual.h"

// The cell to play, or NO_CELL when the game is over or the level is not EASY to EXPERT.
int player_move(const Game *game, int level, unsigned seed);

// Expert's move in a game in play, on a budget of the caller's choosing.
int player_expert_move(const Game *game, unsigned seed, Budget *budget);

#endif
