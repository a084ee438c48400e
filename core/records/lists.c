// The two forms that are lists of moves: the clubs' and Piskvork's.
#include "records/reading.h"

static void skip_line(const char **text) {
  while (**text && **text != '\n' && **text != '\r')
    ++*text;
}

// Comments and variations stand in brackets of any kind, which may nest. Returns whether they
// close.
static bool skip_brackets(const char **text) {
  int depth = 0;
  do {
    char letter = *(*text)++;
    depth += (letter == '(' || letter == '[' || letter == '{');
    depth -= (letter == ')' || letter == ']' || letter == '}');
  } while (depth > 0 && **text);
  return depth == 0;
}

// Moves to the next letter, past move numbers, results, punctuation and comments.
static bool skip_to_move(const char **text) {
  const char *no_break_space = "\xC2\xA0";
  const char *dash = "\xE2\x80\x93";
  for (const char *before = 0; before != *text;) {
    before = *text;
    take_any(text, " \t\r\n0123456789.,;:)!?*+=-\"'");
    take_word(text, no_break_space);
    take_word(text, dash);
    if (**text == '#' || take_word(text, "//")) skip_line(text);
    take_word(text, "/");
    if ((**text == '(' || **text == '[' || **text == '{') && !skip_brackets(text)) return false;
  }
  return true;
}

// Takes "20x20", or nothing.
static bool take_size(const char **text, int *first, int *second) {
  const char *rest = *text;
  const char *times_sign = "\xC3\x97";
  int number = take_number(&rest);
  if (number == NO_NUMBER || !(take_word(&rest, "x") || take_word(&rest, times_sign))) return false;
  *first = number;
  *second = take_number(&rest);
  *text = rest;
  return true;
}

void record_read_club(Record *record, const char *text) {
  int rows = CLUB_SIDE;
  int columns = CLUB_SIDE;
  int run = take_size(&text, &rows, &columns) && take_word(&text, "/") ? take_number(&text) : 0;
  for (bool goes_on = record_start(record, rows, columns, run, X); goes_on;) {
    if (!skip_to_move(&text)) record_fail(record, RECORD_CUT_SHORT);
    if (*text == '\0') return;
    char letter = *text++;
    int row = take_number(&text);
    if (letter_index(letter) >= 0 && row != NO_NUMBER)
      goes_on = record_play(record, rows - row, letter_index(letter));
    else
      goes_on = record_refuse(record, letter == '\xD0' || letter == '\xD1' ? CYRILLIC : UNREADABLE);
  }
}

// Whether a line begins with two numbers. The footer's do not.
static bool read_point(const char *line, int *x, int *y) {
  take_any(&line, " \t\"");
  *x = take_number(&line);
  take_any(&line, " \t\",;");
  *y = take_number(&line);
  return *x != NO_NUMBER && *y != NO_NUMBER;
}

void record_read_piskvork(Record *record, const char *text) {
  int rows = 0;
  int columns = 0;
  take_any(&text, " \t");
  take_size(&text, &columns, &rows);
  bool is_footer = false;
  for (bool goes_on = record_start(record, rows, columns, 0, X); goes_on;) {
    skip_line(&text);
    take_any(&text, " \t\r\n,;");
    int x = 0;
    int y = 0;
    if (*text == '\0') return;
    if (!read_point(text, &x, &y))
      is_footer = true;
    else // a move after the footer shows that to have been a damaged move
      goes_on = is_footer ? record_refuse(record, UNREADABLE) : record_play(record, y - 1, x - 1);
  }
}
