// Reads an SGF game. Its main line is the first branch at every fork, so that ends at the first
// closing bracket. All that follows is variations.
#include "records/reading.h"
#include "records/sgf_signs.h"

#include <stddef.h>

enum { GOMOKU = 4 };

typedef struct {
  int row, column;
} Point;

typedef struct {
  Point point;
  Span word;
} Stone;

typedef struct {
  Record *record;
  // What comes before the first move, in any order.
  int rows, columns, run;
  Mark to_play;
  Span size_word, setup_word;
  int stone_count[O + 1];         // How many set-up stones each mark has.
  Stone (*stones)[MAX_CELLS / 2]; // Each mark's set-up stones.
  bool has_started;

  Span pass;        // A pass is harmless, unless a move follows it.
  Span comment;     // This node's comment. Its move may be still to come.
  Span preface;     // A variation's comment from before its first move.
  bool awaits_move; // Whether this is a variation that has no move yet.
  SgfToken sign;    // The first sign that is still to be noted.
} Reader;

static bool take_point(const char **text, Point *point) {
  point->column = text_letter_index(**text);
  point->row = point->column < 0 ? -1 : text_letter_index((*text)[1]);
  if (point->row >= 0) *text += 2;
  return point->row >= 0;
}

// Set-up stones are played in turn, starting with the side that has more, or that moves next.
static void start(Reader *reader, Mark next) {
  Record *record = reader->record;
  int lead = reader->stone_count[X] - reader->stone_count[O];
  Mark first = lead > 0 ? X : O;
  if (lead == 0) first = next ? next : X;
  reader->has_started = true;
  if (lead > 1 || lead < -1 || (lead != 0 && next == first))
    record_fail(record, RECORD_UNEVEN_SETUP, reader->setup_word);
  record_start(record, reader->rows, reader->columns, reader->run, first, reader->size_word);
  int count = reader->stone_count[X] + reader->stone_count[O];
  for (int move = 0; move < count && !record->fault; move++) {
    Stone stone = reader->stones[record_mover(record, move)][move / 2];
    record_play(record, stone.point.row, stone.point.column, stone.word);
  }
  if (record->fault) return;
  // What was said so far is about the position that they make.
  int comment = record->nodes[0].comment;
  record->nodes[0].comment = 0;
  record->nodes[count].comment = comment;
  record->opening = count;
}

static void read_move(Reader *reader, Mark mark, Span value, Span word) {
  Record *record = reader->record;
  if (!reader->has_started) start(reader, mark);
  const char *rest = value.start;
  bool is_old_pass = reader->rows < MAX_SIDE && text_take_word(&rest, "tt");
  if (is_old_pass || value.start == value.end) {
    if (!reader->pass.start) reader->pass = word;
    return;
  }
  Point point;
  if (reader->pass.start)
    record_fail(record, RECORD_PASS, reader->pass);
  else if (!take_point(&rest, &point) || rest != value.end)
    record_unreadable(record, word);
  else if (mark != record_mover(record, record_move_count(record)))
    record_fail(record, RECORD_OUT_OF_TURN, word);
  else
    record_play(record, point.row, point.column, word);
  if (record->fault) return;
  if (reader->preface.start) record_comment(record, reader->preface, ESCAPED);
  reader->preface.start = NULL;
  reader->awaits_move = false;
}

// Reads one stone, or a rectangle of them, as in "hh:hi".
static void read_stones(Reader *reader, Mark mark, Span value, Span word) {
  const char *rest = value.start;
  Point from = {0};
  bool is_read = take_point(&rest, &from);
  Point to = from;
  if (text_take_word(&rest, ":")) is_read &= take_point(&rest, &to);
  if (!is_read || rest != value.end || to.row < from.row || to.column < from.column)
    record_unreadable(reader->record, word);
  reader->setup_word = word;
  int *count = &reader->stone_count[mark];
  for (int row = from.row; row <= to.row; row++) {
    for (int column = from.column; column <= to.column; column++) {
      if (reader->has_started || *count == MAX_CELLS / 2)
        record_fail(reader->record, RECORD_UNEVEN_SETUP, word);
      else
        reader->stones[mark][(*count)++] = (Stone){{row, column}, word};
    }
  }
}

