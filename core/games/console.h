// What the console game says and draws differently for each game. Only that program links these.
#ifndef GAMES_CONSOLE_H
#define GAMES_CONSOLE_H

#include "games/rules.h"

enum { SITUATION_SIZE = 128 };

// Any of these may be left out. No text ends with a line break.
typedef struct {
  const char *rules;  // This is printed once, before the first round.
  const char *goal;   // This follows "Round 1: ", in place of "make 3 in a row".
  const char *ending; // This says why a game has ended, if it was not by a line.
  int block;          // The board is drawn with a gap after each so many rows and columns.
  // Names the player who has won the part of the board that holds a cell, or EMPTY. Such a cell is
  // drawn as that player's small letter.
  Mark (*owner)(const Game *game, int cell);
  // Writes a sentence on what the marks do not show of a game in play, or leaves the text blank.
  void (*situation)(const Game *game, char text[SITUATION_SIZE]);
} Console;

#define DECLARE_CONSOLE(NAME) extern const Console NAME##_CONSOLE;
FOR_EACH_GAME(DECLARE_CONSOLE)

#define CONSOLE_ENTRY(NAME) &NAME##_CONSOLE,

static inline const Console *console_of(Variant variant) {
  static const Console *const CONSOLES[] = {FOR_EACH_GAME(CONSOLE_ENTRY)};
  return CONSOLES[variant];
}

#endif
