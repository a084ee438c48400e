// The puzzles that come with the game: a ladder, and two for each day. X is to move in all.
#ifndef COLLECTION_H
#define COLLECTION_H

#include "search/task.h"

// 53 weeks are more than a year. Each day has a first and a second puzzle, one of which is quick.
enum { WEEKDAYS = 7, WEEKS = 53, EDITIONS = 2, LONGEST_QUICK_WIN = 3 };

// A puzzle is a square board, a run, and the moves that lead to its position. X is to move after
// them, so O began if their number is odd.
//
//       0   1   2
//   a   X | . | O
//   b   . | O | .      is {"3x3", 3, "c1 b1 a0 a2", 2}
//   c   . | X | .
typedef struct {
  const char *board;
  int run;
  const char *moves;
  int length; // of X's win; in a puzzle of defence, of O's slowest win after a wrong move
} Puzzle;

typedef struct {
  Idea chapter;
  Puzzle puzzle;
} Rung;

extern const Rung COLLECTION_LADDER[];
extern const int COLLECTION_RUNGS;
extern const Puzzle COLLECTION_DAILIES[EDITIONS][WEEKDAYS][WEEKS]; // from Monday

// Its position under one of the board's symmetries.
void collection_read(const Puzzle *puzzle, int symmetry, Game *game);

// Rungs count from 1. Returns the rung's chapter, or IDEAS if there is no such rung.
Idea collection_rung(int number, Game *game);

// Days count from 1970-01-01. After 53 weeks a puzzle comes round again, turned or mirrored.
// Returns the length of its win.
int collection_daily(int day, int edition, Game *game);

#endif
