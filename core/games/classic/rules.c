// The classic game is game.c, so its descriptor replaces none of the functions there.
#include "games/classic/rules.h"

#include <stddef.h>

static const char *const DIRECTION_NAMES[] = {
    [ROW] = "row",
    [COLUMN] = "column",
    [DIAGONAL] = "diagonal",
    [ANTIDIAGONAL] = "antidiagonal",
};

// Lists the cells in line with the last move, from one edge of the board to the other.
static int list_whole_line(const Game *game, Direction direction, int cells[MAX_SIDE]) {
  int last = game->moves[game->move_count - 1];
  int count = 0;
  for (int steps = 1 - MAX_SIDE; steps < MAX_SIDE; steps++) {
    int row = last / game->columns + steps * ROW_STEP[direction];
    int column = last % game->columns + steps * COLUMN_STEP[direction];
    if (game_cell(game, row, column) != OUTSIDE) cells[count++] = row * game->columns + column;
  }
  return count;
}

static void write_line(Json *json, const Game *game, Direction direction) {
  Streak streak = game_streak(game, direction);
  int cells[MAX_SIDE];
  int count = list_whole_line(game, direction, cells);
  json_open(json, NULL, '{');
  json_word(json, "direction", DIRECTION_NAMES[direction]);
  json_number(json, "from", streak.from);
  json_number(json, "to", streak.to);
  json_number(json, "length", streak.length);
  json_bool(json, "wins", game_wins_along(game, direction));
  json_numbers(json, "cells", cells, count);
  json_close(json, '}');
}

void classic_describe(const Game *game, Json *json) {
  json_open(json, "lines", '[');
  for (Direction direction = ROW; direction < DIRECTIONS && game->move_count > 0; direction++)
    write_line(json, game, direction);
  json_close(json, ']');
}

const Rules CLASSIC_RULES = {
    .name = "",
    .describe = classic_describe,
    .openings = CLASSIC_OPENINGS,
    .record_name = "Freestyle",
    // Fastgame is Gomocup's quick tournament under this rule.
    .record_aliases = {"freestyle gomoku", "freestyle", "free-style", "free", "gomoku",
                       "five or more", "fastgame", "0"},
    // Clubs seldom name their rule, but a game that goes on past six in a row shows it.
    .rule_if_played_on = "Standard",
};
