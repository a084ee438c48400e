#include "puzzles/collection.h"

#include "base/bits.h"
#include "notation.h"

void collection_read(const Puzzle *puzzle, int symmetry, Game *game) {
  int rows = 0;
  int columns = 0;
  notation_read_board(puzzle->board, &rows, &columns);
  game_new(game, rows, columns, puzzle->run, X);
  int cells[MAX_CELLS];
  int count = 0;
  for (const char *text = puzzle->moves;
       notation_take_cell(game, &text, &cells[count]) == ACCEPTED;)
    count++;

  game->first = count % 2 ? O : X;
  for (int i = 0; i < count; i++)
    game_play(game, turned_cell(cells[i], rows, symmetry));
}

Idea collection_rung(int number, Game *game) {
  if (number < 1 || number > COLLECTION_RUNGS) return IDEAS;
  collection_read(&COLLECTION_LADDER[number - 1].puzzle, 0, game);
  return COLLECTION_LADDER[number - 1].chapter;
}

int collection_daily(int day, int edition, Game *game) {
  enum { CYCLE = WEEKDAYS * WEEKS * SYMMETRIES, THURSDAY = 3 }; // 1970 began on a Thursday.
  int since_monday = (day % CYCLE + CYCLE + THURSDAY) % CYCLE;
  int week = since_monday / WEEKDAYS;
  const Puzzle *puzzle = &COLLECTION_DAILIES[edition][since_monday % WEEKDAYS][week % WEEKS];
  collection_read(puzzle, week / WEEKS, game);
  return puzzle->length;
}
