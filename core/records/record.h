// Games as five-in-a-row players keep them. Black is X.
//
//   Form        Example                      A cell is
//   clubs'      h8 h7 i7                     the column's letter, then the row from 1 at the bottom
//   Piskvork    Piskvorky 20x20, 11:11, 0    a line "x,y,milliseconds", from 1 at the top left
//   SGF         (;GM[4]SZ[15];B[hh];W[ii])   the column, then the row, from a at the top left
//
// A record is read as the game that was played, or it has a fault. Wherever a reader had to choose,
// or left something out, it makes a remark.
#ifndef RECORDS_RECORD_H
#define RECORDS_RECORD_H

#include "base/text.h"
#include "games/rules.h"
#include "notation.h"

#include <stddef.h>
#include <stdint.h>

// Why a record could not be read as the game that was played.
typedef enum {
  RECORD_WHOLE,
  RECORD_REFUSED, // A move is illegal or unreadable, and `refusal` says which.
  RECORD_NO_MOVES,
  RECORD_UNEVEN_SETUP, // The set-up stones cannot be played in turn.
  RECORD_OUT_OF_TURN,
  RECORD_PASS,
  RECORD_CUT_SHORT,
  RECORD_MISNUMBERED,
  RECORD_LATE_SIZE,
  RECORD_BROKEN_SGF,
  RECORD_UNDECODED, // A byte could not be decoded, where that could change the moves.
  RECORD_TOO_DEEP,  // Variations are nested deeper than DEEPEST_NESTING.
} RecordFault;

// What a reader had to assume, or left out.
typedef enum {
  REMARK_OVERLINE,      // The game went on past six in a row, so it is read as exactly five.
  REMARK_TITLE,         // Words before the moves were taken for a title.
  REMARK_FIRST_MOVE,    // A cell alone on the first line was taken for a move, not a title.
  REMARK_FOOTER,        // Words after the moves were taken for a footer.
  REMARK_JOINED,        // An empty line was not taken to end the game.
  REMARK_PARAGRAPHS,    // Every empty line was taken to end a game.
  REMARK_LINES,         // Every line was taken for a game.
  REMARK_SWAPPED,       // The players changed colours in the opening.
  REMARK_ANOTHER_GAME,  // SGF's GM property says that this is another game.
  REMARK_OTHER_RULES,   // The record names a rule that was not applied.
  REMARK_VARIATIONS,    // Variations that were damaged, or past MOST_NODES, were left out.
  REMARK_LONG_COMMENTS, // The comments were too long, and were cut.
  REMARK_SIGNS,         // SGF's labels and signs have joined the comments.
  REMARK_UNDECODED,     // Some letters could not be decoded, but they cannot change the moves.
  REMARK_KINDS,
} RemarkKind;

enum { QUOTE_SIZE = 48, TAG_SIZE = 128, COMMENTS_SIZE = 64 << 10 };
enum { MOST_NODES = 5000, DEEPEST_NESTING = 500 };

typedef struct {
  bool is_made;
  char quote[QUOTE_SIZE]; // The words that the remark is about.
} Remark;

// What a record says about its game. Any tag may be blank. The date and the result are as SGF
// writes them, such as "2021-11-07" and "B+R".
typedef struct {
  char black[TAG_SIZE], white[TAG_SIZE], date[TAG_SIZE], result[TAG_SIZE], rules[TAG_SIZE];
} Tags;

// SGF's other facts about a game, such as its event and the ranks. They are only written back.
static const char FACT_NAMES[][3] = {"GN", "EV", "RO", "PC", "BR", "WR", "BT", "WT",
                                     "TM", "OT", "ON", "SO", "AN", "CP", "US"};
enum { FACTS = sizeof FACT_NAMES / sizeof *FACT_NAMES };

// A move in the tree of variations. The root stands for the empty board, and has no cell.
typedef struct {
  int16_t depth; // The move's number.
  int16_t cell;
  int comment; // Where its comment starts in `comments`, or 0 if it has none.
} RecordNode;

// One game, with all that its record says.
typedef struct {
  State state; // The main line, as far as it was read.
  int opening; // How many of its moves are set-up stones.
  Tags tags;
  char facts[FACTS][TAG_SIZE];
  Remark remarks[REMARK_KINDS];

  // Only the first fault is kept.
  RecordFault fault;
  Refusal refusal;
  int move;               // The move at fault, counted from 1, or 0.
  const char *place;      // Where the fault is in the text, or NULL.
  char quote[QUOTE_SIZE]; // What the text says there.

  // The root comes first. Each node is followed by all that can come of it, the main line first.
  int node_count, comments_length;
  RecordNode nodes[MOST_NODES];
  char comments[COMMENTS_SIZE];
} Record;

// A text that may hold many games.
typedef struct {
  const char *text, *rest;
  enum { CLUB_FORM, PISKVORK_FORM, SGF_FORM } form;
  enum {
    BY_MARKERS,
    BY_PARAGRAPHS,
    BY_LINES
  } separator; // What separates games in the clubs' form.
} RecordFile;

// Finds out which form a text has. The text must outlast the RecordFile.
RecordFile record_open(const char *text);

// Reads the next game, whole or faulty. If there is none, it returns false, with RECORD_NO_MOVES.
bool record_next(RecordFile *file, Record *record);

// The line that has the fault, counted from 1, or 0 if there is none.
int record_line(const RecordFile *file, const Record *record);

// The result as the record states it, or else as the board shows it.
Result record_result(const Record *record);

// Makes it the record of `state`, and keeps what is still true: the comments on the moves that the
// two share, and the result and the variations if they share all.
void record_follow(Record *record, const State *state);

// A move with its comment, as a caller gives it. The root has the depth 0, and its cell is ignored.
typedef struct {
  int depth, cell;
  const char *comment;
} TreeNode;

// Replaces the moves and the comments, and keeps the tags. `start` is a game with no moves, and the
// nodes are in the order of a Record's own.
void record_set_tree(Record *record, const State *start, const TreeNode *nodes, int count);

enum {
  RECORD_SIZE =
      512 + 12 * MOST_NODES + 2 * (sizeof(Tags) + (size_t)FACTS * TAG_SIZE + COMMENTS_SIZE)
};

// Writes the main line in the clubs' form. Before the moves come a tag for any rule but the classic
// one, a board such as "6x7/4" unless it is 15x15 with five in a row, and "O:" if O started.
void record_write_club(const Record *record, char text[RECORD_SIZE]);

// Writes the whole tree as SGF. A run other than five goes in RN, a property of our own.
void record_write_sgf(const Record *record, char text[RECORD_SIZE]);

// The name that clubs give a cell, such as "h8".
CellName record_club_name(const Game *game, int cell);

#endif
