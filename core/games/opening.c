#include "games/opening.h"

#include "base/bits.h"
#include "notation.h"

enum { TURNS = 8, RUN = 5 };

void opening_play(Game *game, unsigned number) {
  if (game->rows != game->columns || game->run != RUN) return;
  const Opening *first = OPENING_BOOK;
  while (first->side && first->side != game->rows)
    first++;
  unsigned count = 0;
  while (first[count].side && first[count].side == game->rows)
    count++;
  if (count == 0) return;

  int cell = NO_CELL;
  for (const char *text = first[number / TURNS % count].moves;
       notation_take_cell(game, &text, &cell) == ACCEPTED;)
    game_play(game, turned_cell(cell, game->rows, (int)(number % TURNS)));
}
