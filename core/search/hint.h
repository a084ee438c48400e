// A hint is a move and the reason for it. Reasons are codes, which the front ends put into words.
#ifndef SEARCH_HINT_H
#define SEARCH_HINT_H

#include "search/verdict.h"

// The reasons that any game may give. A game numbers its own from REASONS upward.
typedef enum {
  NO_REASON, // The game is over.
  WINS_NOW,
  FORKS, // The move makes two threats at once.
  FORCES_WIN,
  BLOCKS,
  STOPS_FORK,    // The opponent had a fork, and is left with none.
  AVOIDS_FORK,   // The move holds the draw, where each of the concerned cells would allow a fork.
  AVOIDS_CORNER, // It is the same, and those cells are all the free corners.
  HOLDS_DRAW,
  LOOKS_BEST,  // Nothing is proven.
  TWO_THREATS, // The opponent has two cells to win with.
  BEST_TRY,    // The game is lost, and none of the reasons above applies.
  AVOIDS_LOSS, // Each of the concerned cells would let the opponent win at once.
  REASONS,
} Reason;

typedef struct {
  int cell;
  Value value;               // What the position is worth to the player to move.
  int reason;                // It is a Reason, or one of the game's own.
  WinLength length;          // How long the win takes, if either player can force one.
  bool concerned[MAX_CELLS]; // The cells that the reason speaks of.
} Hint;

#endif
