// Ultimate's Expert behind CodinGame's protocol. Usage: codingame MILLISECONDS
//
// Each turn it reads the other player's row and column (-1 -1 if there are none), the number of
// legal moves, and those moves. It prints its own. Before all that comes an opening, which is our
// addition: a number of moves, and those moves.
#define _POSIX_C_SOURCE 200809L // NOLINT: the name is POSIX's
#include "clock.h"
#include "games/engine.h"
#include "games/ultimate/rules.h"

#include <stdio.h>
#include <stdlib.h>

static double deadline;

static bool time_is_up(void) {
  return now_ms() >= deadline;
}

// The end of the input is the end of the game.
static int read_number(void) {
  char word[16];
  if (scanf("%15s", word) != 1) exit(0);
  return (int)strtol(word, NULL, 10);
}

static void take_move(State *state) {
  int row = read_number();
  int column = read_number();
  if (row < 0 || state_move(state, row, column) == ACCEPTED) return;
  fprintf(stderr, "codingame: %d %d is not a legal move\n", row, column);
  exit(1);
}

int main(int argc, char **argv) {
  if (argc != 2) {
    fputs("Usage: codingame MILLISECONDS\n", stderr);
    return 2;
  }
  State state;
  state_new(&state, ULTIMATE, NINE, NINE, 3, X);
  for (int count = read_number(); count > 0; count--)
    take_move(&state);
  for (;;) {
    take_move(&state);
    deadline = now_ms() + strtod(argv[1], NULL);
    for (int count = read_number(); count > 0; count--) {
      read_number();
      read_number();
    }
    if (state_check(&state) != IN_PLAY) return 0;
    Budget budget = {.limit = INT_MAX, .time_is_up = time_is_up, .continues = true};
    int cell = ULTIMATE_ENGINE.expert(&state, 0, &budget).cell;
    state_play(&state, cell);
    printf("%d %d\n", cell / NINE, cell % NINE);
    fflush(stdout);
  }
}
