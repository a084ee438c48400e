#include "games/console.h"

#include "games/vanishing/rules.h"
#include "notation.h"

#include <stdio.h>

static void situation(const Game *game, char text[SITUATION_SIZE]) {
  int leaving = vanishing_leaving(game, 0);
  if (leaving == NO_CELL) return;
  snprintf(text, SITUATION_SIZE, "%c's mark on %s goes next.",
           player_of_move(game, game->move_count) == X ? 'X' : 'O',
           notation_name(game, leaving).text);
}

const Console VANISHING_CONSOLE = {
    .rules = "Your fourth mark removes your oldest. Sixty moves without a line is a draw.",
    .ending = "Sixty moves have made no line.",
    .situation = situation,
};
