// Choosing a move as a person does: by one decision at the board, with lapses.
#ifndef MNK_HEURISTIC_H
#define MNK_HEURISTIC_H

#include "mnk/tables.h"

// Chances are in percent, and are drawn afresh for each move.
typedef struct {
  int win_chance;     // the chance of noticing its own win
  int block_chance;   // the chance of noticing that the opponent is about to win
  int fork_chance;    // the chance of noticing forks, its own and the opponent's
  int plan_chance;    // the chance of weighing the cells, and not just playing near a mark
  int defence_weight; // how much the opponent's patterns count, where its own count 5
  int noise;          // how far, in percent, a cell's pattern_score may be misjudged
  int vcf_nodes;      // nodes for finding a win by fours
} Style;

// What can lead a player to a cell, the most pressing last.
typedef enum {
  NO_MOTIVE,
  IS_NEAR_A_MARK, // it has no plan
  LOOKS_GOOD,
  STOPS_A_FORK,
  MAKES_A_FORK,
  STOPS_A_WIN,
  STARTS_A_WIN,
  MAKES_A_WIN,
} Motive;

typedef struct {
  int cell;
  Motive motive;
} Candidate;

typedef struct {
  Candidate taken;
  Candidate overlooked; // the most pressing, if that is more so than the one taken
} Decision;

// In a game in play.
Decision heuristic_decide(MnkTables *tables, const Game *game, const Style *style, unsigned seed);

// The best that one attentive decision finds.
int heuristic_best_move(MnkTables *tables, const Game *game, unsigned seed);

#endif
