// The puzzles that come with the game: a ladder, and one for each day. X is to move in all.
#ifndef COLLECTION_H
#define COLLECTION_H

#include "puzzles/puzzle.h"

// 53 weeks are more than a year.
enum { WEEKDAYS = 7, WEEKS = 53 };

// A list of puzzles is one string. A puzzle is two digits, the side of its square board and the
// run, and then a letter for each mark in reading order: upper case for X, lower case for O. The
// letter counts the empty cells before the mark, from A for none; a - stands for 26 more.
//
//   X . O
//   . O .      is "33AbbC"
//   . X .
extern const char *const CHAPTERS[IDEAS];
extern const char *const DAILIES[WEEKDAYS]; // from Monday

// Rungs count from 1. Returns the rung's chapter, or IDEAS if there is no such rung.
Idea collection_rung(int number, Game *game);

// Days count from 1970-01-01. After 53 weeks a puzzle comes round again, turned or mirrored.
void collection_daily(int day, Game *game);

// Where a cell of a square board goes under one of its eight symmetries.
int collection_turned(int cell, int side, int symmetry);

#endif
