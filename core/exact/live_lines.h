// A position boiled down for the exact search: the lines that each player can still complete.
#ifndef PUZZLE_H
#define PUZZLE_H

#include "bits.h"
#include "game.h"

enum { PUZZLE_CELLS = 64, PUZZLE_LINES = 256, SYMMETRIES = 8 };

// A set of cells. Only empty cells that lie in a live line get a bit, so a late position on a big
// board fits too.
typedef uint64_t Cells;

typedef struct {
  Mark mover;
  Cells cells;
  int line_count[2]; // [the player to move, the other]
  Cells lines[2][PUZZLE_LINES];
  // The turns and reflections that leave the position as it is: where each takes each cell.
  int symmetry_count;
  uint8_t image[SYMMETRIES][PUZZLE_CELLS];
} Puzzle;

// Returns false when the game, which must be in play, does not fit.
bool puzzle_load(Puzzle *puzzle, const Game *game);

#endif
