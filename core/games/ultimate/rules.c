// Ultimate's descriptor. The rules themselves are in rules.h, where the search can inline them.
#include "games/ultimate/rules.h"

#include "games/marks.h"

enum { MIDDLE_SQUARE = 4 };

static Result result_of(const Ultimate *ultimate, Mark first) {
  const Result results[] = {
      [GOES_ON] = IN_PLAY,
      [STARTER_WON] = win_for(first),
      [SECOND_WON] = win_for(opponent_of(first)),
      [TIED] = DRAW,
  };
  return results[ultimate_result(ultimate)];
}

static Result check(const Game *game) {
  Ultimate ultimate = ultimate_of(game);
  return result_of(&ultimate, game->first);
}

static Refusal move(Game *game, int row, int column) {
  Ultimate ultimate = ultimate_of(game);
  Result result = result_of(&ultimate, game->first);
  if (result == IN_PLAY && game_cell(game, row, column) == EMPTY) {
    int board = ultimate_move_at(row * NINE + column).board;
    if (ultimate.closed >> board & 1) return CLOSED_BOARD;
    if (!(ultimate_playable_boards(&ultimate) >> board & 1)) return WRONG_BOARD;
  }
  return marks_move(game, result, row, column);
}

Result ultimate_board_result(const Game *game, int board) {
  Ultimate ultimate = ultimate_of(game);
  for (int side = 0; side < 2; side++)
    if (ultimate.won[side] >> board & 1) return win_for(player_of_move(game, side));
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
    if (ultimate.won[side] >> board & 1) *mark_in(&big, board) = player_of_move(game, side);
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

// Adds the result of each small board. For each cell it adds the board that holds it, and the board
// that it would send the other player to, which is -1 for any.
static void describe(const Game *game, Json *json) {
  Ultimate ultimate = ultimate_of(game);
  int results[NINE];
  int homes[ULTIMATE_CELLS];
  int targets[ULTIMATE_CELLS];
  for (int board = 0; board < NINE; board++)
    results[board] = ultimate_board_result(game, board);
  for (int cell = 0; cell < ULTIMATE_CELLS; cell++) {
    Ultimate next = ultimate;
    homes[cell] = ultimate_move_at(cell).board;
    ultimate_play(&next, ultimate_move_at(cell));
    targets[cell] = next.target == ANY_BOARD ? -1 : next.target;
  }
  json_open(json, "boards", '{');
  json_numbers(json, "results", results, NINE);
  json_number(json, "target", ultimate.target == ANY_BOARD ? -1 : ultimate.target);
  json_numbers(json, "homes", homes, ULTIMATE_CELLS);
  json_numbers(json, "targets", targets, ULTIMATE_CELLS);
  json_close(json, '}');
}

static const OwnCode REFUSALS[] = {
    {WRONG_BOARD, "wrongBoard", "that cell is in the wrong board"},
    {CLOSED_BOARD, "closedBoard", "that board is already won"},
    {0},
};

const Rules ULTIMATE_RULES = {
    .name = "ultimate",
    .rows = NINE,
    .columns = NINE,
    .run = 3,
    .move = move,
    .check = check,
    .refusals = REFUSALS,
    .winning_line = winning_line,
    .wins_with = wins_with,
    .describe = describe,
    .record_name = "Ultimate",
};
