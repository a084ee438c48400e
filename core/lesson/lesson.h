// What the lesson shows of the computer at work in the classic game.
#ifndef LESSON_LESSON_H
#define LESSON_LESSON_H

#include "game.h"
#include "mnk/heuristic.h"

// How much a search learns about a move. Plain minimax always finds its value.
typedef enum {
  VALUED,
  NO_BETTER,   // The move is no better than one that its player is sure of already.
  GOOD_ENOUGH, // The move is so good that the other player would never come here.
  SKIPPED,
} Finding;

// One move in the tree.
typedef struct {
  int cell;
  int value; // Its true value, as minimax_value gives it.
  Finding finding;
  int visited; // How many positions the search visits from this move on.
  int skipped; // How many moves it does not try in them.
} Branch;

// One level of the tree of a 3x3 game, which is the moves of one position.
typedef struct {
  int count;
  Branch branches[MIN_SIDE * MIN_SIDE];
  // How many positions each method visits, if this position is the root.
  int by_minimax, by_alpha_beta, by_solver;
} TreeLevel;

// Gives the level for a position, as it is met by a search that began after `root` moves.
TreeLevel lesson_level(const Game *game, int root, bool is_pruned);

// Gives the move of steps_move, and what led to it. A move that Expert has worked out, or one on a
// big board, has NO_MOTIVE.
Decision lesson_explain(const Game *game, int step, unsigned seed);

#endif
