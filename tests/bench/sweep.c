// Usage: sweep FIRST_SEED BOARDS [NODES]. Checks Expert's promises, and exits with 1 on a breach.
#include "../core/sweep.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
  if (argc < 3) {
    fputs("Usage: sweep FIRST_SEED BOARDS [NODES]\n", stderr);
    return 2;
  }
  Tally tallies[PROMISES] = {{0}};
  uint64_t first = strtoull(argv[1], NULL, 10);
  long boards = strtol(argv[2], NULL, 10);
  for (long board = 0; board < boards; board++) {
    sweep_board(first + board, argc > 3 ? (int)strtol(argv[3], NULL, 10) : 0, tallies);
    fflush(stdout);
  }
  int broken = 0;
  printf("\nOn %ld boards, Expert:\n", boards);
  for (Promise promise = 0; promise < PROMISES; promise++) {
    Tally tally = tallies[promise];
    printf("%5d of %5d  %s\n", tally.tried - tally.broken, tally.tried, PROMISE_NAMES[promise]);
    broken += tally.broken;
  }
  return broken > 0;
}
