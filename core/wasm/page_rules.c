// The page's questions that the rules can answer alone. exchange.h says how they are asked. They
// are also linked into rules.wasm, which is small enough for the first screen to wait for it.
#include "records/record.h"
#include "wasm/codes.h"
#include "wasm/exchange.h"

// Lists the games in the order of their variant numbers.
int EXPORT(page_games)(void) {
  Json json = begin_answer('[');
  for (Variant variant = 0; variant < VARIANTS; variant++) {
    json_open(&json, NULL, '{');
    json_word(&json, "name", rules_of(variant)->name);
    json_word(&json, "exampleSize", rules_example_size(rules_of(variant)));
    json_close(&json, '}');
  }
  return end_answer(&json, ']');
}

// Gives what ttt_turn and ttt_check do not: the name of a refusal, and who made each move.
int EXPORT(page_outcome)(int refusal) {
  const State *state = held_state();
  Json json = begin_answer('{');
  json_word(&json, "refusal", refusal_name(state->variant, refusal));
  json_open(&json, "movers", '[');
  for (int move = 0; move < state->game.move_count; move++)
    json_number(&json, NULL, player_of_move(&state->game, move));
  json_close(&json, ']');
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
    Streak line = state_winning_line(state, direction);
    if (line.length > 0) json_numbers(json, NULL, (int[]){line.from, line.to}, 2);
  }
  json_close(json, ']');
}

int EXPORT(page_position)(void) {
  const State *state = held_state();
  const Rules *rules = rules_of(state->variant);
  int legal[MAX_CELLS];
  Json json = begin_answer('{');
  write_variant(&json, state->variant);
  write_board(&json, &state->game);
  json_numbers(&json, "legal", legal, state_list_moves(state, legal));
  write_winning(&json, state);
  write_strikes(&json, state);
  json_bool(&json, "isSmall", is_small(&state->game));
  if (rules->describe) rules->describe(&state->game, &json);
  return end_answer(&json, '}');
}

int EXPORT(page_opening)(int number) {
  Game game = held_state()->game;
  opening_play(rules_of(held_state()->variant)->openings, &game, (unsigned)number);
  Json json = begin_answer('{');
  json_numbers(&json, "cells", game.moves, game.move_count);
  return end_answer(&json, '}');
}

int EXPORT(page_read_cell)(void) {
  const State *state = held_state();
  int cell = NO_CELL;
  Refusal refusal = notation_read_cell(&state->game, exchange_text(), &cell);
  if (!refusal) refusal = state_refusal(state, cell);
  Json json = begin_answer('{');
  json_word(&json, "refusal", refusal_name(state->variant, refusal));
  json_number(&json, "cell", cell);
  return end_answer(&json, '}');
}

int EXPORT(page_read_board)(void) {
  Settings settings;
  Refusal refusal = rules_read_settings(exchange_text(), &settings);
  Json json = begin_answer('{');
  json_word(&json, "refusal", REFUSAL_NAMES[refusal]);
  write_variant(&json, settings.variant);
  json_number(&json, "rows", settings.rows);
  json_number(&json, "columns", settings.columns);
  json_number(&json, "usualRun", settings.run);
  return end_answer(&json, '}');
}
