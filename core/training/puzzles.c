// Prints the collection as core/puzzles/positions.c. Links and stored progress name its puzzles, so
// all that it has are kept. A chapter without rungs, or a weekday without puzzles, is filled from
// the engine's games against itself.
//
// Usage: puzzles SEED
#include "casual.h"
#include "notation.h"
#include "puzzles/collection.h"
#include "solver.h"
#include "training/composing.h"

#include <stdio.h>
#include <stdlib.h>

enum { LARGEST_QUOTA = WEEKS, MOST_MARKS = 24 };
// A list is a chapter, or a weekday of one edition.
enum { MONDAY = IDEAS, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY, LISTS };
enum { SECOND_EDITION = WEEKDAYS, MOST_PUZZLES = 1024 };

static const char *const LIST_NAMES[LISTS] = {
    [FINISH_A_LINE] = "FINISH_A_LINE",
    [ATTACKING_BLOCK] = "ATTACKING_BLOCK",
    [FORK] = "FORK",
    [THREAT_THEN_FORK] = "THREAT_THEN_FORK",
    [OPEN_THREE_FIRST] = "OPEN_THREE_FIRST",
    [FOUR_AND_THREE] = "FOUR_AND_THREE",
    [CHAIN_OF_FOURS] = "CHAIN_OF_FOURS",
    [QUIET_MOVE] = "QUIET_MOVE",
    [COMBINATION] = "COMBINATION",
    [ONLY_DEFENCE] = "ONLY_DEFENCE",
    [MONDAY] = "Monday",
    [TUESDAY] = "Tuesday",
    [WEDNESDAY] = "Wednesday",
    [THURSDAY] = "Thursday",
    [FRIDAY] = "Friday",
    [SATURDAY] = "Saturday",
    [SUNDAY] = "Sunday",
};

// How many puzzles of one kind the collection needs.
typedef struct {
  int list; // This is a chapter, whose idea the puzzles must have, or a day of the week.
  int side, run, moves, wanted;
  int least_grade;
} Quota;

static const Quota QUOTAS[] = {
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
    {ONLY_DEFENCE, 3, 3, 1, 2},
    {ONLY_DEFENCE, 3, 3, 2, 1},
    {ONLY_DEFENCE, 3, 3, 3, 2},
    {ONLY_DEFENCE, 5, 4, 3, 3},
    {ONLY_DEFENCE, 5, 4, 4, 4},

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

    // Each of these is quick where the first edition's is not.
    {SECOND_EDITION + MONDAY, 9, 5, 4, WEEKS},
    {SECOND_EDITION + TUESDAY, 9, 5, 4, 27},
    {SECOND_EDITION + TUESDAY, 9, 5, 5, 26},
    {SECOND_EDITION + WEDNESDAY, 6, 4, 2, 27},
    {SECOND_EDITION + WEDNESDAY, 9, 5, 5, 26},
    {SECOND_EDITION + THURSDAY, 5, 4, 2, 27},
    {SECOND_EDITION + THURSDAY, 6, 4, 2, 26},
    {SECOND_EDITION + FRIDAY, 5, 4, 3, 27},
    {SECOND_EDITION + FRIDAY, 6, 4, 3, 26},
    {SECOND_EDITION + SATURDAY, 6, 4, 3, 27},
    {SECOND_EDITION + SATURDAY, 9, 5, 3, 26},
    {SECOND_EDITION + SUNDAY, 9, 5, 3, WEEKS},
};
enum { KINDS_OF_PUZZLE = sizeof QUOTAS / sizeof *QUOTAS };

// A kind of puzzle is an index into QUOTAS.
static Composition found[KINDS_OF_PUZZLE][LARGEST_QUOTA];
static int counts[KINDS_OF_PUZZLE];
static uint64_t shapes[MOST_PUZZLES]; // of all that are kept or found
static int shape_count;

static const Puzzle *weeks_of(int list) {
  return COLLECTION_DAILIES[(list - MONDAY) / WEEKDAYS][(list - MONDAY) % WEEKDAYS];
}

static bool is_kept(int list) {
  if (list >= MONDAY) return weeks_of(list)->board != NULL;
  for (int i = 0; i < COLLECTION_RUNGS; i++)
    if ((int)COLLECTION_LADDER[i].chapter == list) return true;
  return false;
}

static void remember(const Diagram *diagram) {
  shapes[shape_count++] = diagram_shape(diagram);
}

