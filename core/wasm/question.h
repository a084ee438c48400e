// A question from the page: a game as a list of numbers, then any text that the question is about.
//
//   [3,3,3,1,4,0]b2      rows, columns, run, first, the cells played; and the text "b2"
//   ultimate[9,9,3,1]    any game but the classic one has its name in front
#ifndef QUESTION_H
#define QUESTION_H

#include "games/rules.h"

typedef struct {
  State state;     // as far as it was accepted; a new 3x3 game if its settings were refused
  Refusal refusal; // the first
  const char *text;
} Question;

Question question_read(const char *buffer);

// Flags the cells of a second list, such as "[4,0]", in the text.
void question_read_cells(const Question *question, bool flags[MAX_CELLS]);

#endif
