// The native side of bench.js. Usage: solve ROWS COLUMNS RUN. Prints the nodes and milliseconds.
#include "solver.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static int nodes_to_solve(const Game *game) {
  Budget budget = {.limit = INT_MAX};
  solver_solve(game, &budget);
  return budget.spent;
}

int main(int argc, char **argv) {
  int numbers[3] = {0};
  for (int i = 0; i < 3 && i + 1 < argc; i++)
    numbers[i] = (int)strtol(argv[i + 1], NULL, 10);
  Game game;
  if (game_new(&game, numbers[0], numbers[1], numbers[2], X) != ACCEPTED) return 2;
  int nodes = nodes_to_solve(&game); // as for wasm, the first run only warms up
  int runs = 0;
  clock_t start = clock();
  for (; clock() - start < CLOCKS_PER_SEC / 2; runs++)
    nodes_to_solve(&game);
  printf("%d %f\n", nodes, 1e3 * (double)(clock() - start) / CLOCKS_PER_SEC / runs);
  return 0;
}
