// Small readers of text, for everything that parses it. A text ends with a zero byte.
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdbool.h>

enum { NO_NUMBER = -1 };

// Text is UTF-8, in which ASCII's "substitute" stands for a byte that could not be decoded.
enum { UNDECODED = 0x1A };

// A span is a part of a text, from `start` up to but not including `end`.
typedef struct {
  const char *start, *end;
} Span;

// Each text_take function moves *text past what it reads, and leaves it alone if that is not there.

// Takes a decimal number, or returns NO_NUMBER. A long one is capped, so it cannot overflow.
int text_take_number(const char **text);

// These take a word, whatever the case of its Latin letters. A list of words ends with NULL.
bool text_take_word(const char **text, const char *lower_case);
bool text_take_one_of(const char **text, const char *const *lower_case);

// Takes as many of the given letters as come next.
void text_take_any(const char **text, const char *letters);

// Takes a size such as "20x20".
bool text_take_size(const char **text, int *first, int *second);

// A line is taken without its break, which may be in the style of any system.
Span text_take_line(const char **text);
bool text_take_line_break(const char **text);

// Returns a Latin letter's place in the alphabet, from 0 for "a" or "A", or -1 for any other byte.
int text_letter_index(char letter);

bool text_is_digit(char letter);
bool text_is_one_of(char letter, const char *letters);
bool span_has(Span span, const char *lower_case);
bool span_has_undecoded(Span span);
Span span_of(const char *text);
Span span_trimmed(Span span);

enum { PLAIN = 0, ESCAPED = 1, LINES = 2 };

// Copies a span, trimmed, for as long as whole characters fit, and returns whether all of them did.
// An undecoded byte becomes "?". `manner` is PLAIN or a sum of the other two: ESCAPED undoes SGF's
// backslashes, and LINES keeps line breaks, which otherwise become spaces.
bool text_copy(char *copy, int size, Span span, int manner);

#endif
