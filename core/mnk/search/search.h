// The alpha-beta search, for boards that are too big to solve. core/docs/search.md lists its
// techniques.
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

// All zeros asks for an ordinary search.
typedef struct {
  unsigned seed;       // The seed breaks ties between moves.
  const bool *skipped; // Unless this is NULL, the root's moves that it flags by cell are left out.
  const int *bonuses;  // Unless this is NULL, it is added by cell to the root's moves' scores.
  int depth;           // The search ends once it is this deep. With 0, only the budget ends it.
} SearchOptions;

// The search's answer.
typedef struct {
  int cell;  // This is NO_CELL when no move stands out, as on an empty board.
  int score; // The score is for the player to move.
  int plies; // With a proven score, the game ends within this many plies whatever the loser does.
  int depth; // The last finished iteration went this many quiet moves deep.
} Choice;

// How far the search of one root position has got, so that a later call can go on from there.
typedef struct {
  uint64_t key;
  int depth;   // The depth of the iteration that is under way.
  int reached; // The depth of the last iteration that was finished.
  int spot, score, plies;
  History history;
  Corrections corrections;
} Progress;

enum { MAX_PLY = 100 };

// The memory that the search works in. All zeros is a valid start.
typedef struct {
  Network network;
  TranspositionTable transpositions;
  VcfTable vcf_table;
  Position position;
  Progress progress;
  Evaluation evaluations[MAX_PLY + 1]; // This is the accumulator stack, with one for each ply.
} SearchTables;

// Clears what searches have kept, so that a run of searches that continue one another is
// repeatable.
static inline void search_forget(SearchTables *tables) {
  transposition_clear(&tables->transpositions, INT_MAX);
  tables->progress = (Progress){0};
}

// Chooses a move in a game in play, within the budget. The move is an empty cell that is not
// skipped. Unless the budget continues earlier searches, the answer does not depend on them.
Choice search_best(SearchTables *tables, const Game *game, SearchOptions options, Budget *budget);

#endif
