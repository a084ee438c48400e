// Ultimate's search: alpha-beta with iterative deepening, aspiration windows, principal variation
// search, late move reductions and a transposition table. The network's score for the position
// after each move both orders and reduces the moves.
#ifndef GAMES_ULTIMATE_ALPHA_BETA_H
#define GAMES_ULTIMATE_ALPHA_BETA_H

#include "budget.h"
#include "games/ultimate/evaluation.h"

// A proven win scores VICTORY minus the most plies that it takes, and so at least SLOWEST_VICTORY.
// No estimate is over MAX_ESTIMATE.
enum { VICTORY = 30000, SLOWEST_VICTORY = VICTORY - 2 * ULTIMATE_CELLS, MAX_ESTIMATE = 5000 };

enum { ULTIMATE_ENTRIES = 1 << 18 };

// An entry of the transposition table. `bound` says how the score relates to the true one.
typedef struct {
  uint64_t key;
  int16_t score, depth;
  uint8_t bound;
  UltimateMove move;
} UltimateEntry;

// How far the search of one root position has got, so that a later call can go on from there.
typedef struct {
  uint64_t key;
  int cell, score, iterations;
} UltimateProgress;

// All the memory that the search works in. All zeros is a valid start.
typedef struct {
  Evaluator evaluator;
  UltimateEntry entries[ULTIMATE_ENTRIES];
  unsigned entry_mask;
  int16_t history[2][NINE][NINE]; // The history heuristic: [side][board][square].
  UltimateProgress progress;
} UltimateTables;

// All zeros asks for an ordinary search.
typedef struct {
  unsigned seed;       // The seed chooses among moves that are about equally good.
  int noise;           // Their scores may be this far apart.
  const bool *skipped; // Unless this is NULL, the root's moves that it flags by cell are left out.
  int depth;           // The search ends once it is this deep. With 0, only the budget ends it.
} UltimateOptions;

// The search's answer.
typedef struct {
  int cell;     // This is NO_CELL if every move is skipped.
  int score;    // The score is for the player to move.
  bool is_draw; // This is set only if a draw is proven.
  int depth;    // This many iterations were finished.
} UltimateChoice;

// Chooses a move in a game in play. Each position that is scored costs one node. However small the
// budget, every move at the root gets a static score.
UltimateChoice ultimate_search(UltimateTables *tables, const Ultimate *game,
                               UltimateOptions options, Budget *budget);

// Searches to the end of the game with no reductions, to prove a win, a draw or a loss. If the
// budget ends first, nothing is proven.
UltimateChoice ultimate_solve(UltimateTables *tables, const Ultimate *game, const bool *skipped,
                              Budget *budget);

// Clears what searches have kept, so that those which continue one another are repeatable.
void ultimate_forget(UltimateTables *tables);

#endif