static void remember_kept(const Puzzle *puzzle) {
  State state;
  collection_read(puzzle, 0, &state);
  Diagram diagram = diagram_of(&state.game);
  remember(&diagram);
}

static bool has_room(int kind, const Composition *puzzle) {
  const Quota *quota = &QUOTAS[kind];
  return !is_kept(quota->list) && counts[kind] < quota->wanted &&
         quota->side == puzzle->diagram.side && quota->run == puzzle->diagram.run &&
         quota->moves == puzzle->moves;
}

static bool is_wanted(const Composition *puzzle) {
  for (int kind = 0; kind < KINDS_OF_PUZZLE; kind++)
    if (has_room(kind, puzzle)) return true;
  return false;
}

// A win at once and a forced block cannot be hidden. A fork always heads the policy, so it is
// hidden among single threats. Any other key must not be the policy's first choice.
static bool is_worthy(const Composition *puzzle) {
  if (puzzle->mark_count > MOST_MARKS || puzzle->stalls > (puzzle->moves >= 7)) return false;
  if (puzzle->idea == ONLY_DEFENCE) return puzzle->mark_count <= MOST_MARKS / 2;
  if (puzzle->idea == ATTACKING_BLOCK) return puzzle->moves == 2;
  if (puzzle->idea == FORK) return puzzle->tempting >= 2;
  return puzzle->idea == FINISH_A_LINE || (puzzle->rank > 1 && puzzle->tempting > 0);
}

// Returns the first kind that a puzzle suits and that is still wanted, or -1.
static int kind_for(const Composition *puzzle) {
  for (int kind = 0; kind < KINDS_OF_PUZZLE; kind++) {
    int list = QUOTAS[kind].list;
    bool suits_a_day = puzzle->idea != ATTACKING_BLOCK && puzzle->idea != ONLY_DEFENCE;
    bool suits = list < MONDAY ? list == (int)puzzle->idea : suits_a_day;
    if (suits && has_room(kind, puzzle) && composing_grade(puzzle) >= QUOTAS[kind].least_grade)
      return kind;
  }
  return -1;
}

static bool is_new(const Composition *puzzle) {
  uint64_t shape = diagram_shape(&puzzle->diagram);
  for (int i = 0; i < shape_count; i++)
    if (shapes[i] == shape) return false;
  return true;
}

static bool compose_win(const Diagram *diagram, Composition *puzzle) {
  if (!composing_find(diagram, puzzle) || !is_wanted(puzzle)) return false;
  if (puzzle->moves > 2 && puzzle->rank == 1) return false; // stripping would not hide it
  return composing_strip(puzzle) && composing_measure(puzzle);
}

static bool try_position(const Game *game, bool is_for_defence) {
  Diagram diagram = diagram_of(game);
  Composition puzzle;
  if (!(is_for_defence ? composing_find_defence : compose_win)(&diagram, &puzzle)) return false;
  int kind = kind_for(&puzzle);
  if (kind < 0 || !is_worthy(&puzzle) || !is_new(&puzzle)) return false;
  if (!is_for_defence && !composing_is_playable(&puzzle)) return false;
  found[kind][counts[kind]++] = puzzle;
  remember(&puzzle.diagram);
  return true;
}

// A game gives one puzzle at most, since its later positions would be much the same.
static void play_game(const Quota *quota, uint64_t *random) {
  Game game;
  game_new(&game, quota->side, quota->side, quota->run, X);
  while (game_check(&game) == IN_PLAY && game.move_count < 2 * MOST_MARKS) {
    bool is_for_defence = quota->list == ONLY_DEFENCE;
    if (game.move_count >= (is_for_defence ? 1 : 3) && try_position(&game, is_for_defence)) return;
    Level level = random_below(random, is_small(&game) ? 2 : 6) ? MEDIUM : EASY;
    game_play(&game, casual_move(&game, level, (unsigned)*random));
  }
}

// The marks of a diagram have no order, so the players take theirs in turn from the last cell back.
static void print_puzzle(const Composition *puzzle) {
  const Diagram *diagram = &puzzle->diagram;
  Game board;
  game_new(&board, diagram->side, diagram->side, diagram->run, X);
  printf("{\"%dx%d\", %d, \"", board.rows, board.columns, board.run);
  int last_taken[] = {[X] = game_cell_count(&board), [O] = game_cell_count(&board)};
  for (int left = puzzle->mark_count; left > 0; left--) {
    Mark mover = left % 2 ? O : X;
    int cell = last_taken[mover] - 1;
    while (diagram->marks[cell] != mover)
      cell--;
    last_taken[mover] = cell;
    printf("%s%s", notation_name(&board, cell).text, left > 1 ? " " : "\"");
  }
  printf(", %d}", puzzle->moves);
}

