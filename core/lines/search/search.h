// Looks ahead on boards too big to solve.
#ifndef SEARCH_H
#define SEARCH_H

#include "lines/network/network.h"
#include "lines/search/threats.h"
#include "lines/search/transposition.h"

#include <limits.h>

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
  int plies; // with a proven score: the game ends within this many, whatever the loser does
  int depth; // in quiet moves, of the last search that was finished
} Choice;

// What the search works in. All zeros is a valid start.
typedef struct {
  Network network;
  TranspositionTable transpositions;
  FailedAttacks failed_attacks;
  Position position;
  bool keeps_transpositions; // from one search to the next
} SearchTables;

// Forgets all, and from here on lets each search build on the ones before. That is stronger, but
// the answers are no longer repeatable. All questions must be for one player on one board.
static inline void search_keep_transpositions(SearchTables *tables) {
  transposition_clear(&tables->transpositions, INT_MAX);
  tables->keeps_transpositions = true;
}

// Chooses a move in a game in play: an empty cell that is not skipped. It keeps within the budget,
// and unless transpositions are kept, its answer does not depend on what it was asked before.
Choice search_best(SearchTables *tables, const Game *game, SearchOptions options, Budget *budget);

#endif
