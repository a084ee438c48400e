#include "records/sgf_signs.h"

#include "records/reading.h"

#include <string.h>

typedef struct {
  int name;
  const char *between; // What joins its two points, or NULL if it has only one.
  const char *ending;
} Sign;

static const Sign SIGNS[] = {
    {NAME('L', 'B'), NULL, ": "}, {NAME('T', 'R'), "–", ": △"}, {NAME('C', 'R'), "–", ": ○"},
    {NAME('S', 'Q'), "–", ": □"}, {NAME('M', 'A'), "–", ": ×"}, {NAME('A', 'R'), " → ", ""},
    {NAME('L', 'N'), " – ", ""},  {NAME('B', 'M'), NULL, "?"},  {NAME('T', 'E'), NULL, "!"},
    {NAME('D', 'O'), NULL, "?!"}, {NAME('I', 'T'), NULL, "!?"},
};

static const Sign *sign_named(int name) {
  for (size_t i = 0; i < sizeof SIGNS / sizeof *SIGNS; i++)
    if (SIGNS[i].name == name) return &SIGNS[i];
  return NULL;
}

bool sgf_is_sign(SgfToken token) {
  const Sign *sign = token.kind == SGF_VALUE ? sign_named(token.name) : NULL;
  if (!sign) return false;
  // A mark on the move itself has at most a digit. Some programs put a sentence there.
  Span value = span_trimmed(token.value);
  text_take_number(&value.start);
  return !text_is_one_of(sign->ending[0], "?!") || value.start == value.end;
}

static void append(char *line, const char *text) {
  memcpy(line + strlen(line), text, strlen(text) + 1);
}

// Moves past a point and its colon, and returns the point's name. That is blank off the board.
static CellName take_name(const char **text, const Game *board) {
  int column = text_letter_index(**text);
  int row = column < 0 ? -1 : text_letter_index((*text)[1]);
  if (row < 0 || row >= board->rows || column >= board->columns) return (CellName){""};
  *text += 2;
  text_take_word(text, ":");
  return record_club_name(board, row * board->columns + column);
}

void sgf_note_sign(Record *record, SgfToken sign, int rows, int columns) {
  if (rows > MAX_SIDE || columns > MAX_SIDE) return; // the game is refused
  const Game board = {.rows = rows, .columns = columns};
  const Sign *kind = sign_named(sign.name);
  Span value = span_trimmed(sign.value);
  char line[TAG_SIZE] = "";
  append(line, take_name(&value.start, &board).text);
  CellName second = take_name(&(const char *){value.start}, &board);
  if (kind->between && second.text[0]) {
    append(line, kind->between);
    append(line, second.text);
  }
  append(line, kind->ending);
  int length = (int)strlen(line);
  if (sign.name == NAME('L', 'B') && !text_copy(line + length, TAG_SIZE - length, value, ESCAPED))
    record_remark(record, REMARK_LONG_TAG, value);
  record->remarks[REMARK_SIGNS].is_made = true;
  record_comment(record, span_of(line), PLAIN);
}
