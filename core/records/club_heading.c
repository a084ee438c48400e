#include "records/club_heading.h"

#include "records/reading.h"

#include <stddef.h>

enum { SMALLEST_CLUB_SIDE = 9, RENJU_OPENINGS = 13, PLAYOK_GOMOKU = 61 };

typedef struct {
  int rows, columns, run;
  Span word;
} Board;

void club_set_result(Record *record, Result result) {
  if (result) text_copy(record->tags.result, TAG_SIZE, span_of(SGF_RESULTS[result]), PLAIN);
}

// PlayOK plays exactly five, and its tags do not say so.
void club_note_playok(Record *record) {
  Tags *tags = &record->tags;
  if (tags->rules[0]) return;
  record_set_tag(record, tags->rules, span_of("Standard"), PLAIN);
  record_set_tag(record, tags->rule_source, span_of(RULE_SOURCE_TAGS[RULE_OF_SITE]), PLAIN);
}

// Reads a board, such as "19", "19x19" or "6x7/4".
static void read_board(Board *board, const char *text, Span word) {
  text_take_any(&text, " \t");
  if (!text_take_size(&text, &board->rows, &board->columns))
    board->rows = board->columns = text_take_number(&text);
  if (text_take_word(&text, "/")) board->run = text_take_number(&text);
  board->word = word;
}

// A title, a comment or an address may mention the board or the rules.
static void read_prose(Record *record, Board *board, Span prose) {
  if (!record->tags.rules[0] && span_has(prose, "renju") && !span_has(prose, "/"))
    text_copy(record->tags.rules, TAG_SIZE, span_of("Renju"), PLAIN);
  for (const char *text = prose.start; text < prose.end && !board->word.start;) {
    const char *start = text;
    int rows = 0;
    int columns = 0;
    if (text_take_word(&text, "size=") && text_is_digit(*text))
      read_board(board, text, prose);
    else if (text_take_size(&text, &rows, &columns) && rows == columns &&
             rows >= SMALLEST_CLUB_SIDE)
      read_board(board, start, (Span){start, text});
    else if (text == start && text_take_number(&text) == NO_NUMBER)
      text++;
  }
}

static bool has_key(Word tag, const char *lower_case) {
  return text_take_word(&tag.key.start, lower_case) && tag.key.start == tag.key.end;
}

static void read_date(Record *record, Span value) {
  char *date = record->tags.date;
  record_set_tag(record, date, value, ESCAPED);
  const char *after_year = date;
  text_take_number(&after_year);
  if (after_year == date + 4 && value.end - value.start == 10 && date[4] == '.' && date[7] == '.')
    date[4] = date[7] = '-';
}

// Keeps a tag that SGF has a property for.
static void read_fact(Record *record, Word tag, Span value) {
  static const char *const FACTS_BY_KEY[][2] = {{"event", "EV"},    {"site", "PC"},
                                                {"round", "RO"},    {"timecontrol", "TM"},
                                                {"blackelo", "BR"}, {"whiteelo", "WR"}};
  if (value.end - value.start == 1 && *value.start == '-') return; // It does not apply.
  for (size_t i = 0; i < sizeof FACTS_BY_KEY / sizeof *FACTS_BY_KEY; i++)
    if (has_key(tag, FACTS_BY_KEY[i][0]))
      record_set_tag(record, record_fact(record, FACTS_BY_KEY[i][1]), value, ESCAPED);
}

static void read_tag(Record *record, Board *board, Word tag) {
  Tags *tags = &record->tags;
  Span value = span_trimmed(tag.value);
  if (value.start == value.end || text_is_one_of(*value.start, "?*")) return; // not known
  if (has_key(tag, "black")) {
    record_set_tag(record, tags->black, value, ESCAPED);
  } else if (has_key(tag, "white")) {
    record_set_tag(record, tags->white, value, ESCAPED);
  } else if (has_key(tag, "date")) {
    read_date(record, value);
  } else if (has_key(tag, "rule") || has_key(tag, "rules") || has_key(tag, "variant")) {
    record_set_tag(record, tags->rules, value, ESCAPED);
    tags->rule_source[0] = '\0';
  } else if (has_key(tag, "rulesource")) {
    record_set_tag(record, tags->rule_source, value, ESCAPED);
  } else if (has_key(tag, "result")) {
    record_set_tag(record, tags->result, value, ESCAPED);
    Word result = club_take_word(&value.start);
    if (result.kind == WORD_RESULT) club_set_result(record, result.number);
  } else if (has_key(tag, "gametype")) { // PlayOK's number for the game, then the side
    if (text_take_number(&value.start) == PLAYOK_GOMOKU) club_note_playok(record);
    if (text_take_word(&value.start, ",")) read_board(board, value.start, tag.whole);
  } else if (has_key(tag, "size") || has_key(tag, "boardsize")) { // but "Board: 3" is a table
    read_board(board, value.start, tag.whole);
  } else {
    read_fact(record, tag, value);
    read_prose(record, board, value);
    if (has_key(tag, "site") && span_has(value, "playok")) club_note_playok(record);
  }
}

