// The game in a terminal.
#include "bits.h"
#include "coach.h"
#include "console_flags.h"
#include "notation.h"
#include "player.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if defined(__unix__) || defined(__APPLE__)
#include <unistd.h>
#define IS_TERMINAL(descriptor) isatty(descriptor)
#else
#define IS_TERMINAL(descriptor) false // plain C cannot tell
#endif

enum { LINE_SIZE = 8 * MAX_CELLS };
static const char LETTERS[] = ".XO";

static bool wants_colour(void) {
  const char *no_colour = getenv("NO_COLOR");
  const char *terminal = getenv("TERM");
  return IS_TERMINAL(1) && !(no_colour && *no_colour) && !(terminal && is_word(terminal, "dumb"));
}

static void print_cell(const Game *game, int row, int column) {
  static const char *const COLOURS[] = {"2", "1", "1;31"};
  Mark mark = game_cell(game, row, column);
  const char *inverse = game_wins_with(game, row * game->columns + column) ? ";7" : "";
  if (wants_colour())
    printf("  \033[%s%sm%c\033[0m", COLOURS[mark], inverse, LETTERS[mark]);
  else
    printf("  %c", LETTERS[mark]);
}

static void print_board(const Game *game) {
  printf("\n ");
  for (int column = 0; column < game->columns; column++)
    printf("%3d", column);
  for (int row = 0; row < game->rows; row++) {
    printf("\n%c", notation_name(game, row * game->columns).text[0]);
    for (int column = 0; column < game->columns; column++)
      print_cell(game, row, column);
  }
  printf("\n\n");
}

// Reads a line without its outer spaces. Returns its length, which is LINE_SIZE if it did not fit,
// or EOF. Dropping byte order marks and zero bytes lets files saved on Windows work, UTF-16 too.
static int read_line(char *line) {
  int length = 0;
  int byte = 0;
  bool after_space = false;
  while ((byte = getchar()) != EOF && byte != '\n' && byte != '\r') {
    if (byte == 0 || byte >= 0xFE) continue;
    bool is_space = byte == ' ' || byte == '\t';
    if (!is_space && after_space && length > 0 && length < LINE_SIZE) line[length++] = ' ';
    if (!is_space && length < LINE_SIZE) line[length++] = (char)byte;
    if (length == 3 && memcmp(line, "\xEF\xBB\xBF", 3) == 0) length = 0;
    after_space = is_space;
  }
  line[length < LINE_SIZE ? length : 0] = '\0';
  return byte == EOF && length == 0 ? EOF : length;
}

static void print_hint(const Game *game) {
  static const char *const WORDS[REASONS] = {
      [WINS_NOW] = "it wins now",
      [FORKS] = "it makes two threats at once",
      [FORCES_WIN] = "it starts a forced win",
      [BLOCKS] = "it blocks a line",
      [STOPS_FORK] = "it stops a fork",
      [AVOIDS_FORK] = "it holds the draw, where some moves would allow a fork",
      [AVOIDS_CORNER] = "it holds the draw, where a corner would allow a fork",
      [HOLDS_DRAW] = "it holds the draw",
      [LOOKS_BEST] = "it looks best, though nothing is proven",
      [TWO_THREATS] = "but the game is lost: only one of two threats can be blocked",
      [IS_LOST] = "but the game is lost to a forced win",
  };
  Hint hint;
  coach_hint(engine_default(), game, &hint);
  printf("Hint: %s, %s", notation_name(game, hint.cell).text, WORDS[hint.reason]);
  if ((hint.reason == FORCES_WIN || hint.reason == IS_LOST) && hint.moves)
    printf(" in %d", hint.moves);
  puts(".");
}

// Goes back to the last position in which a person was to move.
static bool undo(Game *game, const Flags *flags) {
  Game earlier = *game;
  do {
    if (game_undo(&earlier) != ACCEPTED) return false;
  } while (flags->player[game_turn(&earlier)] != HUMAN);
  *game = earlier;
  return true;
}

// The moves of the last line that are still to be played.
typedef struct {
  int cells[LINE_SIZE / 2];
  int count, next;
} Typed;

