#include "wasm/exchange.h"

#include <string.h>

// It has room for the longest record. No answer reaches the last byte, so every text has an end.
static char buffer[(1 << 20) + 64];

char *EXPORT(page_buffer)(void) {
  return buffer;
}

int EXPORT(page_buffer_size)(void) {
  return sizeof buffer;
}

const char *exchange_text(void) {
  return buffer;
}

const char *exchange_next_text(const char *text) {
  const char *end = text + strlen(text);
  return end < buffer + sizeof buffer - 1 ? end + 1 : end;
}

Json begin_answer(char bracket) {
  Json json = {buffer, sizeof buffer - 1};
  json_open(&json, NULL, bracket);
  return json;
}

int end_answer(Json *json, char bracket) {
  json_close(json, bracket);
  return json->length;
}

void write_variant(Json *json, Variant variant) {
  const char *name = rules_of(variant)->name;
  if (*name) json_word(json, "variant", name);
}

void write_game(Json *json, const State *state) {
  const Game *game = &state->game;
  json_open(json, "game", '{');
  write_variant(json, state->variant);
  json_number(json, "rows", game->rows);
  json_number(json, "columns", game->columns);
  json_number(json, "run", game->run);
  json_number(json, "first", game->first);
  json_numbers(json, "moves", game->moves, game->move_count);
  json_close(json, '}');
}

void write_winning(Json *json, const State *state) {
  json_open(json, "winning", '[');
  for (int cell = 0; cell < game_cell_count(&state->game); cell++)
    if (state_wins_with(state, cell)) json_number(json, NULL, cell);
  json_close(json, ']');
}

void write_flagged(Json *json, const char *key, const bool flags[MAX_CELLS]) {
  json_open(json, key, '[');
  for (int cell = 0; cell < MAX_CELLS; cell++)
    if (flags[cell]) json_number(json, NULL, cell);
  json_close(json, ']');
}
