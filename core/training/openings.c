// Prints balanced openings for match.js, one to a line, as "column,row" moves. They are for five in
// a row on 15x15, unless told. With "fair" it prints games/classic/fair_openings.c instead.
//
// Usage: openings COUNT SEED [ultimate | fair]
#include "base/bits.h"
#include "games/engine.h"
#include "games/opening.h"
#include "notation.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 15, SPREAD = 6, NODES = 100000, BALANCED = 100 }; // 100 is about a 60% chance

static bool is_balanced(const State *state, int nodes, int margin) {
  Budget budget = engine_of(state)->budget(state, nodes);
  Verdict verdict = engine_of(state)->search(state, NULL, &budget);
  return verdict.value == UNPROVEN && abs(verdict.score) <= margin;
}

static void scatter_marks(State *state, uint64_t *random) {
  state_new(state, CLASSIC, SIDE, SIDE, 5, X);
  int top = random_below(random, SIDE - SPREAD + 1);
  int side = random_below(random, SIDE - SPREAD + 1);
  for (int marks = 3 + random_below(random, 4); state->game.move_count < marks;) {
    int row = top + random_below(random, SPREAD);
    state_move(state, row, side + random_below(random, SPREAD));
  }
}

static void open_ultimate(State *state, uint64_t *random) {
  state_new(state, ULTIMATE, 9, 9, 3, X);
  int cells[MAX_CELLS];
  for (int marks = 3 + random_below(random, 4); marks > 0; marks--)
    state_play(state, cells[random_below(random, state_list_moves(state, cells))]);
}

// Scatters a few marks near the centre, and returns whether a long search finds them even, both
// when five or more win and under exactly five.
static bool try_fair_opening(State *state, int side, uint64_t *random) {
  enum { FAIR_SPREAD = 7, FAIR = 40 };
  int spread = FAIR_SPREAD - (side + 1) % 2;
  int corner = (side - spread) / 2;
  state_new(state, CLASSIC, side, side, 5, X);
  for (int marks = 3 + random_below(random, LONGEST_OPENING - 2); state->game.move_count < marks;) {
    int row = corner + random_below(random, spread);
    state_move(state, row, corner + random_below(random, spread));
  }
  State exact = {EXACTLY_FIVE, state->game};
  exact.game.is_exact = true;
  return is_balanced(state, NODES / 30, 2 * FAIR) && is_balanced(state, NODES, FAIR) &&
         is_balanced(&exact, NODES, FAIR) && is_balanced(state, 10 * NODES, FAIR);
}

static void print_fair_openings(long count, uint64_t random) {
  printf("// Made by: build/openings %ld %llu fair\n", count, (unsigned long long)random);
  puts("#include \"games/classic/rules.h\"\n\nconst Opening CLASSIC_OPENINGS[] = {");
  for (int side = 10; side <= SIDE; side += 5) {
    for (long left = count; left > 0; left--) {
      State state;
      while (!try_fair_opening(&state, side, &random)) {
      }
      printf("    {%d, \"", side);
      for (int i = 0; i < state.game.move_count; i++)
        printf("%s%s", i ? " " : "", notation_name(&state.game, state.game.moves[i]).text);
      puts("\"},");
    }
  }
  puts("    {0},\n};");
}

int main(int argc, char **argv) {
  bool is_ultimate = argc == 4 && strcmp(argv[3], "ultimate") == 0;
  bool is_fair = argc == 4 && strcmp(argv[3], "fair") == 0;
  if (argc != 3 && !is_ultimate && !is_fair) {
    fputs("Usage: openings COUNT SEED [ultimate | fair]\n", stderr);
    return 2;
  }
  uint64_t random = strtoull(argv[2], NULL, 10);
  if (is_fair) {
    print_fair_openings(strtol(argv[1], NULL, 10), random);
    return 0;
  }
  for (long left = strtol(argv[1], NULL, 10); left > 0;) {
    State state;
    (is_ultimate ? open_ultimate : scatter_marks)(&state, &random);
    // The short search spares the long one for most that fail.
    if (!is_balanced(&state, NODES / 30, 2 * BALANCED) || !is_balanced(&state, NODES, BALANCED))
      continue;
    const Game *game = &state.game;
    for (int i = 0; i < game->move_count; i++)
      printf("%d,%d%c", game->moves[i] % game->columns, game->moves[i] / game->columns,
             i + 1 < game->move_count ? ' ' : '\n');
    left--;
  }
  return 0;
}
