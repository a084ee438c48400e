#include "lesson.h"

int lesson_whole_line(const Game *game, Direction direction, int cells[MAX_SIDE]) {
  int last = game->moves[game->move_count - 1];
  int count = 0;
  for (int steps = 1 - MAX_SIDE; steps < MAX_SIDE; steps++) {
    int row = last / game->columns + steps * ROW_STEP[direction];
    int column = last % game->columns + steps * COLUMN_STEP[direction];
    if (game_cell(game, row, column) != OUTSIDE) cells[count++] = row * game->columns + column;
  }
  return count;
}
