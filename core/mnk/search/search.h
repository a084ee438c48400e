// Looks ahead on boards too big to solve.
#ifndef MNK_SEARCH_SEARCH_H
#define MNK_SEARCH_SEARCH_H

#include "mnk/search/corrections.h"
#include "mnk/search/ordering.h"
#include "mnk/search/threats.h"
#include "mnk/search/transposition.h"

#include <limits.h>

// A score of WON or more is a proven win, and -WON or less a proven loss. Any other is an estimate.
enum { WON = 20000 };

static inline bool is_proven(int score) {
  return score >= WON || score <= -WON;
}

typedef struct {
  unsigned seed;       // breaks ties
  const bool *skipped; // NULL, or flags by cell the moves to leave out
  const int *bonuses;  // NULL, or by cell how much worse a move may be, and still be chosen
  int iterations;      // how often to deepen; 0 for as long as the budget lasts
} SearchOptions;

typedef struct {
  int cell;  // NO_CELL when no move stands out, as on an empty board
  int score; // for the player to move
  int plies; // with a proven score: the game ends within this many, whatever the loser does
  int depth; // in quiet moves, of the last search that was finished
} Choice;

// How far the search of one position has got, so that it can go on from there.
typedef struct {
  uint64_t key;
  int depth;   // of the search that is under way
  int reached; // and of the last that was finished
  int spot, score, plies;
  History history;
  Corrections corrections;
} Progress;

enum { MAX_PLY = 100 };

// What the search works in. All zeros is a valid start.
typedef struct {
  Network network;
  TranspositionTable transpositions;
  VcfTable vcf_table;
  Position position;
  Progress progress;
  Evaluation evaluations[MAX_PLY + 1]; // by ply
} SearchTables;

// After this, a run of searches that continue one another is repeatable.
static inline void search_forget(SearchTables *tables) {
  transposition_clear(&tables->transpositions, INT_MAX);
  tables->progress = (Progress){0};
}

// Chooses a move in a game in play: an empty cell that is not skipped. It keeps within the budget,
// and unless that continues, its answer does not depend on what it was asked before.
Choice search_best(SearchTables *tables, const Game *game, SearchOptions options, Budget *budget);

#endif
