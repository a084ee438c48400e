// The public exports that need only the rules: integers in, an integer out, and one game between
// the calls. They are in both modules. core/docs/wasm.md is their reference.
#include "wasm/export.h"
#include "wasm/held.h"

static State state;

const State *held_state(void) {
  return &state;
}

// A program may call anything before ttt_new. _initialize runs this.
__attribute__((constructor)) static void start(void) {
  state_new(&state, CLASSIC, MIN_SIDE, MIN_SIDE, MIN_RUN, X);
}

int EXPORT(ttt_new)(int rows, int columns, int run, int first) {
  return state_new(&state, CLASSIC, rows, columns, run, first);
}

int EXPORT(ttt_new_variant)(int variant, int rows, int columns, int run, int first) {
  return state_new(&state, variant, rows, columns, run, first);
}

int EXPORT(ttt_legal)(int row, int column) {
  State trial = state;
  return state_move(&trial, row, column) == ACCEPTED;
}

int EXPORT(ttt_move)(int row, int column) {
  return state_move(&state, row, column);
}

int EXPORT(ttt_check)(void) {
  return state_check(&state);
}

int EXPORT(ttt_turn)(void) {
  return state_turn(&state);
}

int EXPORT(ttt_cell)(int row, int column) {
  return game_cell(&state.game, row, column);
}

int EXPORT(ttt_undo)(void) {
  return state_undo(&state);
}
