// SGF as a stream of brackets, nodes and values. It knows nothing of the game.
#ifndef RECORDS_SGF_SYNTAX_H
#define RECORDS_SGF_SYNTAX_H

#include "base/text.h"

// A property's name of up to two letters, as one number.
#define NAME(first, second) (((first) - 'A' + 1) * 32 + (second) - 'A' + 1)
#define LETTER(only) ((only) - 'A' + 1)

typedef struct {
  enum {
    SGF_OPEN,
    SGF_CLOSE,
    SGF_NODE,
    SGF_VALUE,
    SGF_STRAY,     // Text outside any value, or a value that has swallowed a move.
    SGF_UNDECODED, // An undecoded byte has made the text stray, or may have.
    SGF_END,
  } kind;
  int name;   // The property that a value belongs to.
  Span whole; // "B[hh]"
  Span value; // "hh"
} SgfToken;

// Reads the token that follows another. To get the first, pass a token whose whole.end is the start
// of the text.
SgfToken sgf_next(SgfToken before);

#endif
