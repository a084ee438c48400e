// The console game's board on the screen, and what is typed at its prompt.
#ifndef CONSOLE_IO_H
#define CONSOLE_IO_H

#include "games/rules.h"

enum { LINE_SIZE = 8 * MAX_CELLS };
extern const char LETTERS[]; // by mark

// The moves of the last line that are still to be played.
typedef struct {
  int cells[LINE_SIZE / 2];
  int count, next;
} Typed;

typedef enum { PLAYED, HINT, UNDO, SOLUTION, QUIT } Command;

void print_board(const State *state);

// Plays the next typed move, or reads lines until there is a move or a command.
Command read_command(State *state, Typed *typed);

// The moves after a refused one, or after the end, were meant for another position.
void drop_the_rest(Typed *typed, const Game *game);

#endif
