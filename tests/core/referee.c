#include "referee.h"

#include <string.h>

// A line is `run` cells in a row.
typedef struct {
  int cells[MAX_RUN];
  int marks[O + 1]; // how many of each player's it holds
} Line;

typedef struct {
  int run, positions_left;
  Mark attacker;
  bool is_taken[MAX_CELLS];
  int line_count;
  Line lines[DIRECTIONS * MAX_CELLS];
  int through_count[MAX_CELLS];
  Line *through[MAX_CELLS][DIRECTIONS * MAX_RUN]; // the lines through each cell
} Board;

static void add_line(Board *board, const Game *game, int start, Direction direction) {
  Line line = {0};
  for (int step = 0; step < game->run; step++) {
    int row = start / game->columns + step * ROW_STEP[direction];
    int column = start % game->columns + step * COLUMN_STEP[direction];
    Mark mark = game_cell(game, row, column);
    if (mark == OUTSIDE) return;
    line.cells[step] = row * game->columns + column;
    line.marks[mark]++;
  }
  Line *added = &board->lines[board->line_count++];
  *added = line;
  for (int step = 0; step < game->run; step++)
    board->through[line.cells[step]][board->through_count[line.cells[step]]++] = added;
}

static void set_mark(Board *board, int cell, Mark player, bool is_there) {
  board->is_taken[cell] = is_there;
  for (int i = 0; i < board->through_count[cell]; i++)
    board->through[cell][i]->marks[player] += is_there ? 1 : -1;
}

typedef struct {
  int count;
  int cells[MAX_CELLS];
  bool is_listed[MAX_CELLS];
} CellList;

// Adds the empty cells of the lines that a player would complete with just so many marks.
static void list_lacking(const Board *board, Mark player, int lacking, CellList *list) {
  for (const Line *line = board->lines; line < board->lines + board->line_count; line++) {
    if (line->marks[player] != board->run - lacking || line->marks[opponent_of(player)]) continue;
    for (int step = 0; step < board->run; step++) {
      int cell = line->cells[step];
      if (board->is_taken[cell] || list->is_listed[cell]) continue;
      list->is_listed[cell] = true;
      list->cells[list->count++] = cell;
    }
  }
}

static Ruling rule(Board *board, Mark mover, int moves) {
  bool is_attacking = mover == board->attacker;
  Ruling success = is_attacking ? CONFIRMED : REFUTED;
  Ruling failure = is_attacking ? REFUTED : CONFIRMED;
  if (moves == 0) return REFUTED;
  if (board->positions_left-- <= 0) return UNDECIDED;

  CellList list = {0};
  list_lacking(board, mover, 1, &list);
  if (list.count > 0) return success;
  int moves_left = moves - is_attacking;
  if (moves_left == 0) return REFUTED;
  list_lacking(board, opponent_of(mover), 1, &list);
  if (list.count > 1) return failure;
  bool must_block = list.count == 1;
  for (int lacking = 2; lacking <= moves && !must_block; lacking++) {
    list_lacking(board, board->attacker, lacking, &list);
    if (lacking <= moves_left) list_lacking(board, opponent_of(board->attacker), lacking, &list);
  }
  if (list.count == 0) return REFUTED;

  for (int i = 0; i < list.count; i++) {
    set_mark(board, list.cells[i], mover, true);
    Ruling ruling = rule(board, opponent_of(mover), moves_left);
    set_mark(board, list.cells[i], mover, false);
    if (ruling != failure) return ruling;
  }
  return failure;
}

Ruling referee_rule(const Game *game, Mark winner, int moves, int positions) {
  static Board board;
  memset(&board, 0, sizeof board);
  board.run = game->run;
  board.positions_left = positions;
  board.attacker = winner;
  for (int cell = 0; cell < game_cell_count(game); cell++) {
    board.is_taken[cell] = !game_is_empty(game, cell);
    for (Direction direction = ROW; direction < DIRECTIONS; direction++)
      add_line(&board, game, cell, direction);
  }
  return rule(&board, game_turn(game), moves);
}
