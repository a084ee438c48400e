// Easy, Medium and Hard at k in a row. They judge the board at a glance, with human lapses.
#ifndef GAMES_CLASSIC_LEVELS_H
#define GAMES_CLASSIC_LEVELS_H

#include "games/engine.h"
#include "mnk/heuristic.h"

// On a big board Hard searches a move or two ahead. The network sees as much in fewer nodes.
enum { HARD_NODES = 60, HARD_NETWORK_NODES = 20 };

int classic_casual_move(const State *state, Level level, unsigned seed);

// Gives the same move on a small board, together with what led to it.
Decision classic_decide(const Game *game, Level level, unsigned seed);

#endif
