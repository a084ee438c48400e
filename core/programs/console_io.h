// The console game's board on the screen, and what is typed at its prompt.
#ifndef PROGRAMS_CONSOLE_IO_H
#define PROGRAMS_CONSOLE_IO_H

#include "games/rules.h"

enum { LINE_SIZE = 8 * MAX_CELLS };
extern const char LETTERS[]; // The letter that shows each mark.

// The moves of the last line that are still to be played.
typedef struct {
  int cells[LINE_SIZE / 2];
  int count, next;
} Typed;

typedef enum { PLAYED, HINT, UNDO, SOLUTION, QUIT } Command;

void print_board(const State *state);

// Plays the next typed move, or reads lines until there is a move or a command.
Command read_command(State *state, Typed *typed);

// Drops the typed moves that are left, and says so. Those after a refused move, or after the end,
// were meant for another position.
void drop_the_rest(Typed *typed, const Game *game);

#endif
