// Renju by the words of its definition. It shares no code with the rules or the engine.
#ifndef RENJU_REFEREE_H
#define RENJU_REFEREE_H

#include "game.h"

enum { SIDE = 15, CELLS = SIDE * SIDE };

typedef enum { ALLOWED, FIVE_MADE, SIX_MADE, TWO_FOURS_MADE, TWO_THREES_MADE } Call;

// Counts the calls on which recursion decided: a three was false because the move that makes it a
// straight four is forbidden, by two threes of its own (`deep`) or in any way (`nested`).
typedef struct {
  int nested, deep;
} Recursions;
extern Recursions recursions;

// Rules on an X on an empty cell.
Call call_on(Game *game, int cell);

// Whether `winner` can force a win with at most so many more marks, whoever is to move. It tries
// every empty cell, so it suits only a board that has few, or a short win.
bool naive_wins_within(Game *game, Mark winner, int moves);

#endif
