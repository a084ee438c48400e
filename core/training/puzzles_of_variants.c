// Prints the puzzles of Ultimate and Vanishing as core/puzzles/variant_positions.c. It asks only
// the games' descriptors. Links and stored progress name the puzzles, so all that the file has are
// kept: a chapter without rungs, or an empty place in the week, is filled.
//
// Usage: puzzles_of_variants SEED
#include "base/bits.h"
#include "notation.h"
#include "puzzles/collection.h"
#include "puzzles/judge.h"

#include <stdio.h>
#include <stdlib.h>

// A list is a chapter, or one of the week's places.
enum { PLACE = IDEAS, LISTS = PLACE + VARIANT_PLACES, MOST_PUZZLES = 512 };
// A key is too obvious if Medium plays it in half of these tries.
enum { GUESSES = 16 };
// Later in a game, too little of the board is open for a move to have much to choose from.
enum { MOST_MOVES = 44 };

static const char *const CHAPTER_NAMES[IDEAS] = {
    [THEIR_MARK_GOES] = "THEIR_MARK_GOES",
    [OWN_MARK_GOES] = "OWN_MARK_GOES",
    [SENDING] = "SENDING",
    [TAKING_A_BOARD] = "TAKING_A_BOARD",
    [GIVING_A_BOARD] = "GIVING_A_BOARD",
};

// How many puzzles of one kind the collection needs.
typedef struct {
  int list;
  Variant variant;
  int moves, wanted;
} Quota;

static const Quota QUOTAS[] = {
    {THEIR_MARK_GOES, VANISHING, 2, 3}, {THEIR_MARK_GOES, VANISHING, 3, 3},
    {THEIR_MARK_GOES, VANISHING, 4, 2}, {OWN_MARK_GOES, VANISHING, 2, 3},
    {OWN_MARK_GOES, VANISHING, 3, 3},   {OWN_MARK_GOES, VANISHING, 4, 2},
    {SENDING, ULTIMATE, 2, 5},          {SENDING, ULTIMATE, 3, 4},
    {SENDING, ULTIMATE, 4, 1},          {TAKING_A_BOARD, ULTIMATE, 2, 3},
    {TAKING_A_BOARD, ULTIMATE, 3, 3},   {TAKING_A_BOARD, ULTIMATE, 4, 2},
    {GIVING_A_BOARD, ULTIMATE, 2, 4},   {GIVING_A_BOARD, ULTIMATE, 3, 4},
    {GIVING_A_BOARD, ULTIMATE, 4, 2},

    {PLACE, ULTIMATE, 2, 27},           {PLACE, ULTIMATE, 3, 26},
    {PLACE + 1, VANISHING, 3, WEEKS},   {PLACE + 2, ULTIMATE, 4, WEEKS},
};
enum { KINDS_OF_PUZZLE = sizeof QUOTAS / sizeof *QUOTAS };

typedef struct {
  State state;
  int list, moves;
  int order; // Its place in its list goes by this.
} Entry;

static Entry entries[MOST_PUZZLES];
static int entry_count;
static bool is_kept[LISTS];

static void keep(int list, const Puzzle *puzzle) {
  Entry *entry = &entries[entry_count];
  *entry = (Entry){.list = list, .moves = puzzle->length, .order = entry_count};
  entry_count++;
  collection_read(puzzle, 0, &entry->state);
  is_kept[list] = true;
}

// The same game, turned or mirrored, and with the player to move as X.
static State replayed(const State *state, int symmetry) {
  const Game *game = &state->game;
  State turned;
  state_new(&turned, state->variant, game->rows, game->columns, game->run,
            game->move_count % 2 ? O : X);
  for (int i = 0; i < game->move_count; i++)
    state_play(&turned, turned_cell(game->moves[i], game->rows, symmetry));
  return turned;
}

static bool is_new(const State *state) {
  for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
    State turned = replayed(state, symmetry);
    for (int i = 0; i < entry_count; i++)
      if (collection_is_same(&turned, &entries[i].state)) return false;
  }
  return true;
}

static int guesses_of(const State *state, int key) {
  int count = 0;
  for (unsigned seed = 0; seed < GUESSES; seed++)
    count += engine_of(state)->casual_move(state, MEDIUM, seed) == key;
  return count;
}

static bool is_won_by_a_line(const State *state) {
  for (int cell = 0; cell < game_cell_count(&state->game); cell++)
    if (state_wins_with(state, cell)) return state_check(state) == X_WON;
  return false;
}

