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
  State state = read_question().state;
  Analysis analysis;
  analysis_of(&state, nodes, &analysis);
  Json json = begin_answer('{');
  json_number(&json, "depth", analysis.depth);
  json_open(&json, "variations", '[');
  for (int i = 0; i < analysis.count; i++)
    write_variation(&json, &analysis.variations[i]);
  json_close(&json, ']');
  json_open(&json, "worths", '[');
  for (int cell = 0; cell < game_cell_count(&state.game); cell++) {
    json_open(&json, NULL, '{');
    json_word(&json, "value", VALUE_NAMES[analysis.worths[cell].value]);
    json_number(&json, "marks", analysis.worths[cell].marks);
    json_close(&json, '}');
  }
  json_close(&json, ']');
  return end_answer(&json, '}');
}

// The question's game has no moves, and its text has a digit for each cell's mark.
int EXPORT(page_set_up)(int turn) {
  Question question = read_question();
  State *state = &question.state;
  Mark marks[MAX_CELLS] = {EMPTY};
  for (int cell = 0; cell < MAX_CELLS && question.text[cell]; cell++)
    if (question.text[cell] == '1' || question.text[cell] == '2')
      marks[cell] = (Mark)(question.text[cell] - '0');
  Impossibility why = IS_POSSIBLE;
  if (is_k_in_a_row(state)) why = set_up_in_turn(&state->game, marks, turn == O ? O : X);
  Json json = begin_answer('{');
  json_word(&json, "refusal", IMPOSSIBILITY_NAMES[why]);
  write_game(&json, state);
  return end_answer(&json, '}');
}
