// Prints balanced 15x15 openings for match.js, one to a line, as "column,row" moves.
//
// Usage: openings COUNT SEED
#include "base/bits.h"
#include "players/tables.h"

#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 15, SPREAD = 6, NODES = 100000, BALANCED = 100 }; // 100 is about a 60% chance

static bool is_balanced(const Game *game, int nodes, int margin) {
  Budget budget = {.limit = nodes};
  Choice choice = search_best(&line_tables()->search, game, (SearchOptions){0}, &budget);
  return abs(choice.score) <= margin;
}

int main(int argc, char **argv) {
  if (argc != 3) {
    fputs("Usage: openings COUNT SEED\n", stderr);
    return 2;
  }
  uint64_t random = strtoull(argv[2], NULL, 10);
  for (long left = strtol(argv[1], NULL, 10); left > 0;) {
    Game game;
    game_new(&game, SIDE, SIDE, 5, X);
    int top = random_below(&random, SIDE - SPREAD + 1);
    int side = random_below(&random, SIDE - SPREAD + 1);
    for (int marks = 3 + random_below(&random, 4); game.move_count < marks;) {
      int row = top + random_below(&random, SPREAD);
      game_move(&game, row, side + random_below(&random, SPREAD));
    }
    // The quick look spares the long one for most that fail.
    if (!is_balanced(&game, NODES / 30, 2 * BALANCED) || !is_balanced(&game, NODES, BALANCED))
      continue;
    for (int i = 0; i < game.move_count; i++)
      printf("%d,%d%c", game.moves[i] % SIDE, game.moves[i] / SIDE,
             i + 1 < game.move_count ? ' ' : '\n');
    left--;
  }
  return 0;
}
