// Games as five-in-a-row players keep them. Black is X.
//
//   Form        Example                      A cell is
//   clubs'      h8 h7 i7                     the column's letter, then the row from 1 at the bottom
//   Piskvork    Piskvorky 20x20, 11:11, 0    a line "x,y,milliseconds", from 1 at the top left
//   SGF         (;GM[4]SZ[15];B[hh];W[ii])   the column, then the row, from a at the top left
#ifndef RECORD_H
#define RECORD_H

#include "notation.h"

typedef enum {
  RECORD_WHOLE,
  RECORD_PAST_OVERLINE, // no fault: the game went on past six in a row, and is read that far
  RECORD_REFUSED,       // by the rules or as unreadable; `refusal` says which
  RECORD_NO_MOVES,
  RECORD_ANOTHER_GAME,
  RECORD_UNEVEN_SETUP, // set-up stones that cannot be played in turn
  RECORD_OUT_OF_TURN,
  RECORD_PASS,
  RECORD_CUT_SHORT,
} RecordFault;

typedef struct {
  Game game; // as far as it was read
  RecordFault fault;
  Refusal refusal;
  int move; // the one at fault, from 1; or 0
} Record;

// Reads UTF-8 in any of the three forms.
void record_read(Record *record, const char *text);

enum { RECORD_SIZE = 64 + 6 * MAX_CELLS };

// The clubs' form begins with the board, as in "6x7/4", unless that is 15x15 with five in a row.
// It cannot say that O started.
void record_write_club(const Game *game, char text[RECORD_SIZE]);

// A run other than five goes in RN, a property of our own.
void record_write_sgf(const Game *game, char text[RECORD_SIZE]);

CellName record_club_name(const Game *game, int cell);

#endif