// Counts the right moves. Returns 0 unless, in every line that the page accepts, each try is judged
// with a proof, each reply is the longest, and X's last move makes a line.
static int count_keys(const State *state, int moves) {
  Task task;
  judge_examine(state, &task);
  if (task.win.moves != moves) return 0;
  int cells[MAX_CELLS];
  int keys = 0;
  for (int i = state_list_moves(state, cells); i-- > 0;) {
    State next = state_after(state, cells[i]);
    Reply reply = judge_reply(&next, moves - 1);
    if (reply.judgement == UNCLEAR) return 0;
    if (reply.judgement != IN_TIME && state_check(&next) != X_WON) continue;
    if (moves > 1) state_play(&next, reply.cell);
    if (moves > 1 ? !count_keys(&next, moves - 1) : !is_won_by_a_line(&next)) return 0;
    keys++;
  }
  return keys;
}

// A chapter's puzzles go from easy to hard. A place's kinds take turns, so that the weeks vary.
static bool try_position(const State *played, const Task *task, const Quota *quota, int index) {
  bool is_chapter = quota->list < PLACE;
  if (task->win.moves != quota->moves || (is_chapter && (int)task->idea != quota->list))
    return false;
  State state = replayed(played, 0);
  int guesses = guesses_of(&state, task->win.cell);
  if (2 * guesses >= GUESSES || !is_new(&state) || count_keys(&state, quota->moves) != 1)
    return false;
  int order = is_chapter ? quota->moves * GUESSES - guesses : index;
  entries[entry_count] =
      (Entry){state, quota->list, quota->moves, order * MOST_PUZZLES + entry_count};
  entry_count++;
  return true;
}

// A game gives one puzzle at most, since its later positions would be much the same.
static bool play_game(const Quota *quota, int index, uint64_t *random) {
  const Rules *rules = rules_of(quota->variant);
  State state;
  state_new(&state, quota->variant, rules->rows, rules->columns, rules->run, X);
  while (state_check(&state) == IN_PLAY) {
    Level level = random_below(random, 2) ? MEDIUM : EASY;
    state_play(&state, engine_of(&state)->casual_move(&state, level, (unsigned)*random));
  }
  // Wins are short near the end, so the search goes back from there.
  for (int back = 0; back < 4 * quota->moves && state_undo(&state) == ACCEPTED; back++) {
    if (state.game.move_count > MOST_MOVES) continue;
    Task task;
    judge_examine(&state, &task);
    if (try_position(&state, &task, quota, index)) return true;
  }
  return false;
}

static int by_order(const void *first, const void *second) {
  const Entry *one = first;
  const Entry *other = second;
  return one->list != other->list ? one->list - other->list : one->order - other->order;
}

static void print_puzzle(const Entry *entry) {
  const Game *game = &entry->state.game;
  printf("{\"%s\", %d, \"", rules_of(entry->state.variant)->name, game->run);
  for (int i = 0; i < game->move_count; i++)
    printf("%s%s", i ? " " : "", notation_name(game, game->moves[i]).text);
  printf("\", %d}", entry->moves);
}

static void print_collection(void) {
  qsort(entries, entry_count, sizeof *entries, by_order);
  puts("// Written by `make puzzles`. collection.h says how to read a line.");
  puts("#include \"puzzles/collection.h\"\n\n// clang-format off");
  puts("const Rung COLLECTION_VARIANT_LADDER[] = {");
  int i = 0;
  for (; entries[i].list < PLACE; i++) {
    printf("  {%s, ", CHAPTER_NAMES[entries[i].list]);
    print_puzzle(&entries[i]);
    puts("},");
  }
  printf("};\nconst int COLLECTION_VARIANT_RUNGS = %d;\n\n", i);
  puts("const Puzzle COLLECTION_VARIANT_DAILIES[VARIANT_PLACES][WEEKS] = {{");
  for (; i < entry_count; i++) {
    printf("  ");
    print_puzzle(&entries[i]);
    puts(i + 1 < entry_count && entries[i + 1].list != entries[i].list ? ",\n}, {" : ",");
  }
  puts("}};");
}

int main(int argc, char **argv) {
  if (argc != 2) {
    fputs("Usage: puzzles_of_variants SEED\n", stderr);
    return 2;
  }
  uint64_t random = strtoull(argv[1], NULL, 10);
  for (int i = 0; i < COLLECTION_VARIANT_RUNGS; i++)
    keep(COLLECTION_VARIANT_LADDER[i].chapter, &COLLECTION_VARIANT_LADDER[i].puzzle);
  for (int place = 0; place < VARIANT_PLACES; place++) {
    for (int week = 0; week < WEEKS && COLLECTION_VARIANT_DAILIES[place][week].board; week++)
      keep(PLACE + place, &COLLECTION_VARIANT_DAILIES[place][week]);
  }
  for (int kind = 0; kind < KINDS_OF_PUZZLE; kind++) {
    const Quota *quota = &QUOTAS[kind];
    int games = 0;
    for (int found = 0; !is_kept[quota->list] && found < quota->wanted; games++)
      found += play_game(quota, found, &random);
    fprintf(stderr, "Kind %d of %d took %d games.\n", kind + 1, KINDS_OF_PUZZLE, games);
  }
  print_collection();
  return 0;
}