void club_read_late_tag(Record *record, Word tag) {
  Board board = {record->state.game.rows, record->state.game.columns};
  read_tag(record, &board, tag);
  if (board.rows != record->state.game.rows || board.columns != record->state.game.columns)
    record_fail(record, RECORD_LATE_SIZE, tag.whole);
}

static bool ends_line(Word word) {
  return word.kind == WORD_LINE_BREAK || word.kind == WORD_END;
}

// Where the moves begin in a line, or else its end. A title may mention a cell, as in "Table B4",
// and moves may follow one, as in "Game 2: h8 i9".
static const char *end_of_title(const char *text) {
  const char *first_cell = NULL;
  bool has_prose = false;
  for (;;) {
    Word word = club_take_word(&text);
    bool is_cell = word.kind == WORD_CELL || word.kind == WORD_NEAR_CELL;
    if (is_cell && (first_cell || !has_prose)) return first_cell ? first_cell : word.whole.start;
    if (is_cell) first_cell = word.whole.start;
    if (ends_line(word) || word.kind == WORD_UNCLOSED || word.kind == WORD_TAG)
      return word.whole.start;
    has_prose |= word.kind == WORD_OTHER;
  }
}

// A cell alone on its line, above a line of several, is either move 1 or a title: Renju's openings
// are called D1 to D13 and I1 to I13.
static bool is_lone_title(Record *record, Word cell) {
  const char *text = cell.whole.end;
  Word next = club_take_word(&text);
  if (next.kind != WORD_LINE_BREAK) return false;
  while (next.kind == WORD_LINE_BREAK)
    next = club_take_word(&text);
  if (next.kind == WORD_TAG || next.kind == WORD_NUMBER)
    return next.kind == WORD_TAG || next.number == 1;
  if (next.kind != WORD_CELL || club_take_word(&text).kind != WORD_CELL) return false;
  if (text_is_one_of(*cell.whole.start, "DI") && cell.number <= RENJU_OPENINGS) return true;
  record_remark(record, REMARK_FIRST_MOVE, cell.whole);
  return false;
}

// Finds the end of the title that begins with this word. Returns NULL if the moves begin with it.
static const char *title_from(Record *record, Word word) {
  if (word.kind == WORD_CELL) return is_lone_title(record, word) ? word.whole.end : NULL;
  if (club_split_cell(word).start) return NULL;
  const char *end = end_of_title(word.whole.start);
  if (end == word.whole.start) return NULL;
  const char *text = word.whole.end;
  bool is_alone = club_take_word(&text).whole.start == end;
  text = end;
  bool leads_to_moves = !ends_line(club_take_word(&text));
  if (word.kind == WORD_NUMBER && (is_alone || leads_to_moves)) return NULL;
  return word.kind == WORD_DIGITS && is_alone && leads_to_moves ? NULL : end;
}

void club_read_heading(Record *record, const char **text) {
  Board board = {CLUB_SIDE, CLUB_SIDE};
  Mark first = X;
  for (;;) {
    Word word = club_take_word(text);
    if (word.kind == WORD_TAG) {
      read_tag(record, &board, word);
    } else if (word.kind == WORD_SIZE) {
      read_board(&board, word.value.start, word.whole);
    } else if (word.kind == WORD_O_FIRST) {
      first = O;
    } else if (word.kind == WORD_COMMENT || word.kind == WORD_ADDRESS) {
      read_prose(record, &board, word.whole);
      if (word.kind == WORD_COMMENT) record_comment(record, word.value, PLAIN);
    } else if (word.kind != WORD_LINE_BREAK) {
      const char *end = title_from(record, word);
      *text = end ? end : word.whole.start;
      if (!end) break;
      Span title = {word.whole.start, end};
      read_prose(record, &board, title);
      record->remarks[REMARK_TITLE].is_made = false; // the one nearest the moves is most in doubt
      record_remark(record, REMARK_TITLE, title);
      record_comment(record, title, PLAIN);
    }
  }
  record_start(record, board.rows, board.columns, board.run, first, board.word);
}