static void read_size(Reader *reader, SgfToken token, const char *value) {
  int rows = reader->rows;
  int columns = reader->columns;
  int run = token.name == NAME('R', 'N') ? text_take_number(&value) : reader->run;
  if (token.name == NAME('S', 'Z') && !text_take_size(&value, &columns, &rows)) {
    columns = text_take_number(&value);
    rows = text_take_word(&value, ":") ? text_take_number(&value) : columns;
  }
  bool differs = rows != reader->rows || columns != reader->columns || run != reader->run;
  if (reader->has_started && differs) record_fail(reader->record, RECORD_LATE_SIZE, token.whole);
  reader->rows = rows;
  reader->columns = columns;
  reader->run = run;
  reader->size_word = token.whole;
}

static char *tag_named(Record *record, int name) {
  for (int fact = 0; fact < FACTS; fact++)
    if (name == NAME(FACT_NAMES[fact][0], FACT_NAMES[fact][1])) return record->facts[fact];
  Tags *tags = &record->tags;
  if (name == NAME('R', 'S')) return tags->rule_source;
  if (name == NAME('P', 'B')) return tags->black;
  if (name == NAME('P', 'W')) return tags->white;
  if (name == NAME('D', 'T')) return tags->date;
  if (name == NAME('R', 'E')) return tags->result;
  return name == NAME('R', 'U') ? tags->rules : NULL;
}

static void end_comment(Reader *reader) {
  if (reader->comment.start && reader->awaits_move)
    reader->preface = reader->comment;
  else if (reader->comment.start)
    record_comment(reader->record, reader->comment, ESCAPED);
  reader->comment.start = NULL;
}

// Notes a node's comment, and then its signs. `end` is the token that follows the node.
static void end_node(Reader *reader, SgfToken end) {
  end_comment(reader);
  if (!reader->sign.whole.start || reader->awaits_move) return;
  for (SgfToken token = reader->sign; token.whole.end < end.whole.end; token = sgf_next(token))
    if (sgf_is_sign(token)) sgf_note_sign(reader->record, token, reader->rows, reader->columns);
  reader->sign.whole.start = NULL;
}

// Nothing is lost with an empty property, or with one that only describes the file.
static void leave_out(Record *record, SgfToken token) {
  int name = token.name;
  Span value = span_trimmed(token.value);
  if (value.start < value.end && name != NAME('F', 'F') && name != NAME('C', 'A') &&
      name != NAME('A', 'P') && name != NAME('S', 'T'))
    record_remark(record, REMARK_PROPERTIES, token.whole);
}

static void read_property(Reader *reader, SgfToken token) {
  Record *record = reader->record;
  Span value = span_trimmed(token.value);
  int name = token.name;
  char *tag = tag_named(record, name);
  if (tag) {
    record_set_tag(record, tag, value, ESCAPED);
  } else if (record->fault) {
    return;
  } else if (name == LETTER('B') || name == LETTER('W')) {
    read_move(reader, name == LETTER('B') ? X : O, value, token.whole);
  } else if (name == NAME('A', 'B') || name == NAME('A', 'W')) {
    read_stones(reader, name == NAME('A', 'B') ? X : O, value, token.whole);
  } else if (name == NAME('A', 'E')) {
    record_fail(record, RECORD_UNEVEN_SETUP, token.whole);
  } else if (name == NAME('P', 'L')) {
    reader->to_play = text_is_one_of(*value.start, "Ww2") ? O : X;
    reader->setup_word = token.whole;
  } else if (name == NAME('S', 'Z') || name == NAME('R', 'N')) {
    read_size(reader, token, value.start);
  } else if (name == NAME('G', 'M')) {
    if (text_take_number(&value.start) != GOMOKU)
      record_remark(record, REMARK_ANOTHER_GAME, token.whole);
  } else if (name == LETTER('C') || name == NAME('G', 'C') || name == LETTER('N')) {
    end_comment(reader); // in case it has two
    reader->comment = value;
  } else if (!sgf_is_sign(token)) {
    leave_out(record, token);
  } else if (!reader->sign.whole.start) {
    reader->sign = token;
  }
}

const char *sgf_find(const char *text) {
  for (; *text; text++) {
    if (*text != '(') continue;
    const char *rest = text + 1;
    text_take_any(&rest, " \t\r\n");
    if (*rest != ';') continue;
    // A comment in the clubs' form may hold a smiley such as "(;", but no property follows that.
    text_take_any(&rest, " \t\r\n;(");
    while (text_letter_index(*rest) >= 0)
      rest++;
    text_take_any(&rest, " \t\r\n");
    if (*rest == '[') return text;
    text = rest - 1;
  }
  return NULL;
}

