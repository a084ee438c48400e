#include "game.h"

// One step along a row, a column, a diagonal (a0 to c2) and the other diagonal (a2 to c0).
const int ROW_STEP[DIRECTIONS] = {0, 1, 1, 1};
const int COLUMN_STEP[DIRECTIONS] = {1, 0, 1, -1};

Refusal game_new(Game *game, int rows, int columns, int run, int first) {
  if (rows < MIN_SIDE || rows > MAX_SIDE) return BAD_SIZE;
  if (columns < MIN_SIDE || columns > MAX_SIDE) return BAD_SIZE;
  if (run < MIN_RUN || run > MAX_RUN || (run > rows && run > columns)) return BAD_RUN;
  if (first != X && first != O) return BAD_PLAYER;

  *game = (Game){.rows = rows, .columns = columns, .run = run, .first = (Mark)first};
  return ACCEPTED;
}

Mark game_cell(const Game *game, int row, int column) {
  if (row < 0 || row >= game->rows || column < 0 || column >= game->columns) return OUTSIDE;
  return game->board[row][column];
}

// The players alternate, so the turn need not be stored: the count of moves tells it.
Mark player_of_move(const Game *game, int index) {
  return index % 2 == 0 ? game->first : opponent_of(game->first);
}

Mark game_turn(const Game *game) {
  return game_check(game) == IN_PLAY ? player_of_move(game, game->move_count) : EMPTY;
}

Refusal game_move(Game *game, int row, int column) {
  if (game_cell(game, row, column) == OUTSIDE) return OFF_BOARD;
  if (game_check(game) != IN_PLAY) return GAME_OVER;
  if (game_cell(game, row, column) != EMPTY) return TAKEN;

  game->board[row][column] = game_turn(game);
  game->moves[game->move_count++] = row * game->columns + column;
  return ACCEPTED;
}

Refusal game_play(Game *game, int cell) {
  return game_move(game, cell / game->columns, cell % game->columns);
}

Refusal game_undo(Game *game) {
  if (game->move_count == 0) return NO_MOVE;

  int cell = game->moves[--game->move_count];
  game->board[cell / game->columns][cell % game->columns] = EMPTY;
  return ACCEPTED;
}

// Walks away from a cell and counts the marks equal to its own, up to the first that differs.
static int count_equal(const Game *game, int cell, int row_step, int column_step) {
  int row = cell / game->columns;
  int column = cell % game->columns;
  Mark mark = game_cell(game, row, column);
  int steps = 1;
  while (game_cell(game, row + steps * row_step, column + steps * column_step) == mark)
    steps++;
  return steps - 1;
}

// How much a cell's number grows with one step.
static int cell_step(const Game *game, Direction direction) {
  return ROW_STEP[direction] * game->columns + COLUMN_STEP[direction];
}

Streak game_streak(const Game *game, Direction direction) {
  if (game->move_count == 0 || (unsigned)direction >= DIRECTIONS)
    return (Streak){NO_CELL, NO_CELL, 0};

  int last = game->moves[game->move_count - 1];
  int behind = count_equal(game, last, -ROW_STEP[direction], -COLUMN_STEP[direction]);
  int ahead = count_equal(game, last, ROW_STEP[direction], COLUMN_STEP[direction]);
  int step = cell_step(game, direction);
  return (Streak){last - behind * step, last + ahead * step, behind + 1 + ahead};
}

bool game_wins_along(const Game *game, Direction direction) {
  int length = game_streak(game, direction).length;
  return game->is_exact ? length == game->run : length >= game->run;
}

Result game_check(const Game *game) {
  // Only the last move can have made a line.
  for (Direction direction = ROW; direction < DIRECTIONS; direction++) {
    if (game_wins_along(game, direction))
      return win_for(player_of_move(game, game->move_count - 1));
  }
  // The draw comes second: the move that fills the board may win.
  if (game->move_count == game->rows * game->columns) return DRAW;
  return IN_PLAY;
}

bool game_wins_with(const Game *game, int cell) {
  for (Direction direction = ROW; direction < DIRECTIONS; direction++) {
    if (!game_wins_along(game, direction)) continue;
    Streak streak = game_streak(game, direction);
    for (int i = 0; i < streak.length; i++)
      if (cell == streak.from + i * cell_step(game, direction)) return true;
  }
  return false;
}
