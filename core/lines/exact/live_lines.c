#include "lines/exact/live_lines.h"

#include <string.h>

typedef struct {
  int count;
  int bit_of[MAX_CELLS]; // -1 for a cell without one
} Numbering;

// Adds the line that starts at a cell, if the player can still complete it.
static bool add_line(LiveLines *live_lines, Numbering *numbering, const Game *game, Mark player,
                     int start, int direction) {
  int side = player != live_lines->mover;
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
    if (*index >= MAX_LIVE_CELLS) return false;
    live_lines->cell_of[*index] = empties[i];
    line |= bit(*index);
  }
  if (live_lines->line_count[side] == MAX_LIVE_LINES) return false;
  live_lines->lines[side][live_lines->line_count[side]++] = line;
  live_lines->cells |= line;
  return true;
}

// The three bits of `kind` say: flip the rows, flip the columns, swap rows with columns.
static void add_symmetry(LiveLines *live_lines, const Numbering *numbering, const Game *game,
                         int kind) {
  if (kind & 4 && game->rows != game->columns) return;
  for (int cell = 0; cell < game_cell_count(game); cell++) {
    int row = cell / game->columns;
    int column = cell % game->columns;
    int down = kind & 1 ? game->rows - 1 - row : row;
    int across = kind & 2 ? game->columns - 1 - column : column;
    int image = kind & 4 ? across * game->columns + down : down * game->columns + across;
    if (game->board[row][column] != game->board[image / game->columns][image % game->columns])
      return;
    if (numbering->bit_of[cell] >= 0)
      live_lines->image[live_lines->symmetry_count][numbering->bit_of[cell]] =
          (uint8_t)numbering->bit_of[image];
  }
  live_lines->symmetry_count++;
}

bool live_lines_load(LiveLines *live_lines, const Game *game) {
  Numbering numbering;
  memset(&numbering, -1, sizeof numbering);
  numbering.count = 0;
  live_lines->mover = game_turn(game);
  live_lines->cells = 0;
  live_lines->line_count[0] = live_lines->line_count[1] = live_lines->symmetry_count = 0;
  for (int cell = 0; cell < game_cell_count(game); cell++) {
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      if (!add_line(live_lines, &numbering, game, O, cell, direction)) return false;
      if (!add_line(live_lines, &numbering, game, X, cell, direction)) return false;
    }
  }
  for (int kind = 1; kind < SYMMETRIES; kind++)
    add_symmetry(live_lines, &numbering, game, kind);
  return true;
}
