// Games as five-in-a-row players keep them. Black is X.
//
//   Form        Example                      A cell is
//   clubs'      h8 h7 i7                     the column's letter, then the row from 1 at the bottom
//   Piskvork    Piskvorky 20x20, 11:11, 0    a line "x,y,milliseconds", from 1 at the top left
//   SGF         (;GM[4]SZ[15];B[hh];W[ii])   the column, then the row, from a at the top left
//
// A record is read as the game that was played, or it has a fault. Wherever a reader had to choose,
// or left something out, it makes a remark.
#ifndef RECORD_H
#define RECORD_H

#include "notation.h"

// Text is UTF-8, in which ASCII's "substitute" stands for a byte that could not be decoded.
enum { UNDECODED = 0x1A };

typedef enum {
  RECORD_WHOLE,
  RECORD_REFUSED, // by the rules or as unreadable; `refusal` says which
  RECORD_NO_MOVES,
  RECORD_UNEVEN_SETUP, // set-up stones that cannot be played in turn
  RECORD_OUT_OF_TURN,
  RECORD_PASS,
  RECORD_CUT_SHORT,
  RECORD_MISNUMBERED,
  RECORD_LATE_SIZE,
  RECORD_BROKEN_SGF,
  RECORD_UNDECODED, // where that could change the moves
} RecordFault;

typedef enum {
  REMARK_OVERLINE,      // the game went on past six in a row
  REMARK_TITLE,         // words before the moves
  REMARK_FIRST_MOVE,    // a cell alone on the first line, which might have been a title
  REMARK_FOOTER,        // words after the moves
  REMARK_JOINED,        // an empty line did not end the game
  REMARK_PARAGRAPHS,    // it did
  REMARK_LINES,         // every line did
  REMARK_SWAPPED,       // the players changed colours in the opening
  REMARK_ANOTHER_GAME,  // as SGF's GM claims
  REMARK_OTHER_RULES,   // such as Renju
  REMARK_VARIATIONS,    // were left out
  REMARK_LONG_COMMENTS, // were cut
  REMARK_KINDS,
} RemarkKind;

enum { QUOTE_SIZE = 48, TAG_SIZE = 128, COMMENTS_SIZE = 16 << 10, NEXT_COMMENT = '\f' };

typedef struct {
  bool is_made;
  char quote[QUOTE_SIZE];
} Remark;

// Each may be blank. The date and the result are as SGF writes them: "2021-11-07", "B+R".
typedef struct {
  char black[TAG_SIZE], white[TAG_SIZE], date[TAG_SIZE], result[TAG_SIZE], rules[TAG_SIZE];
} Tags;

typedef struct {
  Game game; // as far as it was read
  // Six in a row ends our game, but not most clubs'. These are the cells that were played after it.
  int late_moves[MAX_CELLS], late_move_count;
  Tags tags;
  Remark remarks[REMARK_KINDS];

  RecordFault fault; // the first
  Refusal refusal;
  int move;               // the one at fault, from 1; or 0
  const char *place;      // of the fault in the text, or NULL
  char quote[QUOTE_SIZE]; // what stands there

  // The comment before move 1, then NEXT_COMMENT and the one on move 1, and so on.
  int commented_move, comments_length;
  char comments[COMMENTS_SIZE + MAX_CELLS + 1];
} Record;

// A text that may hold many games.
typedef struct {
  const char *text, *rest;
  enum { CLUB_FORM, PISKVORK_FORM, SGF_FORM } form;
  enum { BY_MARKERS, BY_PARAGRAPHS, BY_LINES } parting; // of games in the clubs' form
} RecordFile;

RecordFile record_open(const char *text);

// Reads the next game, whole or faulty. If there is none, it returns false, with RECORD_NO_MOVES.
bool record_next(RecordFile *file, Record *record);

// The line of the fault, from 1; or 0.
int record_line(const RecordFile *file, const Record *record);

// As the record states it, or else as the board shows it.
Result record_result(const Record *record);

// Makes it the record of `game`, and keeps what is still true: the comments on the moves that the
// two share, and the result and the late moves if they share all.
void record_follow(Record *record, const Game *game);

enum { RECORD_SIZE = 128 + 10 * MAX_CELLS + 2 * (sizeof(Tags) + COMMENTS_SIZE) };

// Only the moves. They follow the board, as in "6x7/4", unless that is 15x15 with five in a row,
// and "O:" if O started.
void record_write_club(const Record *record, char text[RECORD_SIZE]);

// A run other than five goes in RN, a property of our own.
void record_write_sgf(const Record *record, char text[RECORD_SIZE]);

CellName record_club_name(const Game *game, int cell);

#endif
