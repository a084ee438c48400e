// What the lesson shows of the rules and of minimax at work, beyond what they themselves need.
#ifndef LESSON_H
#define LESSON_H

#include "engine.h"

// Lists the cells in line with the last move, from one edge of the board to the other, and returns
// their count. There must be a move.
int lesson_whole_line(const Game *game, Direction direction, int cells[MAX_SIDE]);

// One level of the tree of a 3x3 game. Values are as in minimax.h.
typedef struct {
  int value;
  int values[MAX_CELLS];        // of each move
  bool was_tried[MAX_CELLS];    // by alpha-beta, on its way from the root
  int by_minimax;               // positions visited from here
  int by_alpha_beta, by_solver; // and from the root
} Branches;

// The root is the game after its first `root` moves.
void lesson_branches(Engine *engine, const Game *game, int root, Branches *branches);

#endif
