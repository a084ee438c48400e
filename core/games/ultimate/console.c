#include "games/console.h"

#include "games/ultimate/rules.h"
#include "notation.h"

#include <stdio.h>

static Mark owner(const Game *game, int cell) {
  Result result = ultimate_board_result(game, ultimate_move_at(cell).board);
  if (result == X_WON) return X;
  return result == O_WON ? O : EMPTY;
}

static void situation(const Game *game, char text[SITUATION_SIZE]) {
  uint8_t board = ultimate_of(game).target;
  if (board == ANY_BOARD)
    snprintf(text, SITUATION_SIZE, "Play in any open board.");
  else
    snprintf(text, SITUATION_SIZE, "Play in the board from %s to %s.",
             notation_name(game, ultimate_cell_of((UltimateMove){board, 0})).text,
             notation_name(game, ultimate_cell_of((UltimateMove){board, NINE - 1})).text);
}

const Console ULTIMATE_CONSOLE = {
    .rules = "The cell that you take sends the other player to that small board, or anywhere\n"
             "if it is won or full. Three boards in a line win; failing that, more boards do.",
    .goal = "win 3 boards in a line",
    .ending = "No move is left, so the count of boards decides.",
    .block = 3,
    .owner = owner,
    .situation = situation,
};
