// How the page's own exports are called. Only numbers can be passed to wasm, so text and answers go
// through one buffer:
//
//   1. JavaScript replays the game in question, with ttt_new_variant and ttt_move.
//   2. It writes any texts into the buffer, each ended by a 0.
//   3. It calls a page_ export, which writes its answer over the texts, as JSON, and returns the
//      length.
//   4. JavaScript parses that many bytes.
//
// A page_ export never changes the held game. The engines' tables also last between calls, but only
// page_think_slice builds on them: it goes on with the search that the last call left unfinished.
#ifndef WASM_EXCHANGE_H
#define WASM_EXCHANGE_H

#include "base/json.h"
#include "wasm/export.h"
#include "wasm/held.h"

#include <stddef.h>

// An export returns this in place of a length when it has no answer for the held game.
enum { WRONG_GAME = 0 };

// The first text in the buffer, and the one after a text. Past the buffer's end they are blank.
const char *exchange_text(void);
const char *exchange_next_text(const char *text);

// The texts are lost once the answer has begun. end_answer returns its length.
Json begin_answer(char bracket);
int end_answer(Json *json, char bracket);

// Writes the game's name as `variant`, unless that is blank.
void write_variant(Json *json, Variant variant);

// Writes the settings and the moves as `game`.
void write_game(Json *json, const State *state);

// Writes the cells of the winning lines as `winning`.
void write_winning(Json *json, const State *state);

// Writes a list of the cells that are flagged.
void write_flagged(Json *json, const char *key, const bool flags[MAX_CELLS]);

// For the lesson. Returns NULL if another game is held.
static inline const Game *held_classic_game(void) {
  return held_state()->variant == CLASSIC ? &held_state()->game : NULL;
}

#endif
