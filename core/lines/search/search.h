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
  unsigned seed;       // breaks ties
  const bool *skipped; // NULL, or flags by cell the moves to leave out
  int iterations;      // how often to deepen; 0 for as long as the budget lasts
} SearchOptions;

typedef struct {
  int cell;  // NO_CELL when no move stands out, as on an empty board
  int score; // for the player to move
} Choice;

typedef struct Engine Engine; // see engine.h

// Chooses a move in a game in play: an empty cell that is not skipped. It keeps within the budget,
// and its answer depends on its arguments alone.
Choice search_best(Engine *engine, const Game *game, SearchOptions options, Budget *budget);

#endif
