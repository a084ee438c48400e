// Reduces a position to what the exact search needs: the live lines, which are those that a player
// can still complete.
#ifndef MNK_EXACT_LIVE_LINES_H
#define MNK_EXACT_LIVE_LINES_H

#include "base/bits.h"
#include "game.h"

enum { MAX_LIVE_CELLS = 64, MAX_LIVE_LINES = 256 };

// A bit set of cells. Only the empty cells of live lines get a bit, so a late position on a big
// board fits too.
typedef uint64_t Cells;

// Under exactly five a player may want a waiting move, so the cells in no live line cannot just be
// dropped. This bit stands for any one of them.
enum { IDLE = MAX_LIVE_CELLS - 1 };

// In the arrays of two, the player to move comes first. A line is the set of its empty cells.
typedef struct {
  Mark mover;
  Cells cells;                 // These are all the cells that have a bit.
  int cell_of[MAX_LIVE_CELLS]; // This gives the board's cell for each bit.
  int line_count[2];
  Cells lines[2][MAX_LIVE_LINES];
  // Under exactly five, a line's flanks are the empty cells at its ends, where a mark of its
  // owner's would spoil it. They have bits too.
  bool is_exact;
  int empty_count;
  Cells flanks[2][MAX_LIVE_LINES];
  // These are the rotations and reflections that leave the position as it is, and the bit to which
  // each takes each bit.
  int symmetry_count;
  uint8_t image[SYMMETRIES][MAX_LIVE_CELLS];
} LiveLines;

// Loads a game in play. Returns false if it has too many live cells or lines to fit, or if it
// has forbidden moves, which the live lines alone cannot tell.
bool live_lines_load(LiveLines *live_lines, const Game *game);

#endif
