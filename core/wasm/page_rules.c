// The page's questions that the rules can answer alone. exchange.h says how they are asked. They
// are also linked into rules.wasm, which is small enough for the first screen to wait for it.
#include "records/record.h"
#include "wasm/codes.h"
#include "wasm/exchange.h"

#include <stddef.h>

static void write_movers(Json *json, const Game *game) {
  int movers[MAX_CELLS];
  Game earlier = *game;
  while (game_undo(&earlier) == ACCEPTED)
    movers[earlier.move_count] = game_turn(&earlier);
  json_numbers(json, "movers", movers, game->move_count);
}

static void write_outcome(Json *json, const Question *question) {
  json_word(json, "refusal", REFUSAL_NAMES[question->refusal]);
  json_number(json, "turn", game_turn(&question->game));
  json_number(json, "result", game_check(&question->game));
  write_movers(json, &question->game);
}

int EXPORT(page_replay)(void) {
  Question question = read_question();
  Json json = begin_answer('{');
  write_outcome(&json, &question);
  return end_answer(&json, '}');
}

static void write_board(Json *json, const Game *game) {
  json_number(json, "rows", game->rows);
  json_number(json, "columns", game->columns);
  json_number(json, "run", game->run);
  json_open(json, "marks", '[');
  for (int row = 0; row < game->rows; row++) {
    for (int column = 0; column < game->columns; column++)
      json_number(json, NULL, game_cell(game, row, column));
  }
  json_close(json, ']');
  json_open(json, "names", '[');
  for (int cell = 0; cell < game_cell_count(game); cell++)
    json_word(json, NULL, notation_name(game, cell).text);
  json_close(json, ']');
  json_open(json, "clubNames", '[');
  for (int cell = 0; cell < game_cell_count(game); cell++)
    json_word(json, NULL, record_club_name(game, cell).text);
  json_close(json, ']');
}

static void write_legal(Json *json, const Game *game) {
  Game trial = *game;
  json_open(json, "legal", '[');
  for (int cell = 0; cell < game_cell_count(game); cell++) {
    if (game_play(&trial, cell) != ACCEPTED) continue;
    game_undo(&trial);
    json_number(json, NULL, cell);
  }
  json_close(json, ']');
}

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

int EXPORT(page_position)(void) {
  Question question = read_question();
  const Game *game = &question.game;
  Json json = begin_answer('{');
  write_outcome(&json, &question);
  write_board(&json, game);
  write_legal(&json, game);
  write_winning(&json, game);
  json_bool(&json, "isSmall", is_small(game));
  json_open(&json, "lines", '[');
  for (Direction direction = ROW; direction < DIRECTIONS && game->move_count > 0; direction++)
    write_line(&json, game, direction);
  json_close(&json, ']');
  return end_answer(&json, '}');
}

int EXPORT(page_read_cell)(void) {
  Question question = read_question();
  int cell = NO_CELL;
  Refusal refusal = notation_read_cell(&question.game, question.text, &cell);
  if (!refusal) refusal = game_play(&question.game, cell);
  Json json = begin_answer('{');
  json_word(&json, "refusal", REFUSAL_NAMES[refusal]);
  json_number(&json, "cell", cell);
  return end_answer(&json, '}');
}

int EXPORT(page_read_board)(void) {
  int rows = 0;
  int columns = 0;
  Refusal refusal = notation_read_board(read_question().text, &rows, &columns);
  Json json = begin_answer('{');
  json_word(&json, "refusal", REFUSAL_NAMES[refusal]);
  json_number(&json, "rows", rows);
  json_number(&json, "columns", columns);
  json_number(&json, "usualRun", notation_usual_run(rows, columns));
  return end_answer(&json, '}');
}
