#include "games/console.h"
#include "games/renju/rules.h"
#include "notation.h"

#include <stdio.h>
#include <string.h>

// Names as many of the forbidden cells as fit.
static void situation(const Game *game, char text[SITUATION_SIZE]) {
  for (int cell = 0; game_turn(game) == X && cell < game_cell_count(game); cell++) {
    if (!game_is_empty(game, cell) || !renju_forbids(game, cell)) continue;
    size_t length = strlen(text);
    if (length + sizeof " o14" > SITUATION_SIZE) return;
    snprintf(text + length, SITUATION_SIZE - length, "%s %s",
             length ? "" : "Forbidden to X:", notation_name(game, cell).text);
  }
}

const Console RENJU_CONSOLE = {
    .rules =
        "X starts, and may not make two threes, two fours, or six in a row, except with a five.",
    .ending = "X has no legal move.",
    .situation = situation,
};
