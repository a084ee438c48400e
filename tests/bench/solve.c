// The native side of bench.js. Usage: solve ROWS COLUMNS RUN. Prints the nodes and milliseconds.
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int ttt_new(int rows, int columns, int run, int first), ttt_solve(int max_nodes),
    page_solve_nodes(void);

int main(int argc, char **argv) {
  int numbers[3] = {0};
  for (int i = 0; i < 3 && i + 1 < argc; i++)
    numbers[i] = (int)strtol(argv[i + 1], NULL, 10);
  if (ttt_new(numbers[0], numbers[1], numbers[2], 1) != 0) return 2;
  ttt_solve(INT_MAX); // as for wasm, the first run only warms up
  int runs = 0;
  clock_t start = clock();
  for (; clock() - start < CLOCKS_PER_SEC / 2; runs++)
    ttt_solve(INT_MAX);
  printf("%d %f\n", page_solve_nodes(), 1e3 * (double)(clock() - start) / CLOCKS_PER_SEC / runs);
  return 0;
}
