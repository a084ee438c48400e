// The puzzles that come with the game: a ladder, and two for each day. X is to move in all.
#ifndef PUZZLES_COLLECTION_H
#define PUZZLES_COLLECTION_H

#include "games/rules.h"
#include "search/task.h"

// 53 weeks are more than a year. Each day has a first and a second puzzle, one of which is quick.
enum { WEEKDAYS = 7, WEEKS = 53, EDITIONS = 2, LONGEST_QUICK_WIN = 3 };

// From 1 February 2027, other games than the classic one take three of each week's places.
enum { VARIANT_PLACES = 3, FIRST_VARIANT_DAY = 20850 };

// A puzzle is a square board or a game's name, a run, and the moves that lead to its position. X is
// to move after them, so O began if their number is odd.
//
//       0   1   2
//   a   X | . | O
//   b   . | O | .      is {"3x3", 3, "c1 b1 a0 a2", 2}
//   c   . | X | .
typedef struct {
  const char *board;
  int run;
  const char *moves;
  int length; // X's win takes this many moves. In a defence, O's slowest win does.
} Puzzle;

// A rung is one puzzle of the ladder.
typedef struct {
  Idea chapter;
  Puzzle puzzle;
} Rung;

extern const Rung COLLECTION_LADDER[];
extern const int COLLECTION_RUNGS;
extern const Puzzle COLLECTION_DAILIES[EDITIONS][WEEKDAYS][WEEKS]; // The week starts on Monday.

// The other games' rungs follow those above.
extern const Rung COLLECTION_VARIANT_LADDER[];
extern const int COLLECTION_VARIANT_RUNGS;
extern const Puzzle COLLECTION_VARIANT_DAILIES[VARIANT_PLACES][WEEKS];

// Sets up a puzzle's position, under one of the board's symmetries.
void collection_read(const Puzzle *puzzle, int symmetry, State *state);

int collection_rung_count(void);

// Sets up a rung, counted from 1, and returns it. Returns NULL if there is no such rung.
const Rung *collection_rung(int number, State *state);

// Sets up one of a day's puzzles, and returns the length of its win. Days count from 1970-01-01.
// After 53 weeks a puzzle comes round again, turned or mirrored.
int collection_daily(int day, int edition, State *state);

// Counts the last moves that belong to a position, because its marks do not tell all of it.
int collection_telling_moves(const State *state);

// Says whether two positions are the same puzzle.
bool collection_is_same(const State *one, const State *other);

#endif
