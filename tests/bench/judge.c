// The native side of reviews.js. Usage: judge NODES FIRST CELL... Prints the result of that
// position on 15x15 under best play, or 0 if so many nodes do not prove one.
#include "solver.h"

#include <stdio.h>
#include <stdlib.h>

static int number_in(const char *text) {
  return (int)strtol(text, NULL, 10);
}

int main(int argc, char **argv) {
  Game game;
  if (argc < 3 || game_new(&game, 15, 15, 5, (Mark)number_in(argv[2])) != ACCEPTED) return 2;
  for (int i = 3; i < argc; i++)
    if (game_play(&game, number_in(argv[i])) != ACCEPTED) return 2;
  Budget budget = {.limit = number_in(argv[1])};
  printf("%d\n", solver_solve(&game, &budget));
  return 0;
}
