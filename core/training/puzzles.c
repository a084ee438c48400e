// Has the engine play itself, makes puzzles of the wins that arise, and prints the collection as
// core/puzzles/positions.c. The network has no say, so new weights leave the outcome as it is.
//
// Usage: puzzles SEED
#include "casual.h"
#include "puzzles/collection.h"
#include "solver.h"
#include "training/composing.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_PER_SHELF = WEEKS, MOST_MARKS = 24 };
enum { MONDAY = IDEAS, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY, LISTS };

// An order for so many puzzles of one kind.
typedef struct {
  int list; // a chapter, whose idea they must have, or a day of the week
  int side, run, moves, wanted;
  int least_grade;
} Shelf;

static const Shelf SHELVES[] = {
    {FINISH_A_LINE, 3, 3, 1, 6},
    {ATTACKING_BLOCK, 3, 3, 2, 4},
    {ATTACKING_BLOCK, 4, 4, 2, 1},
    {ATTACKING_BLOCK, 5, 4, 2, 1},
    {FORK, 3, 3, 2, 3},
    {FORK, 4, 4, 2, 3},
    {FORK, 5, 4, 2, 3},
    {FORK, 6, 4, 2, 3},
    {THREAT_THEN_FORK, 4, 4, 3, 2},
    {THREAT_THEN_FORK, 5, 4, 3, 5},
    {THREAT_THEN_FORK, 6, 4, 3, 5},
    {OPEN_THREE_FIRST, 9, 5, 3, 6},
    {OPEN_THREE_FIRST, 9, 5, 4, 6},
    {FOUR_AND_THREE, 9, 5, 3, 12},
    {CHAIN_OF_FOURS, 9, 5, 4, 6},
    {CHAIN_OF_FOURS, 9, 5, 5, 6},
    {CHAIN_OF_FOURS, 9, 5, 6, 4},
    {CHAIN_OF_FOURS, 9, 5, 7, 2},
    {QUIET_MOVE, 5, 4, 4, 2},
    {QUIET_MOVE, 9, 5, 4, 5},
    {QUIET_MOVE, 9, 5, 5, 5},
    {COMBINATION, 9, 5, 6, 4, 84},
    {COMBINATION, 9, 5, 7, 4, 90},
    {COMBINATION, 9, 5, 8, 4, 96},

    {MONDAY, 5, 4, 2, 27},
    {MONDAY, 6, 4, 2, 26},
    {TUESDAY, 5, 4, 3, 27},
    {TUESDAY, 6, 4, 3, 26},
    {WEDNESDAY, 6, 4, 4, 27},
    {WEDNESDAY, 9, 5, 3, 26},
    {THURSDAY, 9, 5, 4, WEEKS},
    {FRIDAY, 9, 5, 5, WEEKS},
    {SATURDAY, 9, 5, 6, WEEKS},
    {SUNDAY, 9, 5, 7, WEEKS - 8},
    {SUNDAY, 9, 5, 8, 8},
};
enum { SHELF_COUNT = sizeof SHELVES / sizeof *SHELVES };

static Composition shelved[SHELF_COUNT][MOST_PER_SHELF];
static int counts[SHELF_COUNT];

static bool has_room(int shelf, const Composition *puzzle) {
  const Shelf *order = &SHELVES[shelf];
  return counts[shelf] < order->wanted && order->side == puzzle->diagram.side &&
         order->run == puzzle->diagram.run && order->moves == puzzle->moves;
}

static bool is_wanted(const Composition *puzzle) {
  for (int shelf = 0; shelf < SHELF_COUNT; shelf++)
    if (has_room(shelf, puzzle)) return true;
  return false;
}

// A win at once and a forced block cannot be hidden. A fork always heads the policy, so it is
// hidden among single threats. Any other key must not be the policy's first choice.
static bool is_worthy(const Composition *puzzle) {
  if (puzzle->mark_count > MOST_MARKS || puzzle->stalls > (puzzle->moves >= 7)) return false;
  if (puzzle->idea == ATTACKING_BLOCK) return puzzle->moves == 2;
  if (puzzle->idea == FORK) return puzzle->tempting >= 2;
  return puzzle->idea == FINISH_A_LINE || (puzzle->rank > 1 && puzzle->tempting > 0);
}

// The first shelf that it suits, or -1.
static int shelf_for(const Composition *puzzle) {
  for (int shelf = 0; shelf < SHELF_COUNT; shelf++) {
    int list = SHELVES[shelf].list;
    bool suits = list < MONDAY ? list == (int)puzzle->idea : puzzle->idea != ATTACKING_BLOCK;
    if (suits && has_room(shelf, puzzle) && composing_grade(puzzle) >= SHELVES[shelf].least_grade)
      return shelf;
  }
  return -1;
}

