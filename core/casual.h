// How Easy, Medium and Hard play: by eye, with human lapses. On big boards Hard also thinks a
// little.
#ifndef CASUAL_H
#define CASUAL_H

#include "game.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum { HUMAN, EASY, MEDIUM, HARD, EXPERT } Level;

// A move at EASY, MEDIUM or HARD, in a game in play.
int casual_move(const Game *game, Level level, unsigned seed);

#ifdef __cplusplus
}
#endif

#endif
