// Why the computer plays the move that it does, on a small board.
#ifndef MOTIVE_H
#define MOTIVE_H

#include "casual.h"
#include "mnk/heuristic.h"

// On a big board Hard searches a move or two ahead. The network sees as much in fewer nodes.
enum { HARD_NODES = 60, HARD_NETWORK_NODES = 20 };

// The move of casual_move, with its reasons.
Decision casual_decide(const Game *game, Level level, unsigned seed);

// The same for player_move_at. A move that Expert has worked out has NO_MOTIVE.
Decision player_decide_at(const Game *game, int step, unsigned seed);

#endif
