// What the lesson shows of the rules at work, beyond what the rules themselves need.
#ifndef LESSON_H
#define LESSON_H

#include "game.h"

// Lists the cells in line with the last move, from one edge of the board to the other, and returns
// their count. There must be a move.
int lesson_whole_line(const Game *game, Direction direction, int cells[MAX_SIDE]);

#endif
