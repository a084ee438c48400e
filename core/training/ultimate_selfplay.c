// Plays Ultimate's engine against itself, and writes each position with what it turned out to be
// worth, for ultimate_train.c.
//
// Usage: ultimate_selfplay GAMES NODES SEED [SIDELINES]. A search also meets many positions that
// good play avoids. So for SIDELINES moves in ten, a position one or two random moves off the game
// is searched and written too.
#include "games/ultimate/alpha_beta.h"
#include "training/arguments.h"
#include "training/learning.h"
#include "training/ultimate_sample.h"

enum { MOST_RANDOM_MOVES = 8, NOISE = 24 };
// This share of a position's target comes from later positions, and the rest from its own search.
static const float TD_LAMBDA = 0.7F;

static UltimateTables tables;

static void play_at_random(Ultimate *game, int count, uint64_t *random) {
  UltimateMove moves[ULTIMATE_CELLS];
  for (; count > 0 && ultimate_result(game) == GOES_ON; count--) {
    int choices = ultimate_list_moves(game, moves);
    if (choices > 0) ultimate_play(game, moves[random_below(random, choices)]);
  }
}

static UltimateChoice think(const Ultimate *game, int nodes, uint64_t *random) {
  Budget budget = {.limit = nodes};
  UltimateOptions options = {(unsigned)random_below(random, 1 << 30), NOISE};
  return ultimate_search(&tables, game, options, &budget);
}

static float points_for(int score) {
  return sigmoid((float)clamp(score, -MAX_ESTIMATE, MAX_ESTIMATE) / ODDS_UNIT);
}

// A position with a win at once is left out, since the search never asks the network about one.
static void write_sample(const Ultimate *game, int score, float points) {
  UltimateSample sample = {*game, points};
  if (score < VICTORY - 1 && fwrite(&sample, sizeof sample, 1, stdout) != 1) exit(1);
}

static void write_sideline(Ultimate game, int nodes, uint64_t *random) {
  play_at_random(&game, 1 + random_below(random, 2), random);
  if (ultimate_result(&game) != GOES_ON) return;
  int score = think(&game, nodes, random).score;
  write_sample(&game, score, points_for(score));
}

static void play_game(int nodes, int sidelines, uint64_t *random) {
  Ultimate positions[ULTIMATE_CELLS];
  int scores[ULTIMATE_CELLS];
  int count = 0;
  Ultimate game = ULTIMATE_START;
  play_at_random(&game, random_below(random, MOST_RANDOM_MOVES + 1), random);
  for (; ultimate_result(&game) == GOES_ON; count++) {
    if (random_below(random, 10) < sidelines) write_sideline(game, nodes, random);
    UltimateChoice choice = think(&game, nodes, random);
    positions[count] = game;
    scores[count] = choice.score;
    ultimate_play(&game, ultimate_move_at(choice.cell));
  }

  float later = 0.5F; // the points of the player who moves next
  while (count-- > 0) {
    float points = points_for(scores[count]);
    if (abs(scores[count]) < SLOWEST_VICTORY) points = td_target(points, later, TD_LAMBDA);
    write_sample(&positions[count], scores[count], points);
    later = points;
  }
}

int main(int argc, char **argv) {
  SelfplayArguments arguments = selfplay_arguments("ultimate_selfplay", argc, argv);
  uint64_t random = arguments.seed;
  for (int game = 0; game < arguments.games; game++)
    play_game(arguments.nodes, arguments.sidelines, &random);
  return fflush(stdout) != 0;
}
