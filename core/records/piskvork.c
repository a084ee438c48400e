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

// The tournament's name only begins with its rule, as "Standard1" does.
static void read_tournament(Record *record, Span line) {
  const char *name = line.start;
  if (text_take_number(&name) == NO_NUMBER || !text_take_word(&name, ",")) return;
  Span rule = {name, name};
  while (text_letter_index(*rule.end) >= 0)
    rule.end++;
  if (rule.start == rule.end) return;
  record_set_tag(record, record->tags.rules, rule, PLAIN);
  record_set_tag(record, record_fact(record, "EV"), (Span){name, line.end}, PLAIN);
}

// The footer starts with the players, black first. A number such as "-1" ends them.
typedef struct {
  Span first_line, names[2];
  int name_count;
  bool is_past_names;
} Footer;

static void read_footer(Record *record, Footer *footer, Span line) {
  if (!footer->first_line.start) footer->first_line = line;
  const char *rest = line.start;
  text_take_word(&rest, "-");
  bool is_number = text_take_number(&rest) != NO_NUMBER && (rest == line.end || *rest == ',');
  footer->is_past_names |= is_number;
  if (is_number)
    read_tournament(record, line);
  else if (!footer->is_past_names && footer->name_count < 2)
    footer->names[footer->name_count++] = line;
  else
    record_remark(record, REMARK_FOOTER, line);
}

// A name alone could be either player's.
static void keep_names(Record *record, const Footer *footer) {
  if (footer->name_count == 1) record_remark(record, REMARK_FOOTER, footer->names[0]);
  if (footer->name_count < 2) return;
  record_set_tag(record, record->tags.black, footer->names[0], PLAIN);
  record_set_tag(record, record->tags.white, footer->names[1], PLAIN);
}

// A program that makes an illegal move loses, and its game ends with that move.
static void excuse_last_move(Record *record, Span move) {
  if (!record->refusal || record->place != move.start || record_move_count(record) == 0) return;
  record_excuse(record);
  record_remark(record, REMARK_ILLEGAL_END, move);
}

static void read_moves(Record *record, const char **text) {
  Footer footer = {0};
  Span last_move = {NULL, NULL};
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
    bool is_in_footer = footer.first_line.start;
    if (count >= 2 && is_in_footer) {
      record_unreadable(record, footer.first_line); // which was a damaged move after all
    } else if (!is_in_footer && (may_be_cut || (count == 2 && has_times))) {
      record_fail(record, RECORD_CUT_SHORT, line);
    } else if (count >= 2) {
      has_times = count > 2;
      record_play(record, point[1] - 1, point[0] - 1, line);
    } else if (!is_in_footer && is_damaged_move(line)) {
      record_unreadable(record, line);
    } else {
      read_footer(record, &footer, line);
      continue;
    }
    // A damaged line is no illegal move, but it shows that the move before it was not the last.
    last_move = count >= 2 ? line : (Span){NULL, NULL};
  }
  keep_names(record, &footer);
  excuse_last_move(record, last_move);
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
