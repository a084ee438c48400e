// Reads the moves of the clubs' form, and finds where one game ends and the next begins.
#include "records/club_heading.h"
#include "records/reading.h"

#include <string.h>

enum { LONGEST_SLIP = 2 }; // A last word that is this short was meant as a move.

typedef struct {
  Record *record;
  int cells;           // How many cells have been seen, even after a fault.
  int number;          // The latest move number, or 0.
  int line_breaks;     // How many have come since the latest word.
  bool has_empty_line; // Whether one has come since the latest cell or move number.
  bool has_result;
  bool has_chosen;  // Whether a colour has been named.
  int chosen_after; // The number of cells before the opening's choice of colour, or 0.
  bool has_swapped; // Whether the players changed colours by that choice.
  Span prose;       // Words that were not understood. They are a footer, unless a move follows.
} Reader;

static bool begins_next_game(const RecordFile *file, const Reader *reader, Word word) {
  if (reader->cells == 0 || word.kind == WORD_LINE_BREAK) return false;
  if (reader->line_breaks > 0 && file->separator == BY_LINES) return true;
  if (reader->line_breaks > 1 && file->separator == BY_PARAGRAPHS) return word.kind != WORD_RESULT;
  switch (word.kind) {
  case WORD_TAG: // but "Result: 1-0" may stand under the moves
    return *word.whole.start == '[' || !span_has(word.key, "result");
  case WORD_NUMBER:
    return word.number == 1 && (reader->cells > 1 || reader->has_result);
  case WORD_CELL:
    return reader->has_result && reader->number <= 1;
  case WORD_RESULT:
    return false;
  case WORD_COMMENT:
    return reader->has_result && reader->line_breaks > 1;
  case WORD_SIZE:
  case WORD_O_FIRST:
  case WORD_ADDRESS:
    return reader->has_result || reader->line_breaks > 0;
  default:
    return reader->line_breaks > (reader->has_result ? 0 : 1);
  }
}

static void read_cell(Reader *reader, Word word) {
  Record *record = reader->record;
  if (reader->prose.start && !record->fault) {
    const char *text = reader->prose.start;
    record_unreadable(record, club_take_word(&text).whole);
  }
  if (reader->has_empty_line) record->remarks[REMARK_JOINED].is_made = true;
  if (reader->has_result) record_refuse(record, GAME_OVER, word.whole);
  record_play(record, record->state.game.rows - word.number, text_letter_index(*word.whole.start),
              word.whole);
  reader->cells++;
  reader->has_empty_line = false;
}

static void add_prose(Reader *reader, Word word) {
  Span cell = club_split_cell(word);
  if (cell.start && !reader->has_result && !reader->has_empty_line)
    record_unreadable(reader->record, cell);
  if (!reader->prose.start) reader->prose.start = word.whole.start;
  reader->prose.end = word.whole.end;
}

// Some count pairs of moves and some count moves. A jump shows that moves are missing, and digits
// that are not the next number may be a cell that has lost its letter.
static void read_number(Reader *reader, Word word) {
  bool is_next = word.number == reader->number + 1 || word.number == reader->cells + 1 ||
                 word.number == reader->cells / 2 + 1;
  bool is_repeated = word.kind == WORD_NUMBER && word.number == reader->number; // "3... i9"
  if (reader->prose.start || (word.kind == WORD_DIGITS && !is_next)) {
    add_prose(reader, word);
    return;
  }
  if (!is_next && !is_repeated) record_fail(reader->record, RECORD_MISNUMBERED, word.whole);
  reader->number = word.number;
  reader->has_empty_line = false;
}

// After three stones the second player chooses a colour, or adds two stones and lets the first
// choose.
static void read_choice(Reader *reader, Word word) {
  if (reader->has_chosen || span_has(word.whole, "swap")) return;
  reader->has_chosen = true;
  if (reader->cells != 3 && reader->cells != 5) return;
  reader->chosen_after = reader->cells;
  reader->has_swapped = span_has(word.whole, reader->cells == 3 ? "black" : "white");
}

