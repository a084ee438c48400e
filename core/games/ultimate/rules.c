// Ultimate as an entry in the table of games. ultimate.h has the rules themselves.
#include "games/ultimate/rules.h"

enum { MIDDLE_SQUARE = 4 };

static Refusal refusal(const Game *game, int cell) {
  Ultimate ultimate = ultimate_of(game);
  int board = ultimate_move_at(cell).board;
  if (ultimate.closed >> board & 1) return CLOSED_BOARD;
  return ultimate_playable_boards(&ultimate) >> board & 1 ? ACCEPTED : WRONG_BOARD;
}

static Result check(const Game *game) {
  Ultimate ultimate = ultimate_of(game);
  const Result results[] = {
      [GOES_ON] = IN_PLAY,
      [STARTER_WON] = win_for(game->first),
      [SECOND_WON] = win_for(opponent_of(game->first)),
      [TIED] = DRAW,
  };
  return results[ultimate_result(&ultimate)];
}

Result ultimate_board_result(const Game *game, int board) {
  Ultimate ultimate = ultimate_of(game);
  for (int side = 0; side < 2; side++)
    if (ultimate.won[side] >> board & 1) return win_for(mover_of(game, side));
  return ultimate.closed >> board & 1 ? DRAW : IN_PLAY;
}

// The won boards as the marks of a classic game, whose only move is the board played in last.
static Game big_board(const Game *game) {
  Game big;
  game_new(&big, 3, 3, 3, X);
  Ultimate ultimate = ultimate_of(game);
  int side = !ultimate.side;
  if (!has_three(ultimate.won[side])) return big;
  for (int board = 0; board < NINE; board++)
    if (ultimate.won[side] >> board & 1) *mark_in(&big, board) = mover_of(game, side);
  big.moves[big.move_count++] = ultimate_move_at(game->moves[game->move_count - 1]).board;
  return big;
}

static int middle_of(int board) {
  return ultimate_cell_of((UltimateMove){(uint8_t)board, MIDDLE_SQUARE});
}

static Streak winning_line(const Game *game, Direction direction) {
  Game big = big_board(game);
  Streak line = winning_streak(&big, direction);
  return (Streak){middle_of(line.from), middle_of(line.to), line.length};
}

static bool wins_with(const Game *game, int cell) {
  Game big = big_board(game);
  return game_wins_with(&big, ultimate_move_at(cell).board);
}

const Rules ULTIMATE_RULES = {
    .name = "ultimate",
    .rows = NINE,
    .columns = NINE,
    .run = 3,
    .refusal = refusal,
    .apply = add_mark,
    .check = check,
    .winning_line = winning_line,
    .wins_with = wins_with,
};
