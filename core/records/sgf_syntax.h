// SGF as a stream of brackets, nodes and values. It knows nothing of the game.
#ifndef SGF_SYNTAX_H
#define SGF_SYNTAX_H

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
    SGF_STRAY,     // text outside any value, or a value that has swallowed a move
    SGF_UNDECODED, // the same, or a risk of it, because of an undecoded byte
    SGF_END,
  } kind;
  int name;   // of a value's property
  Span whole; // "B[hh]"
  Span value; // "hh"
} SgfToken;

// The token after another. The first follows one that has only whole.end.
SgfToken sgf_next(SgfToken before);

#endif
