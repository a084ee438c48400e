#include "base/text.h"

#include "base/bits.h"

#include <stddef.h>
#include <string.h>

enum { TOO_BIG = 999 }; // long numbers stop here, so they cannot overflow

bool text_is_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

bool text_is_one_of(char letter, const char *letters) {
  while (*letters)
    if (*letters++ == letter) return true;
  return false;
}

int text_letter_index(char letter) {
  int lower = letter | ('a' - 'A');
  return lower >= 'a' && lower <= 'z' ? lower - 'a' : -1;
}

int text_take_number(const char **text) {
  int number = NO_NUMBER;
  for (; text_is_digit(**text); ++*text)
    number = clamp(clamp(number, 0, TOO_BIG) * 10 + (**text - '0'), 0, TOO_BIG);
  return number;
}

bool text_take_word(const char **text, const char *lower_case) {
  const char *rest = *text;
  for (; *lower_case; lower_case++, rest++) {
    int lower = *rest >= 'A' && *rest <= 'Z' ? *rest - 'A' + 'a' : *rest;
    if (lower != *lower_case) return false;
  }
  *text = rest;
  return true;
}

bool text_take_one_of(const char **text, const char *const *lower_case) {
  for (; *lower_case; lower_case++)
    if (text_take_word(text, *lower_case)) return true;
  return false;
}

void text_take_any(const char **text, const char *letters) {
  while (text_is_one_of(**text, letters))
    ++*text;
}

bool text_take_line_break(const char **text) {
  return text_take_word(text, "\r\n") || text_take_word(text, "\n") || text_take_word(text, "\r");
}

bool text_take_size(const char **text, int *first, int *second) {
  static const char *const TIMES[] = {"x", "×", "х", " x ", " × ", NULL}; // the third is Cyrillic
  const char *rest = *text;
  int number = text_take_number(&rest);
  if (number == NO_NUMBER || !text_take_one_of(&rest, TIMES) || !text_is_digit(*rest)) return false;
  *first = number;
  *second = text_take_number(&rest);
  *text = rest;
  return true;
}

Span text_take_line(const char **text) {
  const char *start = *text;
  while (**text && !text_is_one_of(**text, "\r\n"))
    ++*text;
  return (Span){start, *text};
}

bool span_has(Span span, const char *lower_case) {
  for (const char *start = span.start; start < span.end; start++) {
    const char *rest = start;
    if (text_take_word(&rest, lower_case)) return rest <= span.end;
  }
  return false;
}

bool span_has_undecoded(Span span) {
  return span_has(span, (char[]){UNDECODED, '\0'});
}

Span span_of(const char *text) {
  return (Span){text, text + strlen(text)};
}

Span span_trimmed(Span span) {
  while (span.start < span.end && text_is_one_of(*span.start, " \t\r\n"))
    span.start++;
  while (span.start < span.end && text_is_one_of(span.end[-1], " \t\r\n"))
    span.end--;
  return span;
}

static bool continues_character(char byte) {
  return (byte & 0xC0) == 0x80;
}

static char shown(char letter) {
  if (letter == UNDECODED) return '?';
  if ((unsigned char)letter < ' ') return ' ';
  return letter;
}

bool text_copy(char *copy, int size, Span span, int manner) {
  span = span_trimmed(span);
  const char *text = span.start;
  int length = 0;
  while (text < span.end && length < size - 1) {
    if ((manner & ESCAPED) && text_take_word(&text, "\\") &&
        (text == span.end || text_take_line_break(&text)))
      continue; // an escaped line break only wraps the file
    if (text_take_line_break(&text))
      copy[length++] = manner & LINES ? '\n' : ' ';
    else
      copy[length++] = shown(*text++);
  }
  bool fits = text >= span.end;
  if (!fits && continues_character(*text))
    while (length > 0 && continues_character(copy[--length])) {
    }
  copy[length] = '\0';
  return fits;
}
