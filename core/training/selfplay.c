// Plays the engine against itself and prints the games for train.c, one to a line: the board's
// side, then each move as "played:best:score". A best of -1 marks a move with nothing to learn
// from.
//
// Usage: selfplay [renju] GAMES NODES SEED [SIDELINES]. With 0 nodes the heuristic player moves,
// which needs no weights. A sideline is a position that the search met on its way, printed as a
// game of its own. Those are far wilder than the positions of a game, and they are what the network
// is asked about.
#include "base/bits.h"
#include "casual.h"
#include "games/classic/tables.h"
#include "mnk/heuristic.h"
#include "training/arguments.h"

// One game in so many is on the small board, where room runs out and the edges matter more.
enum { SIDE = 15, SMALL_SIDE = 10, SMALL_EVERY = 6 };
enum { LONGEST_GAME = 120, LONGEST_SMALL_GAME = 64, BLUNDER_PERCENT = 6 };
enum { MOST_SIDELINES = 8, UNEVEN = 400, DECIDED = 900 }; // the last two are scores

// A uniform sample of the positions that one search meets, taken by reservoir sampling.
static struct {
  const Game *root;
  Game kept[MOST_SIDELINES];
  int wanted, met;
  uint64_t random;
} sidelines;

// The search calls this as its clock, every 256 nodes. It samples the position that the search is
// in, and never says that the time is up.
static bool note_sideline(void) {
  const Position *position = &mnk_tables()->search.position;
  if (position->ply < 2 || position->count[!position->side][MAKES_FIVE]) return false;
  if (threats_static_win(position)) return false;
  int met = sidelines.met++;
  int slot = met < sidelines.wanted ? met : random_below(&sidelines.random, met + 1);
  if (slot >= sidelines.wanted) return false;
  sidelines.kept[slot] = *sidelines.root;
  for (int ply = 0; ply < position->ply; ply++)
    game_play(&sidelines.kept[slot], cell_of(position, position->played[ply]));
  return false;
}

static Choice choose(const Game *game, unsigned seed, Budget budget) {
  budget.continues = true;
  Choice choice = search_best(&mnk_tables()->search, game, (SearchOptions){.seed = seed}, &budget);
  if (budget.limit == 0 || choice.cell == NO_CELL)
    choice.cell = heuristic_best_move(mnk_tables(), game, seed);
  return choice;
}

static void print_sidelines(unsigned seed, int nodes) {
  for (int i = 0; i < sidelines.wanted && i < sidelines.met; i++) {
    const Game *game = &sidelines.kept[i];
    if (game_check(game) != IN_PLAY) continue;
    Choice choice = choose(game, seed, (Budget){.limit = nodes});
    printf("%d ", game->columns);
    for (int move = 0; move < game->move_count; move++)
      printf("%d:-1:0 ", game->moves[move]);
    printf("%d:%d:%d \n", choice.cell, choice.cell, choice.score);
  }
}

// Scatters a few marks around a random point, which may be at an edge.
static void open_at_random(Game *game, uint64_t *random) {
  int row = random_below(random, game->rows - 4);
  int column = random_below(random, game->columns - 4);
  int spread = 4 + random_below(random, 4);
  for (int marks = 2 + random_below(random, 6); game->move_count < marks;) {
    int down = random_below(random, spread);
    game_move(game, row + down, column + random_below(random, spread));
  }
}

static void play_game(bool is_renju, int nodes, uint64_t *random) {
  Game game;
  bool is_small = random_below(random, SMALL_EVERY) == 0 && !is_renju;
  int side = is_small ? SMALL_SIDE : SIDE;
  int longest = is_small ? LONGEST_SMALL_GAME : LONGEST_GAME;
  game_new(&game, side, side, FITTED_RUN, X);
  game.restricts_x = is_renju; // An opening has too few marks to hold a forbidden move.
  open_at_random(&game, random);
  int opening = game.move_count;
  Choice choices[MAX_CELLS];
  sidelines.root = &game;
  while (game_check(&game) == IN_PLAY && game.move_count < longest) {
    unsigned seed = (unsigned)random_below(random, 1 << 30);
    sidelines.met = 0;
    Choice choice = choose(&game, seed, (Budget){.limit = nodes, .time_is_up = note_sideline});
    // Sidelines are expensive, so they are spent on games that are still open.
    if (sidelines.wanted && game.move_count == opening && abs(choice.score) > UNEVEN) return;
    if (abs(choice.score) < DECIDED) print_sidelines(seed, nodes / 2);
    choices[game.move_count] = choice;
    // The search meets bad moves all the time, so the network must learn what follows them.
    bool blunders = random_chance(random, sidelines.wanted ? BLUNDER_PERCENT / 2 : BLUNDER_PERCENT);
    game_play(&game, blunders ? casual_move(&game, MEDIUM, seed) : choice.cell);
  }
  printf("%d ", side);
  for (int move = 0; move < game.move_count; move++) {
    Choice choice = move < opening ? (Choice){NO_CELL, 0} : choices[move];
    printf("%d:%d:%d ", game.moves[move], choice.cell, choice.score);
  }
  puts("");
}

int main(int argc, char **argv) {
  bool is_renju = take_renju_argument(&argc, &argv);
  SelfplayArguments arguments = selfplay_arguments("selfplay [renju]", argc, argv);
  uint64_t random = sidelines.random = arguments.seed;
  sidelines.wanted = clamp(arguments.sidelines, 0, MOST_SIDELINES);
  for (int game = 0; game < arguments.games; game++) {
    play_game(is_renju, arguments.nodes, &random);
    fflush(stdout);
  }
  return 0;
}
