// Expert's promises, checked on boards drawn from the whole space: sides 3 to 20, runs 3 to 8.
// sweep_test.c takes a quick sample, and bench/sweep.c a big one.
#ifndef SWEEP_H
#define SWEEP_H

#include <stdint.h>

// How often a promise was put to the test, and how often it was broken.
typedef struct {
  int tried, broken;
} Tally;

typedef enum {
  OPENS_NEAR_CENTRE,
  NEVER_LOSES_AS_STARTER,
  WINS_WITH_FOUR,
  KEEPS_PROVEN_WIN,
  TAKES_SHORTEST_WIN,
  SATISFIES_REFEREE,
  DISTANCE_NEVER_GROWS,
  PROMISES,
} Promise;

extern const char *const PROMISE_NAMES[PROMISES];

// Tries one board, and prints any breach. In whole games Expert has `nodes` a move, or with 0 its
// usual budget.
void sweep_board(uint64_t seed, int nodes, Tally tallies[PROMISES]);

#endif
