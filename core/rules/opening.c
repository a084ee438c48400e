#include "rules/opening.h"

#include "notation.h"

enum { TURNS = 8, RUN = 5 };

// The three bits of `turn` say: flip the rows, flip the columns, swap rows with columns.
static void play_turned(Game *game, int cell, unsigned turn) {
  int side = game->rows;
  int down = turn & 1 ? side - 1 - cell / side : cell / side;
  int across = turn & 2 ? side - 1 - cell % side : cell % side;
  game_play(game, turn & 4 ? across * side + down : down * side + across);
}

void opening_play(Game *game, unsigned number) {
  if (game->rows != game->columns || game->run != RUN) return;
  const Opening *first = FAIR_OPENINGS;
  while (first->side && first->side != game->rows)
    first++;
  unsigned count = 0;
  while (first[count].side && first[count].side == game->rows)
    count++;
  if (count == 0) return;

  int cell = NO_CELL;
  for (const char *text = first[number / TURNS % count].moves;
       notation_take_cell(game, &text, &cell) == ACCEPTED;)
    play_turned(game, cell, number % TURNS);
}
