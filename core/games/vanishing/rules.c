#include "games/vanishing/rules.h"

#include "games/marks.h"

// game_check would call the ninth move a draw, but here it does not fill the board.
static Result check(const Game *game) {
  Result result = game_check(game);
  if (result == X_WON || result == O_WON) return result;
  return game->move_count == LONGEST_VANISHING_GAME ? DRAW : IN_PLAY;
}

static Refusal move(Game *game, int row, int column) {
  int oldest = vanishing_leaving(game, 0);
  Refusal refusal = marks_move(game, check(game), row, column);
  if (!refusal && oldest != NO_CELL) *mark_in(game, oldest) = EMPTY;
  return refusal;
}

static Refusal undo(Game *game) {
  Refusal refusal = game_undo(game);
  int oldest = vanishing_leaving(game, 0);
  if (oldest != NO_CELL) *mark_in(game, oldest) = player_of_move(game, game->move_count);
  return refusal;
}

static void describe(const Game *game, Json *json) {
  json_numbers(json, "leaving", (int[]){vanishing_leaving(game, 0), vanishing_leaving(game, 1)}, 2);
  json_number(json, "movesLeft", LONGEST_VANISHING_GAME - game->move_count);
}

const Rules VANISHING_RULES = {
    .name = "vanishing",
    .rows = 3,
    .columns = 3,
    .run = 3,
    .move = move,
    .undo = undo,
    .check = check,
    .describe = describe,
    .record_name = "Vanishing",
};
