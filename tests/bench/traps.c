// Usage: traps GAMES. Expert moves second on 10x10, against short searches. Its traps expect the
// replies of the shortest, which is Hard's, and so only the others are a fair measure.
#include "games/classic/levels.h"
#include "games/classic/tables.h"
#include "player.h"

#include <stdio.h>
#include <stdlib.h>

static int searched_move(const Game *game, unsigned seed, int nodes) {
  Budget budget = {.limit = nodes};
  Choice choice = search_best(&mnk_tables()->search, game, (SearchOptions){seed}, &budget);
  bool has_move = game->move_count > 0 && choice.cell != NO_CELL && choice.score > -WON;
  return has_move ? choice.cell : player_move(game, HARD, seed);
}

static void play_against(int nodes, int games) {
  int results[DRAW + 1] = {0};
  for (int seed = 0; seed < games; seed++) {
    Game game;
    game_new(&game, 10, 10, 5, X);
    while (game_check(&game) == IN_PLAY)
      game_play(&game, game_turn(&game) == X ? searched_move(&game, seed, nodes)
                                             : player_move(&game, EXPERT, seed));
    results[game_check(&game)]++;
  }
  printf("Against %d nodes, Expert has %d-%d-%d\n", nodes, results[O_WON], results[DRAW],
         results[X_WON]);
  fflush(stdout);
}

int main(int argc, char **argv) {
  int games = argc == 2 ? (int)strtol(argv[1], NULL, 10) : 0;
  if (games < 1) return 2;
  const int nodes[] = {HARD_NETWORK_NODES, 3 * HARD_NETWORK_NODES, 10 * HARD_NETWORK_NODES};
  for (int i = 0; i < 3; i++)
    play_against(nodes[i], games);
  return 0;
}
