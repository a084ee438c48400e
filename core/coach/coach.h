// What to play, and why. The coach gives codes and cells; the front ends word them.
#ifndef COACH_H
#define COACH_H

#include "coach/forced_win.h"
#include "solver.h"

typedef enum {
  NO_REASON, // the game is over
  WINS_NOW,
  FORKS, // it makes two threats at once
  FORCES_WIN,
  BLOCKS,
  STOPS_FORK,    // the opponent had a fork, and is left with none
  AVOIDS_FORK,   // it holds the draw, where each of the concerned cells would allow a fork
  AVOIDS_CORNER, // the same, when those are all the free corners
  HOLDS_DRAW,
  LOOKS_BEST,  // nothing is proven
  TWO_THREATS, // the opponent has two cells to win with
  BEST_TRY,    // in a lost game, when none of the above says why
  AVOIDS_LOSS, // each of the concerned cells would let the opponent win at once
  // These are Ultimate's.
  WINS_GAME,
  WINS_BOARD,
  SAVES_BOARD,
  SENDS_SAFELY, // each of the concerned cells would let the opponent win a board
  REASONS,
} Reason;

typedef struct {
  int cell;
  Value value; // of the position, to the mover
  Reason reason;
  WinLength length;          // of the win, if either side can force one
  bool concerned[MAX_CELLS]; // the cells that the reason speaks of
} Hint;

// What playing a cell is worth to the player to move.
typedef struct {
  Value value;
  int marks; // on 3x3, how many more marks the winner needs; otherwise 0
} Worth;

// What a review has proven about a position, which may be more than a hint has time for.
typedef struct {
  Value value;           // to the mover
  int cell;              // the move that it recommends, or NO_CELL
  bool loses[MAX_CELLS]; // the moves that are proven to lose
} Proven;

// `proven` may be NULL. In a lost game the hint is the best defence.
void coach_hint(const State *state, const Proven *proven, Hint *hint);

// Proves the value of every move, if the game is solved.
void coach_rate(const State *state, Worth worths[MAX_CELLS]);

#endif
