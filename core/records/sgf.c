// Reads SGF. Its main line is the first branch at every fork, so it ends at the first closing
// bracket, and the tree needs no walking.
#include "records/reading.h"

enum { GOMOKU = 4 };

typedef struct {
  int row, column;
} Point;

// What comes before the first move, in any order.
typedef struct {
  int rows, columns, run;
  int stone_count[O + 1]; // by mark
  Point stones[O + 1][MAX_CELLS / 2];
  bool has_started;
} Setup;

// A property's name of up to two letters, as one number.
#define NAME(first, second) (((first) - 'A' + 1) * 32 + (second) - 'A' + 1)
#define LETTER(only) ((only) - 'A' + 1)

static bool read_point(const char *value, Point *point) {
  point->column = letter_index(value[0]);
  point->row = point->column < 0 ? -1 : letter_index(value[1]);
  return point->row >= 0 && value[2] == ']';
}

// Set-up stones are played in turn, starting with the side that has more, or that moves next.
static bool start(Record *record, Setup *setup, Mark next) {
  int lead = setup->stone_count[X] - setup->stone_count[O];
  Mark first = lead == 0 ? next : X;
  if (lead < 0) first = O;
  setup->has_started = true;
  if (lead > 1 || lead < -1) return record_fail(record, RECORD_UNEVEN_SETUP);
  bool goes_on = record_start(record, setup->rows, setup->columns, setup->run, first);
  for (int move = 0; goes_on && move < setup->stone_count[X] + setup->stone_count[O]; move++) {
    Point stone = setup->stones[move % 2 ? opponent_of(first) : first][move / 2];
    goes_on = record_play(record, stone.row, stone.column);
  }
  return goes_on;
}

static bool read_move(Record *record, Setup *setup, Mark mark, const char *value) {
  if (!setup->has_started && !start(record, setup, mark)) return false;
  const char *rest = value;
  bool is_old_pass = take_word(&rest, "tt]") && setup->rows < MAX_SIDE;
  Point point;
  if (*value == ']' || is_old_pass) return record_fail(record, RECORD_PASS);
  if (!read_point(value, &point)) return record_refuse(record, UNREADABLE);
  if (game_turn(&record->game) == opponent_of(mark)) return record_fail(record, RECORD_OUT_OF_TURN);
  return record_play(record, point.row, point.column);
}

static bool read_stone(Record *record, Setup *setup, Mark mark, const char *value) {
  int *count = &setup->stone_count[mark];
  if (setup->has_started || *count == MAX_CELLS / 2)
    return record_fail(record, RECORD_UNEVEN_SETUP);
  return read_point(value, &setup->stones[mark][(*count)++]) || record_refuse(record, UNREADABLE);
}

static bool read_property(Record *record, Setup *setup, int name, const char *value) {
  take_any(&value, " ");
  if (name == LETTER('B') || name == LETTER('W'))
    return read_move(record, setup, name == LETTER('B') ? X : O, value);
  if (name == NAME('A', 'B') || name == NAME('A', 'W'))
    return read_stone(record, setup, name == NAME('A', 'B') ? X : O, value);
  if (name == NAME('A', 'E')) return record_fail(record, RECORD_UNEVEN_SETUP);
  if (name == NAME('G', 'M') && take_number(&value) != GOMOKU)
    return record_fail(record, RECORD_ANOTHER_GAME);
  if (name == NAME('R', 'N')) setup->run = take_number(&value);
  if (name == NAME('S', 'Z')) {
    setup->columns = take_number(&value);
    setup->rows = take_word(&value, ":") ? take_number(&value) : setup->columns;
  }
  return true;
}

// Returns whether the value closes.
static bool skip_value(const char **text) {
  for (; **text && **text != ']'; ++*text)
    if (**text == '\\' && (*text)[1]) ++*text;
  return take_word(text, "]");
}

void record_read_sgf(Record *record, const char *text) {
  enum { LONG_NAME = 32 * 32 };
  Setup setup = {.rows = CLUB_SIDE, .columns = CLUB_SIDE};
  int name = 0;
  bool is_in_name = false;
  while (*text && *text != ')') {
    int letter = letter_index(*text);
    if (letter >= 0 && !is_in_name) name = 0;
    if (letter >= 0 && name < LONG_NAME) name = name * 32 + letter + 1;
    is_in_name = letter >= 0;
    if (*text++ != '[') continue;
    const char *value = text;
    if (skip_value(&text) && !read_property(record, &setup, name, value)) return;
  }
  if (*text != ')')
    record_fail(record, RECORD_CUT_SHORT);
  else if (!setup.has_started)
    start(record, &setup, X);
}