// Takes a whole line of moves, or none of it.
static void read_moves(Typed *typed, const Game *game, const char *line) {
  Refusal refusal = ACCEPTED;
  *typed = (Typed){0};
  while (*line && !refusal)
    refusal = notation_take_cell(game, &line, &typed->cells[typed->count++]);
  if (refusal) typed->count = 0;
  if (refusal == OFF_BOARD)
    printf("That cell is off the board, which runs from a0 to %s.\n",
           notation_name(game, game_cell_count(game) - 1).text);
  if (refusal == CYRILLIC)
    puts("That is a Cyrillic letter. Switch the keyboard layout to English.");
  if (refusal == UNREADABLE)
    puts("That is not a move. Type a row letter and a column number, such as a2, or help.");
}

// The moves after a refused one, or after the end, were meant for another position.
static void drop_the_rest(Typed *typed, const Game *game) {
  if (typed->next < typed->count)
    printf("The line was not played from %s on.\n",
           notation_name(game, typed->cells[typed->next]).text);
  typed->next = typed->count;
}

static bool play_typed_move(Game *game, Typed *typed) {
  if (typed->next >= typed->count) return false;
  int cell = typed->cells[typed->next++];
  if (game_play(game, cell) == ACCEPTED) return true;
  printf("%s: that cell is taken.\n", notation_name(game, cell).text);
  drop_the_rest(typed, game);
  return false;
}

static bool is_quit(const char *line) {
  return is_word(line, "quit") || is_word(line, "q") || is_word(line, "exit");
}

// Reads lines until one changes the game. Returns false when the person leaves.
static bool human_turn(Game *game, const Flags *flags, Typed *typed) {
  while (!play_typed_move(game, typed)) {
    printf("%c to move:%c", LETTERS[game_turn(game)], IS_TERMINAL(0) ? ' ' : '\n');
    flush_or_exit();
    char line[LINE_SIZE];
    int length = read_line(line);
    while (length == 0 && !IS_TERMINAL(0))
      length = read_line(line);

    if (length == EOF && IS_TERMINAL(0)) puts("");
    if (length == EOF || is_quit(line)) return false;
    if (length == LINE_SIZE) {
      puts("That line is too long to be a move.");
    } else if (is_word(line, "help") || is_word(line, "?")) {
      puts("a2    play row a, column 2; several moves may share a line\n"
           "hint  show the best move, and why\nundo  take your last move back\n"
           "help  show this list (or ?)\nquit  leave the game (or q, exit)");
    } else if (is_word(line, "hint")) {
      print_hint(game);
    } else if (is_word(line, "undo")) {
      if (undo(game, flags)) return true;
      puts("There is no move to undo.");
    } else {
      read_moves(typed, game, line);
    }
  }
  return true;
}

// Returns IN_PLAY if the round was abandoned.
static Result play_round(const Flags *flags, uint64_t *random) {
  Game game;
  game_new(&game, flags->rows, flags->columns, flags->run,
           flags->first ? flags->first : X + random_below(random, 2));
  Typed typed = {0};
  unsigned seed = (unsigned)random_below(random, 1 << 30);
  for (print_board(&game); game_check(&game) == IN_PLAY; print_board(&game)) {
    Mark mover = game_turn(&game);
    if (flags->player[mover] != HUMAN) {
      int cell = player_move(&game, flags->player[mover], seed);
      game_play(&game, cell);
      printf("%c plays %s\n", LETTERS[mover], notation_name(&game, cell).text);
    } else if (!human_turn(&game, flags, &typed)) {
      break;
    }
  }
  drop_the_rest(&typed, &game);
  return game_check(&game);
}

int main(int argc, char **argv) {
  static const char *const RESULTS[] = {[X_WON] = "X wins", [O_WON] = "O wins", [DRAW] = "Draw"};
  Flags flags = flags_read(argc, argv);
  uint64_t random = flags.seed;
  int score[DRAW + 1] = {0};
  int round = 0;
  do {
    printf("%sRound %d: make %d in a row.\n", round ? "\n" : "", round + 1, flags.run);
    round++;
    Result result = play_round(&flags, &random);
    if (result == IN_PLAY) break;
    score[result]++;
    printf("%s\nScore: X %d, O %d, draws %d\n", RESULTS[result], score[X_WON], score[O_WON],
           score[DRAW]);
  } while (flags.player[X] == HUMAN || flags.player[O] == HUMAN);
  flush_or_exit();
  return 0;
}
