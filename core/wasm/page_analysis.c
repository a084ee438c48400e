// The analysis board's questions. exchange.h says how they are asked.
#include "coach/analysis.h"
#include "wasm/codes.h"
#include "wasm/exchange.h"

#include <stddef.h>

static void write_variation(Json *json, const Variation *variation) {
  json_open(json, NULL, '{');
  json_word(json, "value", VALUE_NAMES[variation->value]);
  json_number(json, "score", variation->score);
  write_length(json, variation->length);
  json_numbers(json, "cells", variation->cells, variation->count);
  json_close(json, '}');
}

int EXPORT(page_analyse)(int nodes) {
  Analysis analysis;
  analysis_of(held_state(), nodes, &analysis);
  Json json = begin_answer('{');
  json_number(&json, "depth", analysis.depth);
  json_open(&json, "variations", '[');
  for (int i = 0; i < analysis.count; i++)
    write_variation(&json, &analysis.variations[i]);
  json_close(&json, ']');
  json_open(&json, "worths", '[');
  for (int cell = 0; cell < game_cell_count(&held_state()->game); cell++) {
    json_open(&json, NULL, '{');
    json_word(&json, "value", VALUE_NAMES[analysis.worths[cell].value]);
    json_number(&json, "marks", analysis.worths[cell].marks);
    json_close(&json, '}');
  }
  json_close(&json, ']');
  return end_answer(&json, '}');
}

// The held game has no moves yet. The text has a digit for each cell's mark.
int EXPORT(page_set_up)(int turn) {
  State state = *held_state();
  const Engine *engine = engine_of(&state);
  if (!engine->set_up || state.game.move_count > 0) return WRONG_GAME;
  const char *digits = exchange_text();
  Mark marks[MAX_CELLS] = {EMPTY};
  for (int cell = 0; cell < MAX_CELLS && digits[cell]; cell++)
    if (digits[cell] == '1' || digits[cell] == '2') marks[cell] = (Mark)(digits[cell] - '0');
  Impossibility why = engine->set_up(&state.game, marks, turn == O ? O : X);
  Json json = begin_answer('{');
  json_word(&json, "refusal", IMPOSSIBILITY_NAMES[why]);
  write_game(&json, &state);
  return end_answer(&json, '}');
}
