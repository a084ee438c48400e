#include "games/vanishing/rules.h"

static void apply(Game *game, int cell) {
  int oldest = vanishing_leaving(game, 0);
  if (oldest != NO_CELL) *mark_in(game, oldest) = EMPTY;
  add_mark(game, cell);
}

static Result check(const Game *game) {
  for (Direction direction = ROW; direction < DIRECTIONS; direction++)
    if (game_wins_along(game, direction)) return win_for(mover_of(game, game->move_count - 1));
  return game->move_count == LONGEST_VANISHING_GAME ? DRAW : IN_PLAY;
}

const Rules VANISHING_RULES = {
    .name = "vanishing",
    .rows = 3,
    .columns = 3,
    .run = 3,
    .apply = apply,
    .check = check,
    .winning_line = winning_streak,
    .wins_with = game_wins_with,
};
