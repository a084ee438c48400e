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
  REMARK_PAST_END,      // The main line goes on where the rule that is applied stops it.
  REMARK_ILLEGAL_END,   // The last move was illegal, and was left out.
  REMARK_FOUL_END,      // The last move was a foul, so it lost the game, and is not on the board.
  REMARK_LONG_TAG,      // A tag or a label was too long, and was cut.
  REMARK_PROPERTIES,    // SGF properties that have no use here were left out.
  REMARK_KINDS,
} RemarkKind;

// How a record's rule is known.
typedef enum {
  RULE_ASSUMED, // Nothing says what it is.
  RULE_STATED,
  RULE_OF_SITE,  // The record comes from a site that plays only this rule.
  RULE_OF_MOVES, // The game went on where the assumed rule would have ended it.
  RULE_CHOSEN,   // A player put it in place of the record's own, so the moves need not obey it.
  RULE_SOURCES,
} RuleSource;

// The rule that a record is read under.
typedef struct {
  Variant variant; // It is VARIANTS for a rule that we do not play.
  RuleSource source;
} RecordRule;

enum { QUOTE_SIZE = 48, TAG_SIZE = 128, COMMENTS_SIZE = 64 << 10 };
enum { MOST_TREE_MOVES = 5000, MOST_NODES = MOST_TREE_MOVES + 1, DEEPEST_NESTING = 500 };

typedef struct {
  bool is_made;
  char quote[QUOTE_SIZE]; // The words that the remark is about.
} Remark;

// What a record says about its game. Any tag may be blank. The date and the result are as SGF
// writes them, such as "2021-11-07" and "B+R".
typedef struct {
  char black[TAG_SIZE], white[TAG_SIZE], date[TAG_SIZE], result[TAG_SIZE], rules[TAG_SIZE];
  char rule_source[TAG_SIZE]; // A tag of our own, for a rule that the first record did not state.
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
  State state; // The main line, as far as it was read and as far as the rule allows.
  int beyond;  // How many more moves it has. A foul, or a chosen or unplayed rule, leaves some.
  int opening; // How many of its moves are set-up stones.
  bool is_in_variations; // Whether the reader has left the main line.
  Span foul;             // The latest foul that was read, to quote if a move follows it.
  RecordRule rule;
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
  // A variation may go on from the main line's last move.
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
  } separator;       // What separates games in the clubs' form.
  RecordRule choice; // If a caller makes this RULE_CHOSEN, it outranks each record's own rule.
} RecordFile;

// Finds out which form a text has. The text must outlast the RecordFile.
RecordFile record_open(const char *text);

// Reads the next game, whole or faulty. If there is none, it returns false, with RECORD_NO_MOVES.
bool record_next(RecordFile *file, Record *record);

// The line that has the fault, counted from 1, or 0 if there is none.
int record_line(const RecordFile *file, const Record *record);

// The result that the board shows. There is none where it would rest on a rule that is in doubt.
Result record_board_result(const Record *record);

// The result as the record states it, or else as the board shows it.
Result record_result(const Record *record);

// The name of the record's rule if we do not play it. Otherwise it is blank.
const char *record_unplayed_rule(const Record *record);

// Flags the nodes that can be reached under the rule that is applied.
void record_find_playable(const Record *record, bool is_playable[MOST_NODES]);

// Makes it the record of `state`, and keeps what is still true: the comments and the variations on
// the moves that the two share, and the result and the moves beyond the rule if they share all.
void record_follow(Record *record, const State *state);

// A move with its comment, as a caller gives it. The root has the depth 0, and its cell is ignored.
typedef struct {
  int depth, cell;
  const char *comment;
} TreeNode;

// Replaces the variations and the comments that can be reached under the rule, and keeps all else.
// The nodes are in the order of a Record's own. Returns false, and spoils the record, unless they
// are legal and begin with its main line.
bool record_set_tree(Record *record, const TreeNode *nodes, int count);

enum {
  RECORD_SIZE =
      512 + 12 * MOST_NODES + 2 * (sizeof(Tags) + (size_t)FACTS * TAG_SIZE + COMMENTS_SIZE)
};

// Writes the main line in the clubs' form. Before the moves come the names, the date, the result
// and the rule, a board such as "6x7/4" unless it is 15x15 with five in a row, and "O:" if O
// started. A game with nothing to say is a bare list.
void record_write_club(const Record *record, char text[RECORD_SIZE]);

// Writes the whole tree as SGF. Two properties are our own: RN for a run other than five, and RS
// for the source of a rule that was not stated.
void record_write_sgf(const Record *record, char text[RECORD_SIZE]);

// The name that clubs give a cell, such as "h8".
CellName record_club_name(const Game *game, int cell);

#endif
