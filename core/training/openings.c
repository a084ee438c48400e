// Prints balanced openings for match.js, one to a line, as "column,row" moves. They are for five in
// a row on 15x15, unless told. With "fair" it prints that game's fair_openings.c instead.
//
// Usage: openings COUNT SEED [ultimate | renju | fair | fair-renju]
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
  Verdict verdict = engine_of(state)->search(state, NULL, 0, &budget);
  return verdict.value == UNPROVEN && abs(verdict.score) <= margin;
}

static void scatter_marks(State *state, Variant variant, uint64_t *random) {
  state_new(state, variant, SIDE, SIDE, 5, X);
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

// A book of fair openings, and the games that share it.
typedef struct {
  const char *word, *folder, *name;
  Variant variant, other_variant;
  int smallest_side;
} Book;

static const Book BOOKS[] = {
    {"fair", "classic", "CLASSIC_OPENINGS", CLASSIC, EXACTLY_FIVE, 10},
    {"fair-renju", "renju", "RENJU_OPENINGS", RENJU, RENJU, SIDE},
};

// Scatters a few marks near the centre, and returns whether a long search finds them even in both
// of the book's games.
static bool try_fair_opening(State *state, const Book *book, int side, uint64_t *random) {
  enum { FAIR_SPREAD = 7, FAIR = 40 };
  int spread = FAIR_SPREAD - (side + 1) % 2;
  int corner = (side - spread) / 2;
  state_new(state, book->variant, side, side, 5, X);
  for (int marks = 3 + random_below(random, LONGEST_OPENING - 2); state->game.move_count < marks;) {
    int row = corner + random_below(random, spread);
    state_move(state, row, corner + random_below(random, spread));
  }
  State other;
  state_new(&other, book->other_variant, side, side, 5, X);
  for (int i = 0; i < state->game.move_count; i++)
    state_play(&other, state->game.moves[i]);
  return is_balanced(state, NODES / 30, 2 * FAIR) && is_balanced(state, NODES, FAIR) &&
         is_balanced(&other, NODES, FAIR) && is_balanced(state, 10 * NODES, FAIR);
}

static void print_fair_openings(const Book *book, long count, uint64_t random) {
  printf("// Made by: build/openings %ld %llu %s\n", count, (unsigned long long)random, book->word);
  printf("#include \"games/%s/rules.h\"\n\nconst Opening %s[] = {\n", book->folder, book->name);
  for (int side = book->smallest_side; side <= SIDE; side += 5) {
    for (long left = count; left > 0; left--) {
      State state;
      while (!try_fair_opening(&state, book, side, &random)) {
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
  const char *word = argc == 4 ? argv[3] : "";
  bool is_ultimate = strcmp(word, "ultimate") == 0;
  bool is_renju = strcmp(word, "renju") == 0;
  const Book *book = NULL;
  for (size_t i = 0; i < sizeof BOOKS / sizeof *BOOKS; i++)
    if (strcmp(word, BOOKS[i].word) == 0) book = &BOOKS[i];
  if (argc != 3 && !is_ultimate && !is_renju && !book) {
    fputs("Usage: openings COUNT SEED [ultimate | renju | fair | fair-renju]\n", stderr);
    return 2;
  }
  uint64_t random = strtoull(argv[2], NULL, 10);
  if (book) {
    print_fair_openings(book, strtol(argv[1], NULL, 10), random);
    return 0;
  }
  for (long left = strtol(argv[1], NULL, 10); left > 0;) {
    State state;
    if (is_ultimate)
      open_ultimate(&state, &random);
    else
      scatter_marks(&state, is_renju ? RENJU : CLASSIC, &random);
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
