// The public exports of engine.wasm: integers in, an integer out, and one game between the calls.
// core/README.md is their reference.
#include "player.h"
#include "players/engine.h"
#include "wasm/export.h"

static State state;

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

int EXPORT(ttt_think)(int level, int seed) {
  return engine_move_at(&state, step_of_level(level), (unsigned)seed);
}

int EXPORT(ttt_think_at)(int step, int seed) {
  return engine_move_at(&state, step, (unsigned)seed);
}

int EXPORT(ttt_solve)(int max_nodes) {
  Budget budget = {.limit = max_nodes};
  return engine_solve(&state, &budget);
}
