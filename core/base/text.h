// Small steps through a record's text.
#ifndef TEXT_H
#define TEXT_H

#include <stdbool.h>

enum { NO_NUMBER = -1 };

typedef struct {
  const char *start, *end;
} Span;

// These move *text past what they take, and leave it alone if that is not there.
int take_number(const char **text);
bool take_word(const char **text, const char *lower_case);
bool take_one_of(const char **text, const char *const *lower_case); // the list ends with NULL
void take_any(const char **text, const char *letters);
bool take_line_break(const char **text);
bool take_size(const char **text, int *first, int *second); // such as "20x20"
Span take_line(const char **text);                          // without its break

// From 0 for "a" or "A"; -1 for anything else.
int letter_index(char letter);

bool is_digit(char letter);
bool is_one_of(char letter, const char *letters);
bool span_has(Span span, const char *lower_case);
bool has_undecoded(Span span);
Span span_of(const char *text);
Span trimmed(Span span);

// Copies whole characters for as long as they fit, and returns whether all did. An undecoded byte
// becomes "?". ESCAPED text has backslashes as in SGF, and only text in LINES keeps its breaks.
enum { PLAIN = 0, ESCAPED = 1, LINES = 2 };
bool copy_text(char *copy, int size, Span span, int manner);

#endif
