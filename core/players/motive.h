// Why the computer plays the move that it does, on a small board.
#ifndef MOTIVE_H
#define MOTIVE_H

#include "casual.h"
#include "mnk/heuristic.h"

// The move of casual_move, with its reasons.
Look casual_look(const Game *game, Level level, unsigned seed);

// The same for player_move_at. A move that Expert has worked out has NO_MOTIVE.
Look player_look_at(const Game *game, int step, unsigned seed);

#endif
