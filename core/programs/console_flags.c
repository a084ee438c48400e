#include "console_flags.h"

#include "notation.h"
#include "puzzles/collection.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

// The names of the other games fill the gap.
static const char USAGE[] =
    "Usage: tictactoe [--board 3x3] [--run 3] [--first x|o|random]\n"
    "                 [--x WHO] [--o WHO] [--seed N]\n"
    "       tictactoe --puzzle N\n\n"
    "  --board   rows x columns, each 3 to 20 (default 3x3); 15 means 15x15;\n"
    "            or another game: %s\n"
    "  --run     how many in a row win: 3 to 8 (default: the board's usual run)\n"
    "  --first   who starts each round (default random)\n"
    "  --x, --o  human (default), easy, medium, hard or expert\n"
    "  --seed    a whole number; the same seed and moves give the same games\n"
    "  --puzzle  play rung N of the ladder of puzzles, from 1\n\n"
    "Type a move such as a2, or hint, undo, help or quit. Two computers play one round.\n";

typedef struct {
  char text[VARIANTS * 32];
} GameList;

// Lists every game but the default one, as in "vanishing, ultimate or exact15x15".
static GameList other_games(void) {
  GameList list = {""};
  for (Variant variant = DEFAULT_VARIANT + 1; variant < VARIANTS; variant++) {
    const Rules *rules = rules_of(variant);
    size_t length = strlen(list.text);
    const char *separator = variant == VARIANTS - 1 ? " or " : ", ";
    snprintf(list.text + length, sizeof list.text - length, "%s%s%s", length ? separator : "",
             rules->name, rules_example_size(rules));
  }
  return list;
}

static _Noreturn void refuse(const char *flag, const char *value, const char *cause) {
  fprintf(stderr, "tictactoe: %s%s%s: %s\nTry tictactoe --help.\n", flag, *value ? " " : "", value,
          cause);
  exit(2);
}

void flush_or_exit(void) {
  if (fflush(stdout) == 0 && !ferror(stdout)) return;
  perror("tictactoe: cannot write");
  exit(1);
}

bool is_word(const char *typed, const char *word) {
  while (*word && tolower((unsigned char)*typed) == *word) {
    typed++;
    word++;
  }
  return *typed == '\0' && *word == '\0';
}

// The index of a value in a list that ends with NULL, or -1.
static int index_of(const char *value, const char *const *words) {
  for (int i = 0; words[i]; i++)
    if (is_word(value, words[i])) return i;
  return -1;
}

static uint64_t read_number(const char *flag, const char *value) {
  char *end = NULL;
  errno = 0;
  uint64_t number = strtoull(value, &end, 10);
  if (end == value || *end || errno) refuse(flag, value, "expected a whole number");
  return number;
}

typedef enum {
  FLAG_BOARD,
  FLAG_RUN,
  FLAG_FIRST,
  FLAG_X,
  FLAG_O,
  FLAG_SEED,
  FLAG_PUZZLE,
  FLAGS
} Flag;
static const char *const NAMES[] = {"--board", "--run",  "--first",  "--x",
                                    "--o",     "--seed", "--puzzle", NULL};

// Takes both "--run 3" and "--run=3".
static void collect_values(int argc, char **argv, const char **values) {
  for (int i = 1; i < argc; i++) {
    if (is_word(argv[i], "--help") || is_word(argv[i], "-h")) {
      printf(USAGE, other_games().text);
      flush_or_exit();
      exit(0);
    }
    char *equals = strchr(argv[i], '=');
    if (equals) *equals = '\0';
    int flag = index_of(argv[i], NAMES);
    if (flag < 0) refuse(argv[i], "", "unknown flag");
    if (!equals && i + 1 == argc) refuse(argv[i], "", "a value is missing");
    values[flag] = equals ? equals + 1 : argv[++i];
  }
}

static Settings read_settings(const char *board, const char *run) {
  Settings settings;
  Refusal refusal = rules_read_settings(board, &settings);
  if (*board && board[strspn(board, "0123456789")] == '\0') {
    settings.columns = settings.rows; // the one number was read as the rows
    settings.run = notation_usual_run(settings.rows, settings.columns);
    refusal = ACCEPTED;
  }
  if (refusal == CYRILLIC)
    refuse("--board", board, "that is a Cyrillic letter; switch the keyboard layout");
  if (refusal) {
    char cause[2 * sizeof(GameList)];
    snprintf(cause, sizeof cause, "expected rows x columns, such as 3x3, or one number; or %s",
             other_games().text);
    refuse("--board", board, cause);
  }
  uint64_t length = run ? read_number("--run", run) : (uint64_t)settings.run;
  settings.run = length > MAX_RUN ? 0 : (int)length;

  State trial;
  refusal = state_new(&trial, settings.variant, settings.rows, settings.columns, settings.run, X);
  if (refusal == BAD_SIZE) refuse("--board", board, "each side must be 3 to 20");
  if (refusal && !run) refuse("--board", board, "that is too small for the game's run");
  if (refusal)
    refuse("--run", run,
           rules_of(settings.variant)->run
               ? "that game has a run of its own, which must fit the board"
               : "the run must be 3 to 8, and at most the longer side");
  return settings;
}

static int read_rung(const char *value) {
  int last = collection_rung_count();
  char cause[48];
  snprintf(cause, sizeof cause, "the ladder has rungs 1 to %d", last);
  uint64_t rung = read_number("--puzzle", value);
  if (rung < 1 || rung > (uint64_t)last) refuse("--puzzle", value, cause);
  return (int)rung;
}

Flags flags_read(int argc, char **argv) {
  static const char *const FIRSTS[] = {"random", "x", "o", NULL};
  static const char *const PLAYERS[] = {"human", "easy", "medium", "hard", "expert", NULL};
  static const char *const DEFAULTS[FLAGS] = {"3x3", NULL, "random", "human", "human"};
  const char *values[FLAGS] = {NULL};
  collect_values(argc, argv, values);
  for (Flag flag = FLAG_BOARD; flag <= FLAG_O; flag++) {
    if (values[flag] && values[FLAG_PUZZLE])
      refuse(NAMES[flag], values[flag], "a puzzle brings its own board and players");
    if (!values[flag]) values[flag] = DEFAULTS[flag];
  }

  Flags flags = {.seed = values[FLAG_SEED] ? read_number("--seed", values[FLAG_SEED])
                                           : (uint64_t)time(NULL)};
  if (values[FLAG_PUZZLE]) flags.rung = read_rung(values[FLAG_PUZZLE]);
  flags.settings = read_settings(values[FLAG_BOARD], values[FLAG_RUN]);
  int first = index_of(values[FLAG_FIRST], FIRSTS);
  if (first < 0) refuse("--first", values[FLAG_FIRST], "expected x, o or random");
  Mark starter = rules_of(flags.settings.variant)->first;
  if (first && starter && (Mark)first != starter)
    refuse("--first", values[FLAG_FIRST], "the other player always starts that game");
  flags.first = starter ? starter : (Mark)first;
  for (Flag flag = FLAG_X; flag <= FLAG_O; flag++) {
    int level = index_of(values[flag], PLAYERS);
    if (level < 0)
      refuse(NAMES[flag], values[flag], "expected human, easy, medium, hard or expert");
    flags.player[flag == FLAG_X ? X : O] = (Level)level;
  }
  return flags;
}