static void swap_tags(char one[TAG_SIZE], char other[TAG_SIZE]) {
  char before[TAG_SIZE];
  memcpy(before, one, TAG_SIZE);
  memcpy(one, other, TAG_SIZE);
  memcpy(other, before, TAG_SIZE);
}

// PlayOK's tags and result go by the colours that the players began with. Ours go by the stones.
static void swap_players(Record *record) {
  Tags *tags = &record->tags;
  swap_tags(tags->black, tags->white);
  swap_tags(record_fact(record, "BR"), record_fact(record, "WR"));
  if (strcmp(tags->result, SGF_RESULTS[X_WON]) == 0)
    club_set_result(record, O_WON);
  else if (strcmp(tags->result, SGF_RESULTS[O_WON]) == 0)
    club_set_result(record, X_WON);
  record->remarks[REMARK_SWAPPED].is_made = tags->black[0] || tags->white[0] || tags->result[0];
}

static void read_word(Reader *reader, Word word) {
  Record *record = reader->record;
  switch (word.kind) {
  case WORD_TAG:
    club_read_late_tag(record, word);
    reader->has_result |= span_has(word.key, "result");
    break;
  case WORD_CELL:
    read_cell(reader, word);
    break;
  case WORD_NUMBER:
  case WORD_DIGITS:
    read_number(reader, word);
    break;
  case WORD_RESULT:
    club_set_result(record, word.number);
    reader->has_result = true;
    break;
  case WORD_COMMENT:
    record_comment(record, word.value, PLAIN);
    break;
  case WORD_UNCLOSED:
    record_fail(record, RECORD_CUT_SHORT, word.whole);
    break;
  case WORD_SIZE:
    record_fail(record, RECORD_LATE_SIZE, word.whole);
    break;
  case WORD_NEAR_CELL:
    record_unreadable(record, word.whole);
    break;
  case WORD_SWAP:
    read_choice(reader, word);
    break;
  case WORD_LINE_BREAK:
    break;
  default:
    add_prose(reader, word);
  }
}

// Whether any move is left. If none is, the rest of the text is this game's footer.
static bool has_cell(const char *text) {
  Word word;
  do
    word = club_take_word(&text);
  while (word.kind != WORD_CELL && word.kind != WORD_END);
  return word.kind == WORD_CELL;
}

void club_read(RecordFile *file, Record *record) {
  club_read_heading(record, &file->rest);
  Reader reader = {record};
  bool is_last = false;
  for (Word word; (word = club_take_word(&file->rest)).kind != WORD_END;) {
    if (!is_last && begins_next_game(file, &reader, word)) {
      // A tag in brackets begins a game even if that has no moves.
      is_last = *word.whole.start != '[' && !has_cell(word.whole.start);
      if (!is_last) {
        file->rest = word.whole.start;
        break;
      }
    }
    reader.line_breaks = word.kind == WORD_LINE_BREAK ? reader.line_breaks + 1 : 0;
    reader.has_empty_line |= reader.line_breaks > 1 && reader.cells > 0;
    read_word(&reader, word);
  }

  // If no move follows a colour, it was no swap but part of a phrase such as "Black resigns".
  if (reader.chosen_after && reader.cells > reader.chosen_after) {
    club_note_playok(record);
    if (reader.has_swapped) swap_players(record);
  }
  Span footer = reader.prose;
  if (footer.start && footer.end - footer.start <= LONGEST_SLIP && !reader.has_result)
    record_unreadable(record, footer);
  else if (footer.start && !record->fault)
    record_remark(record, REMARK_FOOTER, footer);
  record->remarks[REMARK_PARAGRAPHS].is_made = file->separator == BY_PARAGRAPHS;
  record->remarks[REMARK_LINES].is_made = file->separator == BY_LINES;
}
