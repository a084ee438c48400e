// The clubs' form as a stream of words. It knows nothing of the game.
#ifndef RECORDS_CLUB_WORDS_H
#define RECORDS_CLUB_WORDS_H

#include "base/text.h"
#include "game.h"

// The kinds of word, each with an example where that is the clearest way to say it.
typedef enum {
  WORD_CELL,      // h8
  WORD_NUMBER,    // 12.
  WORD_DIGITS,    // 12
  WORD_SIZE,      // 19x19, also in brackets
  WORD_O_FIRST,   // O:
  WORD_SWAP,      // black, white, swap: a choice of colour, which places no stone
  WORD_RESULT,    // 1-0, resign
  WORD_TAG,       // [Black "Ann"], or Black: Ann
  WORD_COMMENT,   // Text in brackets, or after # or //.
  WORD_ADDRESS,   // A web address, without any moves at its end.
  WORD_NEAR_CELL, // A slip that was surely meant as a move, such as hh8 or 8h.
  WORD_OTHER,
  WORD_UNCLOSED, // A bracket that is never closed.
  WORD_LINE_BREAK,
  WORD_END,
} WordKind;

typedef struct {
  WordKind kind;
  Span whole;
  Span key, value; // A tag has both. A comment and a size have only a value.
  int number;      // It holds a number, a cell's row or a Result, by the kind.
} Word;

// Takes the next word, and any spaces and punctuation before it.
Word club_take_word(const char **text);

// Finds a cell whose letter and number have come apart, as in "i 7" or "7-i", if one begins with
// this word. Otherwise the span's start is NULL.
Span club_split_cell(Word word);

#endif
