#include "notation.h"

#include "base/bits.h"
#include "base/text.h"

enum { TOO_BIG = 99 }; // any larger number is read as this, which fits no board either

CellName notation_name(const Game *game, int cell) {
  if (cell < 0 || cell >= game_cell_count(game)) return (CellName){""};
  int column = cell % game->columns;
  CellName name = {{(char)('a' + cell / game->columns)}};
  char *digit = name.text + 1;
  if (column >= 10) *digit++ = (char)('0' + column / 10);
  *digit = (char)('0' + column % 10);
  return name;
}

static void skip_spaces(const char **text) {
  const char *no_break_space = "\xC2\xA0";
  do
    text_take_any(text, " \t\r\n");
  while (text_take_word(text, no_break_space));
}

// The two readers below return -1, and pass only spaces, when the text holds something else.
static int read_letter(const char **text) {
  skip_spaces(text);
  int index = text_letter_index(**text);
  if (index >= 0) ++*text;
  return index;
}

static int read_number(const char **text) {
  skip_spaces(text);
  return clamp(text_take_number(text), NO_NUMBER, TOO_BIG);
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
  if (text_is_one_of(**text, marks)) ++*text;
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
  bool has_x = text_take_word(&rest, times_sign) || read_letter(&rest) == 'x' - 'a';
  *columns = read_number(&rest);
  return *rows >= 0 && has_x && *columns >= 0 && at_end(rest) ? ACCEPTED : why_unreadable(text);
}

int notation_usual_run(int rows, int columns) {
  int shorter = rows < columns ? rows : columns;
  if (shorter <= 3) return 3;
  return shorter <= 5 ? 4 : 5;
}
