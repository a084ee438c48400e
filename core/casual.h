// The levels of play. Easy, Medium and Hard judge the board at a glance, with human lapses. On big
// boards Hard also searches a little.
#ifndef TICTACTOE_CASUAL_H
#define TICTACTOE_CASUAL_H

#include "game.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum { HUMAN, EASY, MEDIUM, HARD, EXPERT } Level;

// The cell to play, or NO_CELL when the game is over or the level is not EASY, MEDIUM or HARD.
int casual_move(const Game *game, Level level, unsigned seed);

#ifdef __cplusplus
}
#endif

#endif
