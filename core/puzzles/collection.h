// The puzzles that come with the game: a ladder, and two for each day. X is to move in all.
#ifndef PUZZLES_COLLECTION_H
#define PUZZLES_COLLECTION_H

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

// Sets up a puzzle's position, under one of the board's symmetries.
void collection_read(const Puzzle *puzzle, int symmetry, Game *game);

// Sets up a rung, counted from 1. Returns its chapter, or IDEAS if there is no such rung.
Idea collection_rung(int number, Game *game);

// Sets up one of a day's puzzles, and returns the length of its win. Days count from 1970-01-01.
// After 53 weeks a puzzle comes round again, turned or mirrored.
int collection_daily(int day, int edition, Game *game);

#endif
