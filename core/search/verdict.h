// The answers that every game's engine gives: what a position is worth, and how long a win takes.
#ifndef SEARCH_VERDICT_H
#define SEARCH_VERDICT_H

#include "solver.h"

// What a search found out about a position, from the side of the player to move.
typedef struct {
  Value value;
  int cell;  // The best move that was found, or NO_CELL. With WIN, it keeps the win.
  int score; // The search's estimate, if nothing is proven.
  int moves; // The most moves that the winner needs, or 0 if the proof does not show that.
  int depth; // How deep the search behind the estimate went.
} Verdict;

// No search looks for a win that takes more of the winner's moves than this.
enum { LONGEST_WIN = 26, LONGEST_LINE = 2 * LONGEST_WIN };

// The distance to a win, as in "wins in 3". It counts the winner's moves, the last one included.
typedef struct {
  int moves;        // The length of the shortest win that was found, or 0 if none was.
  bool is_shortest; // Whether it is proven that no win is shorter.
  int cell;         // The win's first move, if the winner is to move.
} Distance;

// How long a proven win takes, as the coach reports it.
typedef struct {
  int moves;     // The winner's own moves, or 0 if they could not be counted.
  bool is_exact; // If this is false, the win takes that many moves at most.
} WinLength;

// A proven win, played out with both players' moves.
typedef struct {
  int count; // It is 0 if no win was found.
  int cells[MAX_CELLS];
} WinningLine;

// The winner's search for each move of such a line stops as soon as it has its proof, so this only
// guards against having none. It is several times what any of the coach's proofs may take.
enum { PLAY_OUT_NODES = 30000000 };

#endif