static bool is_new(const Composition *puzzle) {
  uint64_t shape = diagram_shape(&puzzle->diagram);
  for (int shelf = 0; shelf < SHELF_COUNT; shelf++) {
    for (int i = 0; i < counts[shelf]; i++)
      if (diagram_shape(&shelved[shelf][i].diagram) == shape) return false;
  }
  return true;
}

static bool try_position(const Game *game) {
  Diagram diagram = diagram_of(game);
  Composition puzzle;
  if (!composing_find(&diagram, &puzzle) || !is_wanted(&puzzle)) return false;
  if (puzzle.moves > 2 && puzzle.rank == 1) return false; // stripping would not hide it
  if (!composing_strip(&puzzle) || !composing_measure(&puzzle)) return false;
  int shelf = shelf_for(&puzzle);
  if (shelf < 0 || !is_worthy(&puzzle) || !is_new(&puzzle)) return false;
  if (!composing_is_playable(&puzzle)) return false;
  shelved[shelf][counts[shelf]++] = puzzle;
  return true;
}

// A game gives one puzzle at most, since its later positions would be much the same.
static void play_game(const Shelf *order, uint64_t *random) {
  Game game;
  game_new(&game, order->side, order->side, order->run, X);
  while (game_check(&game) == IN_PLAY && game.move_count < 2 * MOST_MARKS) {
    if (game.move_count >= 3 && try_position(&game)) return;
    Level level = random_below(random, is_small(&game) ? 2 : 6) ? MEDIUM : EASY;
    game_play(&game, casual_move(&game, level, (unsigned)*random));
  }
}

static void print_puzzle(const Composition *puzzle) {
  const Diagram *diagram = &puzzle->diagram;
  int width = printf("    \"%d%d", diagram->side, diagram->run);
  int gap = 0;
  for (int cell = 0; cell < diagram->side * diagram->side; cell++, gap++) {
    if (diagram->marks[cell] == EMPTY) continue;
    for (; gap >= 26; gap -= 26)
      width += printf("-");
    width += printf("%c", (diagram->marks[cell] == X ? 'A' : 'a') + gap);
    gap = -1;
  }
  printf("\"%*s// in %d, grade %d\n", 36 - width, "", puzzle->moves, composing_grade(puzzle));
}

static int by_grade(const void *one, const void *other) {
  int order = composing_grade(one) - composing_grade(other);
  if (order) return order;
  uint64_t shape = diagram_shape(&((const Composition *)one)->diagram);
  return shape < diagram_shape(&((const Composition *)other)->diagram) ? -1 : 1;
}

// A chapter grows harder. A weekday's shelves take turns, so that the weeks vary.
static void print_list(int list) {
  for (int shelf = 0; shelf < SHELF_COUNT && list < MONDAY; shelf++) {
    if (SHELVES[shelf].list != list) continue;
    qsort(shelved[shelf], counts[shelf], sizeof(Composition), by_grade);
    for (int i = 0; i < counts[shelf]; i++)
      print_puzzle(&shelved[shelf][i]);
  }
  for (int week = 0; week < WEEKS && list >= MONDAY; week++) {
    for (int shelf = 0; shelf < SHELF_COUNT; shelf++) {
      int index = week * counts[shelf] / WEEKS;
      if (SHELVES[shelf].list == list && (week + 1) * counts[shelf] / WEEKS > index)
        print_puzzle(&shelved[shelf][index]);
    }
  }
  puts("    ,");
}

static void print_collection(void) {
  puts("// Written by `make puzzles`. collection.h explains the letters.");
  puts("#include \"puzzles/collection.h\"\n\n// clang-format off");
  for (int list = 0; list < LISTS; list++) {
    if (list == 0) puts("const char *const CHAPTERS[IDEAS] = {");
    if (list == MONDAY) puts("};\n\nconst char *const DAILIES[WEEKDAYS] = {");
    print_list(list);
  }
  puts("};");
}

static void print_progress(int games) {
  fprintf(stderr, "%d games. Still wanted, by shelf:", games);
  for (int shelf = 0; shelf < SHELF_COUNT; shelf++)
    fprintf(stderr, " %d", SHELVES[shelf].wanted - counts[shelf]);
  fputs("\n", stderr);
}

int main(int argc, char **argv) {
  if (argc != 2) {
    fputs("Usage: puzzles SEED\n", stderr);
    return 2;
  }
  uint64_t random = strtoull(argv[1], NULL, 10);
  for (int shelf = 0, games = 0; shelf < SHELF_COUNT; shelf++) {
    while (counts[shelf] < SHELVES[shelf].wanted) {
      play_game(&SHELVES[shelf], &random);
      if (++games % 1000 == 0) print_progress(games);
    }
  }
  print_collection();
  return 0;
}
