// The page's questions that the rules can answer alone. exchange.h says how they are asked. They
// are also linked into rules.wasm, which is small enough for the first screen to wait for it.
#include "games/opening.h"
#include "games/ultimate/rules.h"
#include "games/vanishing/rules.h"
#include "records/record.h"
#include "wasm/codes.h"
#include "wasm/exchange.h"

#include <stddef.h>

static void write_outcome(Json *json, const Question *question) {
  const State *state = &question->state;
  json_word(json, "refusal", REFUSAL_NAMES[question->refusal]);
  json_number(json, "turn", state_turn(state));
  json_number(json, "result", state_check(state));
  json_open(json, "movers", '[');
  for (int move = 0; move < state->game.move_count; move++)
    json_number(json, NULL, mover_of(&state->game, move));
  json_close(json, ']');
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

static void write_strikes(Json *json, const State *state) {
  json_open(json, "strikes", '[');
  for (Direction direction = ROW; direction < DIRECTIONS; direction++) {
    Streak line = rules_of(state->variant)->winning_line(&state->game, direction);
    if (line.length > 0) json_numbers(json, NULL, (int[]){line.from, line.to}, 2);
  }
  json_close(json, ']');
}

static void write_vanishing(Json *json, const Game *game) {
  json_numbers(json, "leaving", (int[]){vanishing_leaving(game, 0), vanishing_leaving(game, 1)}, 2);
  json_number(json, "movesLeft", LONGEST_VANISHING_GAME - game->move_count);
}

// The result of each small board; and by cell, its board and the one that it would send the other
// player to, which is -1 for any.
static void write_ultimate(Json *json, const Game *game) {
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

static void write_classic(Json *json, const Game *game) {
  json_open(json, "lines", '[');
  for (Direction direction = ROW; direction < DIRECTIONS && game->move_count > 0; direction++)
    write_line(json, game, direction);
  json_close(json, ']');
}

int EXPORT(page_position)(void) {
  static void (*const WRITE_OWN[VARIANTS])(Json *, const Game *) = {
      [CLASSIC] = write_classic,
      [VANISHING] = write_vanishing,
      [ULTIMATE] = write_ultimate,
      [EXACTLY_FIVE] = write_classic,
  };
  Question question = read_question();
  const State *state = &question.state;
  int legal[MAX_CELLS];
  Json json = begin_answer('{');
  write_outcome(&json, &question);
  if (state->variant != CLASSIC) json_word(&json, "variant", rules_of(state->variant)->name);
  write_board(&json, &state->game);
  json_numbers(&json, "legal", legal, state_list_moves(state, legal));
  write_winning(&json, state);
  write_strikes(&json, state);
  json_bool(&json, "isSmall", is_small(&state->game));
  WRITE_OWN[state->variant](&json, &state->game);
  return end_answer(&json, '}');
}

int EXPORT(page_opening)(int number) {
  Game game = read_question().state.game;
  opening_play(&game, (unsigned)number);
  Json json = begin_answer('{');
  json_numbers(&json, "cells", game.moves, game.move_count);
  return end_answer(&json, '}');
}

int EXPORT(page_read_cell)(void) {
  Question question = read_question();
  int cell = NO_CELL;
  Refusal refusal = notation_read_cell(&question.state.game, question.text, &cell);
  if (!refusal) refusal = state_refusal(&question.state, cell);
  Json json = begin_answer('{');
  json_word(&json, "refusal", REFUSAL_NAMES[refusal]);
  json_number(&json, "cell", cell);
  return end_answer(&json, '}');
}

int EXPORT(page_read_board)(void) {
  Settings settings;
  Refusal refusal = settings_read(read_question().text, &settings);
  Json json = begin_answer('{');
  json_word(&json, "refusal", REFUSAL_NAMES[refusal]);
  if (settings.variant != CLASSIC) json_word(&json, "variant", rules_of(settings.variant)->name);
  json_number(&json, "rows", settings.rows);
  json_number(&json, "columns", settings.columns);
  json_number(&json, "usualRun", settings.run);
  return end_answer(&json, '}');
}
