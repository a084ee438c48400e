// What each move is worth, and why. The coach gives codes and cells; the front ends word them.
#ifndef COACH_H
#define COACH_H

#include "engine.h"

typedef enum {
  NO_REASON, // the game is over
  WINS_NOW,
  BLOCKS,
  FORKS,      // it makes two threats at once
  STOPS_FORK, // the opponent had a fork, and is left with none
  FORCES_WIN,
  HOLDS_DRAW,
  RESISTS,    // every move loses
  LOOKS_BEST, // nothing is proven
} Reason;

typedef struct {
  int cell;
  Reason reason;
  bool concerned[MAX_CELLS]; // the cells that the reason speaks of
} Hint;

// What playing a cell is worth to the player to move. A cell with no value is not rated.
typedef struct {
  Value value;
  bool is_estimate;
  int marks; // on 3x3, how many more marks the winner needs; otherwise 0
} Worth;

// What the position was worth to a move's player, before it and after it.
typedef struct {
  Value before, after;
  int better; // a better cell, or NO_CELL; proven better only if both values are proven
} Note;

void coach_hint(Engine *engine, const Game *game, Hint *hint);

// Rates every empty cell of a small board, or the best few of a big one.
void coach_rate(Engine *engine, const Game *game, Worth worths[MAX_CELLS]);

// Writes a note for each move.
void coach_review(Engine *engine, const Game *game, Note notes[MAX_CELLS]);

// Whether a move is proven to have given something away, or is where a proven loss begins.
static inline bool is_turning_point(Note note) {
  return note.after != UNPROVEN &&
         (note.after < note.before || (note.before == UNPROVEN && note.after == LOSS));
}

#endif
