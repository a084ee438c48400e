// Small steps through a record's text.
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdbool.h>

enum { NO_NUMBER = -1 };

// Text is UTF-8, in which ASCII's "substitute" stands for a byte that could not be decoded.
enum { UNDECODED = 0x1A };

typedef struct {
  const char *start, *end;
} Span;

// These move *text past what they take, and leave it alone if that is not there.
int text_take_number(const char **text);
bool text_take_word(const char **text, const char *lower_case);
bool text_take_one_of(const char **text, const char *const *lower_case); // the list ends with NULL
void text_take_any(const char **text, const char *letters);
bool text_take_line_break(const char **text);
bool text_take_size(const char **text, int *first, int *second); // such as "20x20"
Span text_take_line(const char **text);                          // without its break

// From 0 for "a" or "A"; -1 for anything else.
int text_letter_index(char letter);

bool text_is_digit(char letter);
bool text_is_one_of(char letter, const char *letters);
bool span_has(Span span, const char *lower_case);
bool span_has_undecoded(Span span);
Span span_of(const char *text);
Span span_trimmed(Span span);

// Copies whole characters for as long as they fit, and returns whether all did. An undecoded byte
// becomes "?". ESCAPED text has backslashes as in SGF, and only text in LINES keeps its breaks.
enum { PLAIN = 0, ESCAPED = 1, LINES = 2 };
bool text_copy(char *copy, int size, Span span, int manner);

#endif
