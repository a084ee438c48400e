// Looks ahead in a game of Ultimate: alpha-beta, deepened step by step, in which a move that the
// network dislikes gets a shorter look.
#ifndef GAMES_ULTIMATE_ALPHA_BETA_H
#define GAMES_ULTIMATE_ALPHA_BETA_H

#include "budget.h"
#include "games/ultimate/evaluation.h"

// A proven win scores VICTORY less the moves that it takes at most, both players' counted. No
// estimate comes near that.
enum { VICTORY = 30000, SLOWEST_VICTORY = VICTORY - 2 * ULTIMATE_CELLS, MAX_ESTIMATE = 5000 };

enum { ULTIMATE_ENTRIES = 1 << 18 };

// What is known of a position.
typedef struct {
  uint64_t key;
  int16_t score, depth;
  uint8_t bound;
  UltimateMove move;
} UltimateEntry;

// How far the search of one position has got, so that it can go on from there.
typedef struct {
  uint64_t key;
  int cell, score, iterations;
} UltimateProgress;

// All that the engine keeps while it thinks. All zeros is a valid start.
typedef struct {
  Evaluator evaluator;
  UltimateEntry entries[ULTIMATE_ENTRIES];
  unsigned entry_mask;
  int16_t history[2][NINE][NINE]; // by side and move: how often it has refuted one
  UltimateProgress progress;
} UltimateTables;

typedef struct {
  unsigned seed;       // chooses among moves that are about equally good
  int noise;           // how far apart their scores may be
  const bool *skipped; // NULL, or flags by cell the moves to leave out
} UltimateOptions;

typedef struct {
  int cell;     // NO_CELL if every move is skipped
  int score;    // for the mover
  bool is_draw; // proven
  int depth;    // how often the search was deepened
} UltimateChoice;

// In a game in play. Each position that is rated costs one node. However small the budget, every
// move gets a first look.
UltimateChoice ultimate_search(UltimateTables *tables, const Ultimate *game,
                               UltimateOptions options, Budget *budget);

// The same without any estimate, to the end of the game. If the budget ends first, nothing is
// proven.
UltimateChoice ultimate_solve(UltimateTables *tables, const Ultimate *game, const bool *skipped,
                              Budget *budget);

#endif
