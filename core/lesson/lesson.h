// What the lesson shows of minimax at work.
#ifndef LESSON_H
#define LESSON_H

#include "game.h"

// How much a search learns about a move. Plain minimax always finds its value.
typedef enum {
  VALUED,
  NO_BETTER,   // than something that its player is sure of already
  GOOD_ENOUGH, // to show that the other player would never come here
  SKIPPED,
} Finding;

typedef struct {
  int cell;
  int value; // the true one, as in minimax.h
  Finding finding;
  int visited; // positions that the search sees from this move on
  int skipped; // moves that it does not try there
} Branch;

// One level of the tree of a 3x3 game: the moves of one position.
typedef struct {
  int count;
  Branch branches[MIN_SIDE * MIN_SIDE];
  int by_minimax, by_alpha_beta, by_solver; // positions visited, if this position is the root
} TreeLevel;

// As the search meets it when it starts from the game after its first `root` moves.
TreeLevel lesson_level(const Game *game, int root, bool is_pruned);

#endif