static void print_kept(const Puzzle *puzzle) {
  printf("{\"%s\", %d, \"%s\", %d}", puzzle->board, puzzle->run, puzzle->moves, puzzle->length);
}

static int by_grade(const void *one, const void *other) {
  int order = composing_grade(one) - composing_grade(other);
  if (order) return order;
  uint64_t shape = diagram_shape(&((const Composition *)one)->diagram);
  return shape < diagram_shape(&((const Composition *)other)->diagram) ? -1 : 1;
}

// Prints a chapter. The new puzzles of each kind go from easy to hard.
static void print_chapter(int chapter) {
  for (int i = 0; i < COLLECTION_RUNGS; i++) {
    if ((int)COLLECTION_LADDER[i].chapter != chapter) continue;
    printf("  {%s, ", LIST_NAMES[chapter]);
    print_kept(&COLLECTION_LADDER[i].puzzle);
    puts("},");
  }
  for (int kind = 0; kind < KINDS_OF_PUZZLE; kind++) {
    if (QUOTAS[kind].list != chapter) continue;
    qsort(found[kind], counts[kind], sizeof(Composition), by_grade);
    for (int i = 0; i < counts[kind]; i++) {
      printf("  {%s, ", LIST_NAMES[chapter]);
      print_puzzle(&found[kind][i]);
      puts("},");
    }
  }
}

// A weekday's quotas take turns, so that the weeks vary.
static void print_weekday(int day) {
  printf("  { // %s\n", LIST_NAMES[MONDAY + (day - MONDAY) % WEEKDAYS]);
  for (int week = 0; week < WEEKS; week++) {
    if (is_kept(day)) {
      printf("    ");
      print_kept(&weeks_of(day)[week]);
      puts(",");
    }
    for (int kind = 0; kind < KINDS_OF_PUZZLE; kind++) {
      int index = week * counts[kind] / WEEKS;
      if (QUOTAS[kind].list != day || (week + 1) * counts[kind] / WEEKS == index) continue;
      printf("    ");
      print_puzzle(&found[kind][index]);
      puts(",");
    }
  }
  puts("  },");
}

static void print_collection(void) {
  puts("// Written by `make puzzles`. collection.h says how to read a line.");
  puts("#include \"puzzles/collection.h\"\n\n// clang-format off");
  puts("const Rung COLLECTION_LADDER[] = {");
  for (int chapter = 0; chapter < IDEAS; chapter++)
    print_chapter(chapter);
  puts("};\nconst int COLLECTION_RUNGS = sizeof COLLECTION_LADDER / sizeof *COLLECTION_LADDER;\n");
  puts("const Puzzle COLLECTION_DAILIES[EDITIONS][WEEKDAYS][WEEKS] = {{");
  for (int day = MONDAY; day <= SECOND_EDITION + SUNDAY; day++) {
    if (day == SECOND_EDITION + MONDAY) puts("}, {");
    print_weekday(day);
  }
  puts("}};");
}

static void print_progress(int games) {
  fprintf(stderr, "%d games. Still wanted, of each kind:", games);
  for (int kind = 0; kind < KINDS_OF_PUZZLE; kind++)
    if (!is_kept(QUOTAS[kind].list)) fprintf(stderr, " %d", QUOTAS[kind].wanted - counts[kind]);
  fputs("\n", stderr);
}

int main(int argc, char **argv) {
  if (argc != 2) {
    fputs("Usage: puzzles SEED\n", stderr);
    return 2;
  }
  uint64_t random = strtoull(argv[1], NULL, 10);
  for (int i = 0; i < COLLECTION_RUNGS; i++)
    remember_kept(&COLLECTION_LADDER[i].puzzle);
  for (int day = MONDAY; day <= SECOND_EDITION + SUNDAY; day++) {
    for (int week = 0; week < WEEKS && is_kept(day); week++)
      remember_kept(&weeks_of(day)[week]);
  }
  for (int kind = 0, games = 0; kind < KINDS_OF_PUZZLE; kind++) {
    while (!is_kept(QUOTAS[kind].list) && counts[kind] < QUOTAS[kind].wanted) {
      play_game(&QUOTAS[kind], &random);
      if (++games % 1000 == 0) print_progress(games);
    }
  }
  print_collection();
  return 0;
}
