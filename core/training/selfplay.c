// Plays the engine against itself and prints the games for train.c, one to a line, each move as
// "played:best:score". A best of -1 marks a move with nothing to learn from.
//
// Usage: selfplay GAMES NODES SEED. With 0 nodes it plays at a glance, and needs no weights.
#include "bits.h"
#include "engine.h"

#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 15, LONGEST_GAME = 120, SLIP_PERCENT = 6 };

// A few marks scattered round a random point, edges included.
static void open_at_random(Game *game, uint64_t *random) {
  int row = random_below(random, SIDE - 4);
  int column = random_below(random, SIDE - 4);
  int spread = 4 + random_below(random, 4);
  for (int marks = 2 + random_below(random, 6); game->move_count < marks;) {
    int down = random_below(random, spread);
    if (game_move(game, row + down, column + random_below(random, spread)) == ACCEPTED)
      printf("%d:-1:0 ", game->moves[game->move_count - 1]);
  }
}

static void play_game(int nodes, uint64_t *random) {
  Game game;
  game_new(&game, SIDE, SIDE, 5, X);
  open_at_random(&game, random);
  while (game_check(&game) == IN_PLAY && game.move_count < LONGEST_GAME) {
    unsigned seed = (unsigned)random_below(random, 1 << 30);
    Budget budget = {.limit = nodes};
    Choice choice = search_best(engine_default(), &game, (SearchOptions){.seed = seed}, &budget);
    if (nodes == 0 || choice.cell == NO_CELL)
      choice.cell = casual_glance(engine_default(), &game, seed);
    // The search meets bad moves all the time, so the network must learn what follows them.
    bool slips = random_below(random, 100) < SLIP_PERCENT;
    int played = slips ? casual_move(&game, MEDIUM, seed) : choice.cell;
    printf("%d:%d:%d ", played, choice.cell, choice.score);
    game_play(&game, played);
  }
  puts("");
}

int main(int argc, char **argv) {
  if (argc != 4) {
    fputs("Usage: selfplay GAMES NODES SEED\n", stderr);
    return 2;
  }
  uint64_t random = strtoull(argv[3], NULL, 10);
  for (long games = strtol(argv[1], NULL, 10); games > 0; games--) {
    play_game((int)strtol(argv[2], NULL, 10), &random);
    fflush(stdout);
  }
  return 0;
}
