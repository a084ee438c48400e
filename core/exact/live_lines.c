#include "exact/live_lines.h"

#include <string.h>

typedef struct {
  int count;
  int bit_of[MAX_CELLS]; // -1 for a cell without one
} Numbering;

// Adds the line that starts at a cell, if the player can still complete it.
static bool add_line(Puzzle *puzzle, Numbering *numbering, const Game *game, Mark player, int start,
                     int direction) {
  int side = player != puzzle->mover;
  int row = start / game->columns;
  int column = start % game->columns;
  int reach = game->run - 1;
  if (game_cell(game, row + reach * ROW_STEP[direction], column + reach * COLUMN_STEP[direction]) ==
      OUTSIDE)
    return true;
  int empties[MAX_RUN];
  int count = 0;
  for (int step = 0; step <= reach;
       step++, row += ROW_STEP[direction], column += COLUMN_STEP[direction]) {
    Mark mark = game->board[row][column];
    if (mark == EMPTY)
      empties[count++] = row * game->columns + column;
    else if (mark != player)
      return true;
  }
  Cells line = 0;
  for (int i = 0; i < count; i++) {
    int *index = &numbering->bit_of[empties[i]];
    if (*index < 0) *index = numbering->count++;
    if (*index >= PUZZLE_CELLS) return false;
    line |= bit(*index);
  }
  if (puzzle->line_count[side] == PUZZLE_LINES) return false;
  puzzle->lines[side][puzzle->line_count[side]++] = line;
  puzzle->cells |= line;
  return true;
}

// The three bits of `kind` say: flip the rows, flip the columns, swap rows with columns.
static void add_symmetry(Puzzle *puzzle, const Numbering *numbering, const Game *game, int kind) {
  if (kind & 4 && game->rows != game->columns) return;
  for (int cell = 0; cell < game->rows * game->columns; cell++) {
    int row = cell / game->columns;
    int column = cell % game->columns;
    int down = kind & 1 ? game->rows - 1 - row : row;
    int across = kind & 2 ? game->columns - 1 - column : column;
    int image = kind & 4 ? across * game->columns + down : down * game->columns + across;
    if (game->board[row][column] != game->board[image / game->columns][image % game->columns])
      return;
    if (numbering->bit_of[cell] >= 0)
      puzzle->image[puzzle->symmetry_count][numbering->bit_of[cell]] =
          (uint8_t)numbering->bit_of[image];
  }
  puzzle->symmetry_count++;
}

bool puzzle_load(Puzzle *puzzle, const Game *game) {
  Numbering numbering;
  memset(&numbering, -1, sizeof numbering);
  numbering.count = 0;
  puzzle->mover = game_turn(game);
  puzzle->cells = 0;
  puzzle->line_count[0] = puzzle->line_count[1] = puzzle->symmetry_count = 0;
  for (int cell = 0; cell < game->rows * game->columns; cell++) {
    for (int each = 0; each < 2 * DIRECTIONS; each++)
      if (!add_line(puzzle, &numbering, game, each % 2 ? X : O, cell, each / 2)) return false;
  }
  for (int kind = 1; kind < SYMMETRIES; kind++)
    add_symmetry(puzzle, &numbering, game, kind);
  return true;
}
