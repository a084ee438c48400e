// What the lesson shows of minimax at work.
#ifndef LESSON_H
#define LESSON_H

#include "game.h"

// One level of the tree of a 3x3 game. Values are as in minimax.h.
typedef struct {
  int value;
  int values[MAX_CELLS];        // of each move
  bool was_tried[MAX_CELLS];    // by alpha-beta, on its way from the root
  int by_minimax;               // positions visited from here
  int by_alpha_beta, by_solver; // and from the root
} Branches;

// The root is the game after its first `root` moves.
void lesson_branches(const Game *game, int root, Branches *branches);

#endif
