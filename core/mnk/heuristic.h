// The heuristic player, which chooses a move as a casual player does. It scores each cell by its
// patterns, and overlooks things at random.
#ifndef MNK_HEURISTIC_H
#define MNK_HEURISTIC_H

#include "mnk/tables.h"

// How well a heuristic player plays. The chances are in percent, and are drawn afresh for each
// move.
typedef struct {
  int win_chance;     // It notices that it can win at once.
  int block_chance;   // It notices that the opponent is about to win.
  int fork_chance;    // It notices forks, its own and the opponent's.
  int plan_chance;    // It scores the cells, and does not just play next to a mark.
  int defence_weight; // The opponent's patterns count this much, where its own count 5.
  int noise;          // A cell's score is lowered at random by up to this many percent.
  int vcf_nodes;      // It may spend this many nodes on finding a win by fours.
} Style;

// The reasons for which a player may choose a cell, from the least urgent to the most.
typedef enum {
  NO_MOTIVE,
  IS_NEAR_A_MARK, // The player has no plan.
  LOOKS_GOOD,
  STOPS_A_FORK,
  MAKES_A_FORK,
  STOPS_A_WIN,
  STARTS_A_WIN, // The move begins a win by fours.
  MAKES_A_WIN,
} Motive;

// A move, and the reason for playing it.
typedef struct {
  int cell;
  Motive motive;
} Candidate;

// What the player chose, and what it missed.
typedef struct {
  Candidate taken;
  Candidate overlooked; // The most urgent move, or NO_CELL if none beats the one taken.
} Decision;

// Chooses a move in a game in play. The same position, style and seed give the same decision.
Decision heuristic_decide(MnkTables *tables, const Game *game, const Style *style, unsigned seed);

// Returns the move of a heuristic player who overlooks no five and no fork.
int heuristic_best_move(MnkTables *tables, const Game *game, unsigned seed);

#endif
