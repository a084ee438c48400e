// The bridge between the page and the rules. Only numbers cross it.
#include "game.h"

// JavaScript may call a function that is marked with this.
#define EXPORT(name) __attribute__((export_name(#name))) name

// The game lives here, in the module's memory, from one call to the next.
static Game game;

// Starts a game, and returns the length of the board's side.
int EXPORT(start)(void) {
  int side = 3;
  int run = 3; // How many in a row win.
  game_new(&game, side, side, run, X);
  return side;
}

// Returns 0 if the move was made, and otherwise the reason why not. &game is the game's address.
int EXPORT(move)(int row, int column) {
  return game_move(&game, row, column);
}

// Returns 0 while the game goes on, 1 if X has won, 2 if O has won, and 3 for a draw.
int EXPORT(check)(void) {
  return game_check(&game);
}

// These two return 0 for nobody, 1 for X and 2 for O.
int EXPORT(cell)(int row, int column) {
  return game_cell(&game, row, column);
}

int EXPORT(turn)(void) {
  return game_turn(&game);
}