static void read_token(Reader *reader, SgfToken token, bool follows_branch) {
  if (token.kind == SGF_UNDECODED) record_fail(reader->record, RECORD_UNDECODED, token.whole);
  if (token.kind == SGF_STRAY || follows_branch)
    record_fail(reader->record, RECORD_BROKEN_SGF, token.whole);
  if (token.kind == SGF_VALUE) read_property(reader, token);
}

// Damage within a variation cannot change the main line, so it only ends that variation. Returns
// whether there was none.
static bool read_in_variation(Reader *reader, SgfToken token, bool follows_branch) {
  Record *record = reader->record;
  if (token.kind == SGF_VALUE && tag_named(record, token.name))
    leave_out(record, token);
  else
    read_token(reader, token, follows_branch);
  if (!record->fault) return true;
  record_excuse(record);
  record->remarks[REMARK_VARIATIONS].is_made = true;
  reader->comment.start = reader->sign.whole.start = NULL;
  return false;
}

// `move_count` is the count at the variation's bracket. The set-up stones may have been played
// since.
static void leave_branch(Reader *reader, int move_count) {
  int stones = reader->stone_count[X] + reader->stone_count[O];
  if (!reader->record->fault)
    record_go_back(reader->record, move_count > stones ? move_count : stones);
  reader->pass.start = reader->preface.start = reader->sign.whole.start = NULL;
  reader->awaits_move = true;
}

// Returns the end of the game's tree.
static const char *read_tree(Reader *reader, const char *text) {
  enum { NONE = DEEPEST_NESTING + 1 };
  Record *record = reader->record;
  SgfToken token = {.whole = {text, text}};
  State main_line = record->state;
  int main_line_beyond = 0;
  enum { IN_MAIN_LINE, AFTER_MAIN_LINE, IN_VARIATIONS } part = IN_MAIN_LINE;
  int forks[DEEPEST_NESTING]; // the count of moves at each bracket that is open
  int depth = 0;
  int damaged = NONE; // the depth of the variation that is being passed over
  do {
    bool follows_branch = token.kind == SGF_CLOSE;
    token = sgf_next(token);
    if (token.kind != SGF_VALUE) end_node(reader, token);
    if (token.kind == SGF_OPEN) {
      if (depth == DEEPEST_NESTING) {
        record_fail(record, RECORD_TOO_DEEP, token.whole);
        return span_of(text).end;
      }
      forks[depth++] = record_move_count(record);
      if (part == AFTER_MAIN_LINE) part = IN_VARIATIONS;
    } else if (token.kind == SGF_CLOSE && depth > 0) {
      if (!reader->has_started) start(reader, reader->to_play);
      if (part == IN_MAIN_LINE) {
        main_line = record->state;
        main_line_beyond = record->beyond;
        record->is_in_variations = true;
        part = AFTER_MAIN_LINE;
      }
      leave_branch(reader, forks[--depth]);
      if (depth < damaged) damaged = NONE;
    } else if (token.kind != SGF_END && part != IN_VARIATIONS) {
      read_token(reader, token, follows_branch);
    } else if (token.kind != SGF_END && damaged == NONE && !record->fault) {
      if (!read_in_variation(reader, token, follows_branch)) damaged = depth;
    }
  } while (depth > 0 && token.kind != SGF_END);
  if (part != IN_MAIN_LINE) {
    record->state = main_line;
    record->beyond = main_line_beyond;
  }
  if (token.kind == SGF_END) record_fail(record, RECORD_CUT_SHORT, token.whole);
  return token.whole.end;
}

static bool has_moves(Span text) {
  return span_has(text, ";b[") || span_has(text, ";w[");
}

void sgf_read(RecordFile *file, Record *record) {
  const char *text = sgf_find(file->rest);
  if (!text) return;
  Span title = span_trimmed((Span){file->rest, text});
  if (has_moves(title)) record_fail(record, RECORD_BROKEN_SGF, title);
  if (title.start < title.end) record_remark(record, REMARK_TITLE, title);

  Stone stones[O + 1][MAX_CELLS / 2];
  Reader reader = {record, CLUB_SIDE, CLUB_SIDE, .stones = stones};
  text = read_tree(&reader, text);

  // Moves outside the tree show that a bracket has closed it too early.
  const char *next = sgf_find(text);
  Span after = span_trimmed(next ? (Span){text, next} : span_of(text));
  if (has_moves(after)) record_fail(record, RECORD_BROKEN_SGF, after);
  file->rest = next && !has_moves(after) ? text : after.end;
  text_take_any(&file->rest, " \t\r\n");
}
