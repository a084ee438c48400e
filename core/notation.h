// Cells and boards as people type them: "b1" and "3x3".
#ifndef TICTACTOE_NOTATION_H
#define TICTACTOE_NOTATION_H

#include "game.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
  char text[4];
} CellName;

// The name of a cell, such as "b1". It is blank for a cell that is off the board.
CellName notation_name(const Game *game, int cell);

// Reads UTF-8 such as "b1", "B1", " b 1 ", "b-1", "b,1." or "1b". Sets *cell only when it is on the
// board. Cyrillic is refused, not guessed at: its "a" looks like a but sits on the key of f.
Refusal notation_read_cell(const Game *game, const char *text, int *cell);

// Does the same for the first of several cells. Unless that is unreadable, *text moves on to the
// next.
Refusal notation_take_cell(const Game *game, const char **text, int *cell);

// Reads "ROWSxCOLUMNS", and sets a number that is missing to -1. Whether the size is allowed is for
// game_new to say.
Refusal notation_read_board(const char *text, int *rows, int *columns);

// The run that a board is played with when none is given.
int notation_usual_run(int rows, int columns);

#ifdef __cplusplus
}
#endif

#endif
