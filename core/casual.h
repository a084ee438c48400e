// How Easy, Medium and Hard play: one look at the board, by eye, with human lapses.
#ifndef CASUAL_H
#define CASUAL_H

#include "game.h"

typedef enum { HUMAN, EASY, MEDIUM, HARD, EXPERT } Level;

// A move at EASY, MEDIUM or HARD, in a game in play.
int casual_move(const Game *game, Level level, unsigned seed);

#endif
