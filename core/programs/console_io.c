#include "console_io.h"

#include "console_flags.h"
#include "games/console.h"
#include "notation.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if defined(__unix__) || defined(__APPLE__)
#include <unistd.h>
#define IS_TERMINAL(descriptor) isatty(descriptor)
#else
#define IS_TERMINAL(descriptor) false // plain C cannot tell
#endif

const char LETTERS[] = ".XO";

static bool wants_colour(void) {
  const char *no_colour = getenv("NO_COLOR");
  const char *terminal = getenv("TERM");
  return IS_TERMINAL(1) && !(no_colour && *no_colour) && !(terminal && is_word(terminal, "dumb"));
}

static int letter_at(const State *state, int cell, Mark mark) {
  const Console *console = console_of(state->variant);
  Mark owner = console->owner ? console->owner(&state->game, cell) : EMPTY;
  return owner == EMPTY ? LETTERS[mark] : ".xo"[owner];
}

static void print_cell(const State *state, int row, int column) {
  static const char *const COLOURS[] = {[EMPTY] = "2", [X] = "1", [O] = "1;31"};
  const Game *game = &state->game;
  int cell = row * game->columns + column;
  int letter = letter_at(state, cell, game_cell(game, row, column));
  Mark owner = letter == 'X' || letter == 'x' ? X : O;
  const char *inverse = state_wins_with(state, cell) ? ";7" : "";
  if (wants_colour())
    printf("  \033[%s%sm%c\033[0m", COLOURS[letter == '.' ? EMPTY : owner], inverse, letter);
  else
    printf("  %c", letter);
}

static bool starts_a_block(const State *state, int index) {
  int block = console_of(state->variant)->block;
  return block > 0 && index > 0 && index % block == 0;
}

static void print_situation(const State *state) {
  const Console *console = console_of(state->variant);
  char text[SITUATION_SIZE] = "";
  if (console->situation) console->situation(&state->game, text);
  if (*text) puts(text);
}

void print_board(const State *state) {
  const Game *game = &state->game;
  printf("\n ");
  for (int column = 0; column < game->columns; column++)
    printf("%*d", starts_a_block(state, column) ? 5 : 3, column);
  for (int row = 0; row < game->rows; row++) {
    if (starts_a_block(state, row)) putchar('\n');
    printf("\n%c", notation_name(game, row * game->columns).text[0]);
    for (int column = 0; column < game->columns; column++) {
      if (starts_a_block(state, column)) printf("  ");
      print_cell(state, row, column);
    }
  }
  printf("\n\n");
  if (state_check(state) == IN_PLAY) print_situation(state);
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

void drop_the_rest(Typed *typed, const Game *game) {
  if (typed->next < typed->count)
    printf("The line was not played from %s on.\n",
           notation_name(game, typed->cells[typed->next]).text);
  typed->next = typed->count;
}

static bool play_typed_move(State *state, Typed *typed) {
  if (typed->next >= typed->count) return false;
  int cell = typed->cells[typed->next++];
  Refusal refusal = state_play(state, cell);
  if (!refusal) return true;
  const OwnCode *own = rules_find_code(rules_of(state->variant)->refusals, refusal);
  printf("%s: %s.\n", notation_name(&state->game, cell).text,
         own ? own->words : "that cell is taken");
  drop_the_rest(typed, &state->game);
  if (refusal != TAKEN) print_situation(state);
  return false;
}

static bool is_quit(const char *line) {
  return is_word(line, "quit") || is_word(line, "q") || is_word(line, "exit");
}

Command read_command(State *state, Typed *typed) {
  while (!play_typed_move(state, typed)) {
    printf("%c to move:%c", LETTERS[state_turn(state)], IS_TERMINAL(0) ? ' ' : '\n');
    flush_or_exit();
    char line[LINE_SIZE];
    int length = read_line(line);
    while (length == 0 && !IS_TERMINAL(0))
      length = read_line(line);

    if (length == EOF && IS_TERMINAL(0)) puts("");
    if (length == EOF || is_quit(line)) return QUIT;
    if (is_word(line, "hint")) return HINT;
    if (is_word(line, "undo")) return UNDO;
    if (is_word(line, "solution")) return SOLUTION;
    if (length == LINE_SIZE) {
      puts("That line is too long to be a move.");
    } else if (is_word(line, "help") || is_word(line, "?")) {
      puts("a2    play row a, column 2; several moves may share a line\n"
           "hint  show the best move, and why\nundo  take your last move back\n"
           "solution  play a puzzle through\n"
           "help  show this list (or ?)\nquit  leave the game (or q, exit)");
    } else {
      read_moves(typed, &state->game, line);
    }
  }
  return PLAYED;
}
