#include "games/opening.h"

#include "base/bits.h"
#include "notation.h"

enum { RUN = 5 };

void opening_play(const Opening *book, Game *game, unsigned number) {
  if (!book || game->rows != game->columns || game->run != RUN) return;
  const Opening *first = book;
  while (first->side && first->side != game->rows)
    first++;
  unsigned count = 0;
  while (first[count].side && first[count].side == game->rows)
    count++;
  if (count == 0) return;

  int cell = NO_CELL;
  for (const char *text = first[number / SYMMETRIES % count].moves;
       notation_take_cell(game, &text, &cell) == ACCEPTED;)
    game_play(game, turned_cell(cell, game->rows, (int)(number % SYMMETRIES)));
}
