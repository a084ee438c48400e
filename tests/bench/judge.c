// The native side of reviews.js. Usage: judge NODES BOARD CELL... Prints the result of that
// position under best play, or 0 if so many nodes do not prove one. X starts, and BOARD is as in a
// link.
#include "games/engine.h"

#include <stdio.h>
#include <stdlib.h>

static int number_in(const char *text) {
  return (int)strtol(text, NULL, 10);
}

int main(int argc, char **argv) {
  Settings board;
  State state;
  if (argc < 3 || rules_read_settings(argv[2], &board) != ACCEPTED) return 2;
  if (state_new(&state, (int)board.variant, board.rows, board.columns, board.run, X)) return 2;
  for (int i = 3; i < argc; i++)
    if (state_play(&state, number_in(argv[i])) != ACCEPTED) return 2;
  Budget budget = engine_of(&state)->budget(&state, number_in(argv[1]));
  printf("%d\n", engine_solve(&state, &budget));
  return 0;
}
