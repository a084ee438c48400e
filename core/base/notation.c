#include "notation.h"

enum { TOO_BIG = 99 }; // long numbers stop here, so they cannot overflow

CellName notation_name(const Game *game, int cell) {
  int column = cell % game->columns;
  CellName name = {{(char)('a' + cell / game->columns)}};
  char *digit = name.text + 1;
  if (column >= 10) *digit++ = (char)('0' + column / 10);
  *digit = (char)('0' + column % 10);
  return name;
}

static bool skip(const char **text, const char *word) {
  const char *rest = *text;
  while (*word)
    if (*rest++ != *word++) return false;
  *text = rest;
  return true;
}

static void skip_spaces(const char **text) {
  const char *no_break_space = "\xC2\xA0";
  while (skip(text, " ") || skip(text, "\t") || skip(text, "\r") || skip(text, "\n") ||
         skip(text, no_break_space)) {
  }
}

// The two readers below return -1, and pass only spaces, when the text holds something else.
static int read_letter(const char **text) {
  skip_spaces(text);
  int lower = **text | ('a' - 'A');
  if (lower < 'a' || lower > 'z') return -1;
  ++*text;
  return lower - 'a';
}

static int read_number(const char **text) {
  skip_spaces(text);
  int number = -1;
  for (; **text >= '0' && **text <= '9'; ++*text) {
    number = (number < 0 ? 0 : number * 10) + (**text - '0');
    if (number > TOO_BIG) number = TOO_BIG;
  }
  return number;
}

static bool at_end(const char *text) {
  skip_spaces(&text);
  return *text == '\0';
}

static Refusal why_unreadable(const char *text) {
  for (; *text; text++)
    if (*text == '\xD0' || *text == '\xD1') return CYRILLIC; // how its letters start in UTF-8
  return UNREADABLE;
}

static void skip_punctuation(const char **text, const char *marks) {
  skip_spaces(text);
  for (; *marks; marks++)
    if (skip(text, (char[]){*marks, '\0'})) return;
}

Refusal notation_take_cell(const Game *game, const char **text, int *cell) {
  const char *rest = *text;
  int row = read_letter(&rest);
  if (row >= 0) skip_punctuation(&rest, ",-");
  int column = read_number(&rest);
  if (row < 0) {
    skip_punctuation(&rest, ",-");
    row = read_letter(&rest);
  }
  if (row < 0 || column < 0) return why_unreadable(*text);
  skip_punctuation(&rest, ".,;");
  skip_spaces(&rest);
  *text = rest;
  if (game_cell(game, row, column) == OUTSIDE) return OFF_BOARD;
  *cell = row * game->columns + column;
  return ACCEPTED;
}

Refusal notation_read_cell(const Game *game, const char *text, int *cell) {
  const char *rest = text;
  int found = NO_CELL;
  Refusal refusal = notation_take_cell(game, &rest, &found);
  if (!at_end(rest)) return why_unreadable(text);
  if (!refusal) *cell = found;
  return refusal;
}

Refusal notation_read_board(const char *text, int *rows, int *columns) {
  const char *rest = text;
  const char *times_sign = "\xC3\x97";
  *rows = read_number(&rest);
  skip_spaces(&rest);
  bool has_x = skip(&rest, times_sign) || read_letter(&rest) == 'x' - 'a';
  *columns = read_number(&rest);
  return *rows >= 0 && has_x && *columns >= 0 && at_end(rest) ? ACCEPTED : why_unreadable(text);
}

int notation_usual_run(int rows, int columns) {
  int shorter = rows < columns ? rows : columns;
  if (shorter <= 3) return 3;
  return shorter <= 5 ? 4 : 5;
}
