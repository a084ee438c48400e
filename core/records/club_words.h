// The clubs' form as a stream of words. It knows nothing of the game.
#ifndef CLUB_WORDS_H
#define CLUB_WORDS_H

#include "base/text.h"
#include "game.h"

typedef enum {
  WORD_CELL,      // h8
  WORD_NUMBER,    // 12.
  WORD_DIGITS,    // 12
  WORD_SIZE,      // 19x19, also in brackets
  WORD_O_FIRST,   // O:
  WORD_SWAP,      // black, white, swap: a choice of colour, which places no stone
  WORD_RESULT,    // 1-0, resign
  WORD_TAG,       // [Black "Ann"], or Black: Ann
  WORD_COMMENT,   // in brackets, or after # or //
  WORD_ADDRESS,   // all of a web address but any moves at its end
  WORD_NEAR_CELL, // hh8, 8h: surely meant as a move
  WORD_OTHER,
  WORD_UNCLOSED, // a bracket
  WORD_LINE_BREAK,
  WORD_END,
} WordKind;

typedef struct {
  WordKind kind;
  Span whole;
  Span key, value; // of a tag; a comment and a size have a value too
  int number;      // also a cell's row, or a Result
} Word;

// Passes over any spaces and punctuation before it.
Word club_take_word(const char **text);

#endif
