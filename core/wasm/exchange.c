#include "wasm/exchange.h"

#include <stddef.h>

static char buffer[(1 << 20) + 64]; // room for the longest record

char *EXPORT(page_buffer)(void) {
  return buffer;
}

int EXPORT(page_buffer_size)(void) {
  return sizeof buffer;
}

Question read_question(void) {
  return question_read(buffer);
}

Game classic_game_in(const Question *question) {
  Game game = question->state.game;
  if (question->state.variant != CLASSIC) game_new(&game, MIN_SIDE, MIN_SIDE, MIN_RUN, X);
  return game;
}

Json begin_answer(char bracket) {
  Json json = {buffer, sizeof buffer};
  json_open(&json, NULL, bracket);
  return json;
}

int end_answer(Json *json, char bracket) {
  json_close(json, bracket);
  return json->length;
}

void write_length(Json *json, WinLength length) {
  json_number(json, "moves", length.moves);
  json_bool(json, "isExact", length.is_exact);
}

void write_game(Json *json, const State *state) {
  const Game *game = &state->game;
  json_open(json, "game", '{');
  if (state->variant != CLASSIC) json_word(json, "variant", rules_of(state->variant)->name);
  json_number(json, "rows", game->rows);
  json_number(json, "columns", game->columns);
  json_number(json, "run", game->run);
  json_number(json, "first", game->first);
  json_numbers(json, "moves", game->moves, game->move_count);
  json_close(json, '}');
}

void write_winning(Json *json, const State *state) {
  const Game *game = &state->game;
  json_open(json, "winning", '[');
  for (int cell = 0; cell < game_cell_count(game); cell++)
    if (rules_of(state->variant)->wins_with(game, cell)) json_number(json, NULL, cell);
  json_close(json, ']');
}

void write_flagged(Json *json, const char *key, const bool flags[MAX_CELLS]) {
  json_open(json, key, '[');
  for (int cell = 0; cell < MAX_CELLS; cell++)
    if (flags[cell]) json_number(json, NULL, cell);
  json_close(json, ']');
}
