// The public exports of engine.wasm: integers in, an integer out, and one game between the calls.
// core/README.md is their reference.
#include "player.h"
#include "solver.h"
#include "wasm/export.h"

static Game game;

// A program may call anything before ttt_new. _initialize runs this.
__attribute__((constructor)) static void start(void) {
  game_new(&game, MIN_SIDE, MIN_SIDE, MIN_RUN, X);
}

int EXPORT(ttt_new)(int rows, int columns, int run, int first) {
  return game_new(&game, rows, columns, run, first);
}

int EXPORT(ttt_move)(int row, int column) {
  return game_move(&game, row, column);
}

int EXPORT(ttt_check)(void) {
  return game_check(&game);
}

int EXPORT(ttt_turn)(void) {
  return game_turn(&game);
}

int EXPORT(ttt_cell)(int row, int column) {
  return game_cell(&game, row, column);
}

int EXPORT(ttt_undo)(void) {
  return game_undo(&game);
}

int EXPORT(ttt_think)(int level, int seed) {
  return player_move(&game, level, (unsigned)seed);
}

int EXPORT(ttt_think_at)(int step, int seed) {
  return player_move_at(&game, step, (unsigned)seed);
}

int EXPORT(ttt_solve)(int max_nodes) {
  Budget budget = {.limit = max_nodes};
  return solver_solve(&game, &budget);
}
