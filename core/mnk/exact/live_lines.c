#include "mnk/exact/live_lines.h"

#include <string.h>

// The bits that have been handed out to cells so far.
typedef struct {
  int count;
  int bit_of[MAX_CELLS]; // This is -1 for a cell that has none.
} Numbering;

// Adds an empty cell to a set. Returns false when the bits have run out.
static bool add_cell(LiveLines *live_lines, Numbering *numbering, int cell, Cells *set) {
  int *index = &numbering->bit_of[cell];
  if (*index < 0) *index = numbering->count++;
  if (*index >= (live_lines->is_exact ? IDLE : MAX_LIVE_CELLS)) return false;
  live_lines->cell_of[*index] = cell;
  live_lines->cells |= bit(*index);
  *set |= bit(*index);
  return true;
}

static Mark mark_along(const Game *game, int start, int direction, int steps) {
  return game_cell(game, start / game->columns + steps * ROW_STEP[direction],
                   start % game->columns + steps * COLUMN_STEP[direction]);
}

static bool is_live(const Game *game, Mark player, int start, int direction) {
  for (int steps = game->run - 1; steps >= 0; steps--) {
    Mark mark = mark_along(game, start, direction, steps);
    if (mark != EMPTY && mark != player) return false;
  }
  return !game->is_exact || (mark_along(game, start, direction, -1) != player &&
                             mark_along(game, start, direction, game->run) != player);
}

// Adds the line that starts at a cell, if the player can still complete it. Returns false if it
// does not fit.
static bool add_line(LiveLines *live_lines, Numbering *numbering, const Game *game, Mark player,
                     int start, int direction) {
  if (!is_live(game, player, start, direction)) return true;
  int side = player != live_lines->mover;
  int stride = ROW_STEP[direction] * game->columns + COLUMN_STEP[direction];
  Cells line = 0;
  Cells flanks = 0;
  for (int steps = -game->is_exact; steps < game->run + game->is_exact; steps++) {
    if (mark_along(game, start, direction, steps) != EMPTY) continue;
    Cells *set = steps < 0 || steps == game->run ? &flanks : &line;
    if (!add_cell(live_lines, numbering, start + steps * stride, set)) return false;
  }
  if (live_lines->line_count[side] == MAX_LIVE_LINES) return false;
  live_lines->flanks[side][live_lines->line_count[side]] = flanks;
  live_lines->lines[side][live_lines->line_count[side]++] = line;
  return true;
}

static void add_idle_cell(LiveLines *live_lines, const Numbering *numbering, const Game *game) {
  for (int cell = 0; cell < game_cell_count(game); cell++)
    if (game_is_empty(game, cell) && numbering->bit_of[cell] < 0) live_lines->cell_of[IDLE] = cell;
  for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++)
    live_lines->image[symmetry][IDLE] = IDLE;
}

// Adds a symmetry if the position has it. The three bits of `kind` flip the rows, flip the columns,
// and swap rows with columns.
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
  if (game->restricts_x) return false;
  Numbering numbering;
  memset(&numbering, -1, sizeof numbering);
  numbering.count = 0;
  live_lines->mover = game_turn(game);
  live_lines->is_exact = game->is_exact;
  live_lines->empty_count = game_cell_count(game) - game->move_count;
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
  if (game->is_exact) add_idle_cell(live_lines, &numbering, game);
  return true;
}
