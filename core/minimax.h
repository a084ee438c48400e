// How a computer can choose a move: try them all. It is here to be read, and the lesson runs it.
// It is too slow for any board but 3x3, so the opponents use the searches in mnk/ instead.
#ifndef TICTACTOE_MINIMAX_H
#define TICTACTOE_MINIMAX_H

#include "game.h"
#include "tally.h"

// What a game is worth to X under best play: 1 is a win, 0 a draw and -1 a loss. The game is left
// as it was found.
int minimax_value(Game *game, Tally *tally);

// Finds the same value from fewer positions. Begin with an alpha of -2 and a beta of 2.
int minimax_alpha_beta(Game *game, int alpha, int beta, Tally *tally);

#endif
