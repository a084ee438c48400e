// Looks ahead on boards too big to solve.
#ifndef SEARCH_H
#define SEARCH_H

#include "budget.h"
#include "game.h"

// A score of WON or more is a proven win, and -WON or less a proven loss. Any other is an estimate.
enum { WON = 20000 };

static inline bool is_proven(int score) {
  return score >= WON || score <= -WON;
}

typedef struct {
  int cell;  // NO_CELL when no move stands out, as on an empty board
  int score; // for the player to move
} Choice;

// Chooses a move in a game in play. `skipped` is NULL, or flags by cell the moves to leave out.
Choice search_best(const Game *game, unsigned seed, const bool *skipped, Budget *budget);

#endif
