#include "records/sgf_syntax.h"

#include "records/record.h"

#include <stddef.h>

#define SPACES " \t\r\n"

enum { NO_NAME, LONG_NAME = 32 * 32 };

// Old files pad a name with small letters, as in "SiZe", and careless ones write "sz" or "Sz".
static int name_of(Span word) {
  long length = word.end - word.start;
  if (length == 5 && span_has(word, "black")) return LETTER('B');
  if (length == 5 && span_has(word, "white")) return LETTER('W');
  if (text_letter_index(*word.start) < 0) return LONG_NAME;
  int name = NO_NAME;
  for (const char *letter = word.start; letter < word.end && name < LONG_NAME; letter++)
    if (*letter <= 'Z' || length <= 2) name = name * 32 + text_letter_index(*letter) + 1;
  return name;
}

// In Shift-JIS, GBK and Big5, a character's second byte may be that of a backslash. So after an
// undecoded byte, nobody can tell whether "\]" ends the value.
static bool has_doubtful_end(Span value) {
  for (const char *text = value.start; text < value.end; text++) {
    if (*text != UNDECODED || text[1] != '\\') continue;
    const char *after = text + 1;
    text_take_any(&after, "\\");
    if (*after == ']') return true;
  }
  return false;
}

// A value that is never closed takes in the next move, as in "C[a bracket is missing;W[ii]".
static bool ends_in_move(Span value) {
  const char *end = value.end;
  return end - value.start >= 5 && text_is_one_of(end[-5], ";" SPACES) &&
         text_is_one_of(end[-4], "BW") && end[-3] == '[' && text_letter_index(end[-2]) >= 0 &&
         text_letter_index(end[-1]) >= 0;
}

static SgfToken read_value(SgfToken token, const char *text) {
  token.value.start = text;
  for (; *text && *text != ']'; text++)
    if (*text == '\\' && text[1]) text++;
  token.value.end = text;
  token.kind = text_take_word(&text, "]") ? SGF_VALUE : SGF_END;
  token.whole.end = text;
  if (ends_in_move(token.value)) token.kind = SGF_STRAY;
  if (has_doubtful_end(token.value)) token.kind = SGF_UNDECODED;
  return token;
}

SgfToken sgf_next(SgfToken before) {
  const char *text = before.whole.end;
  text_take_any(&text, SPACES);
  SgfToken token = {.whole = {text, text + 1}};
  if (*text == '\0') return (SgfToken){SGF_END, .whole = {before.whole.start, text}};
  if (*text == '(') return (SgfToken){SGF_OPEN, .whole = token.whole};
  if (*text == ')') return (SgfToken){SGF_CLOSE, .whole = token.whole};
  if (*text == ';') return (SgfToken){SGF_NODE, .whole = token.whole};

  // A Renju server lists the fifth moves that were offered as "5A", though a name has no digits.
  text_take_word(&text, "5a");
  while (text_letter_index(*text) >= 0)
    text++;
  Span word = {token.whole.start, text};
  token.name = word.start == word.end ? before.name : name_of(word);
  text_take_any(&text, SPACES);
  if (*text == '\0') return (SgfToken){SGF_END, .whole = {word.start, text}};
  if (token.name != NO_NAME && text_take_word(&text, "[")) return read_value(token, text);

  text = word.start + 1;
  while (*text && !text_is_one_of(*text, "();" SPACES))
    text++;
  // A second byte may also be that of "]", and end the value before its time.
  bool is_undecoded =
      *word.start == UNDECODED || (before.value.end && before.value.end[-1] == UNDECODED);
  return (SgfToken){is_undecoded ? SGF_UNDECODED : SGF_STRAY, .whole = {word.start, text}};
}
