// The command line of the console game.
#ifndef PROGRAMS_CONSOLE_FLAGS_H
#define PROGRAMS_CONSOLE_FLAGS_H

#include "casual.h"
#include "games/rules.h"

#include <stdint.h>

typedef struct {
  Settings settings;
  Mark first;          // If this is EMPTY, each round's starter is drawn by lot.
  Level player[O + 1]; // Who plays each mark.
  uint64_t seed;
  int rung; // The puzzle to play in place of a match, or 0.
} Flags;

// Reads the flags. Exits with 0 after --help, and with 2 and a message after a bad flag.
Flags flags_read(int argc, char **argv);

// Exits with 1 and a message if the output cannot be written.
void flush_or_exit(void);

// Compares what was typed, in either case, with a word in lower case.
bool is_word(const char *typed, const char *word);

#endif
