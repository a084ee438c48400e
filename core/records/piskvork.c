// Reads Piskvork's .psq: a header, a line for each move, and a footer.
#include "records/reading.h"

#include <stddef.h>

// A file that was saved by a spreadsheet has other separators, and padding.
#define PADDING " \t\""
#define SEPARATORS PADDING ",;"

static bool take_header(const char **text, int *columns, int *rows) {
  text_take_any(text, SEPARATORS);
  if (!text_take_word(text, "piskvorky")) return false;
  text_take_any(text, SEPARATORS);
  return text_take_size(text, columns, rows);
}

static bool is_header(const char *line) {
  int side = 0;
  return take_header(&line, &side, &side);
}

const char *piskvork_find(const char *text) {
  while (!is_header(text)) {
    text_take_line(&text);
    if (!text_take_line_break(&text)) return NULL;
  }
  return text;
}

// Returns how many numbers the line holds, or 0 if it holds anything else.
static int read_numbers(Span line, int point[2]) {
  int count = 0;
  for (const char *text = line.start; text < line.end; count++) {
    int number = text_take_number(&text);
    if (number == NO_NUMBER) return 0;
    if (count < 2) point[count] = number;
    text_take_any(&text, PADDING);
    text += text_is_one_of(*text, ",;");
    text_take_any(&text, PADDING);
  }
  return count;
}

// The footer has programs' names, lone numbers, and the rule as in "2,Standard".
static bool is_damaged_move(Span line) {
  int fields = 1;
  for (const char *text = line.start; text < line.end; text++)
    fields += text_is_one_of(*text, ",;");
  return fields >= 3 && (text_is_digit(*line.start) || text_is_digit(line.end[-1]));
}

static void read_footer(Record *record, Span line) {
  const char *rule = line.start;
  if (text_take_number(&rule) != NO_NUMBER && text_take_word(&rule, ",") &&
      text_letter_index(*rule) >= 0)
    text_copy(record->tags.rules, TAG_SIZE, (Span){rule, line.end}, PLAIN);
}

static void read_moves(Record *record, const char **text) {
  Span footer = {NULL, NULL}; // its first line
  bool has_times = false;
  while (text_take_line_break(text) && !is_header(*text)) {
    text_take_any(text, PADDING);
    Span line = text_take_line(text);
    while (line.end > line.start && text_is_one_of(line.end[-1], SEPARATORS))
      line.end--;
    if (line.start == line.end) continue;
    int point[2] = {0};
    int count = read_numbers(line, point);
    // Only what follows a move shows that its last digit is there.
    bool may_be_cut = count > 0 && count < 3 && **text == '\0';
    if (count >= 2 && footer.start) {
      record_unreadable(record, footer); // which was a damaged move after all
    } else if (!footer.start && (may_be_cut || (count == 2 && has_times))) {
      record_fail(record, RECORD_CUT_SHORT, line);
    } else if (count >= 2) {
      has_times = count > 2;
      record_play(record, point[1] - 1, point[0] - 1, line);
    } else if (!footer.start && is_damaged_move(line)) {
      record_unreadable(record, line);
    } else {
      if (!footer.start) footer = line;
      read_footer(record, line);
    }
  }
}

void piskvork_read(RecordFile *file, Record *record) {
  const char *header = piskvork_find(file->rest);
  if (!header) return;
  Span title = span_trimmed((Span){file->rest, header});
  if (title.start < title.end) record_remark(record, REMARK_TITLE, title);
  int rows = 0;
  int columns = 0;
  file->rest = header;
  take_header(&file->rest, &columns, &rows);
  record_start(record, rows, columns, 0, X, (Span){header, file->rest});
  text_take_line(&file->rest);
  read_moves(record, &file->rest);
}
