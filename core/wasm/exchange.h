// How the page's own exports are called. Only numbers can be passed to wasm, so all else goes
// through one buffer:
//
//   1. JavaScript writes a question (see question.h) into the buffer, and ends it with a 0.
//   2. It calls an export, which writes its answer over the question, as JSON, and returns the
//      length.
//   3. JavaScript parses that many bytes.
//
// Each question brings its whole game, so nothing is remembered between calls.
#ifndef EXCHANGE_H
#define EXCHANGE_H

#include "base/json.h"
#include "coach/forced_win.h"
#include "wasm/export.h"
#include "wasm/question.h"

Question read_question(void);

// For what only the classic game has. Any other gives an empty 3x3 board.
Game classic_game_in(const Question *question);

// The question's text is lost from here on.
Json begin_answer(char bracket);
int end_answer(Json *json, char bracket);

void write_game(Json *json, const State *state);
void write_length(Json *json, WinLength length);

// The cells of the winning lines, if there are any.
void write_winning(Json *json, const State *state);

// As a list of the cells that are flagged.
void write_flagged(Json *json, const char *key, const bool flags[MAX_CELLS]);

#endif
