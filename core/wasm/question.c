#include "wasm/question.h"

enum { NOT_A_NUMBER = -1, TOO_BIG = 10000 };

static bool is_end(char letter) {
  return letter == ']' || letter == '\0';
}

// Reads the item after a bracket or a comma. Anything but a small whole number, such as 4.5, comes
// out as one that the rules refuse.
static int read_item(const char **text) {
  if (is_end(**text)) return NOT_A_NUMBER;
  int number = 0;
  for (++*text; **text != ',' && !is_end(**text); ++*text) {
    bool text_is_digit = **text >= '0' && **text <= '9';
    bool fits = text_is_digit && number != NOT_A_NUMBER && number < TOO_BIG;
    number = fits ? number * 10 + (**text - '0') : NOT_A_NUMBER;
  }
  return number;
}

// Moves on to the list. An unknown name gives VARIANTS.
static Variant read_variant(const char **text) {
  const char *start = *text;
  while (**text && **text != '[')
    ++*text;
  for (Variant variant = CLASSIC; variant < VARIANTS; variant++) {
    const char *name = rules_of(variant)->name;
    const char *letter = start;
    for (; letter < *text && *letter == *name; letter++)
      name++;
    if (letter == *text && *name == '\0') return variant;
  }
  return VARIANTS;
}

Question question_read(const char *buffer) {
  Question question;
  Variant variant = read_variant(&buffer);
  int rows = read_item(&buffer);
  int columns = read_item(&buffer);
  int run = read_item(&buffer);
  int first = read_item(&buffer);
  question.refusal = state_new(&question.state, variant, rows, columns, run, first);
  if (question.refusal) state_new(&question.state, CLASSIC, MIN_SIDE, MIN_SIDE, MIN_RUN, X);
  while (!is_end(*buffer)) {
    int cell = read_item(&buffer);
    if (!question.refusal) question.refusal = state_play(&question.state, cell);
  }
  question.text = *buffer ? buffer + 1 : buffer;
  return question;
}

void question_read_cells(const Question *question, bool flags[MAX_CELLS]) {
  for (const char *text = question->text; !is_end(*text);) {
    int cell = read_item(&text);
    if (cell >= 0 && cell < MAX_CELLS) flags[cell] = true;
  }
}
