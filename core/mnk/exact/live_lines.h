// A position boiled down for the exact search: the lines that each player can still complete.
#ifndef MNK_EXACT_LIVE_LINES_H
#define MNK_EXACT_LIVE_LINES_H

#include "base/bits.h"
#include "game.h"

enum { MAX_LIVE_CELLS = 64, MAX_LIVE_LINES = 256 };

// A set of cells. Only empty cells that lie in a live line get a bit, so a late position on a big
// board fits too.
typedef uint64_t Cells;

// Under exactly five it can matter who has to move, so the cells of no line cannot just be dropped.
// This bit stands for any one of them.
enum { IDLE = MAX_LIVE_CELLS - 1 };

typedef struct {
  Mark mover;
  Cells cells;
  int cell_of[MAX_LIVE_CELLS]; // by bit
  int line_count[2];           // [the player to move, the other]
  Cells lines[2][MAX_LIVE_LINES];
  // Under exactly five, a line's flanks are the empty cells at its ends, where a mark of its
  // owner's would spoil it. They have bits too.
  bool is_exact;
  int empty_count;
  Cells flanks[2][MAX_LIVE_LINES];
  // The turns and reflections that leave the position as it is: where each takes each cell.
  int symmetry_count;
  uint8_t image[SYMMETRIES][MAX_LIVE_CELLS];
} LiveLines;

// Returns false when the game, which must be in play, does not fit.
bool live_lines_load(LiveLines *live_lines, const Game *game);

#endif
