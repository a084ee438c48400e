// Makes a puzzle of a position from a game: proves it, strips it, and measures it.
#ifndef TRAINING_COMPOSING_H
#define TRAINING_COMPOSING_H

#include "games/classic/puzzle.h"

// A square board with X to move. Unlike a Game, it lets a mark be taken away.
typedef struct {
  int side, run;
  Mark marks[MAX_CELLS];
} Diagram;

typedef struct {
  Diagram diagram;
  int moves, key; // the win's length, and its only first move
  Idea idea;
  int rank;     // of the key in the plain policy; 1 is the most obvious move
  int tempting; // wrong first moves that make a threat
  int stalls;   // fours of the defender's, in the main line, that only put off the end
  int quiet;    // the attacker's moves in that line that are not fours
  int mark_count;
} Composition;

// The player to move becomes X.
Diagram diagram_of(const Game *game);

// The same for diagrams that differ only by a symmetry or a shift.
uint64_t diagram_shape(const Diagram *diagram);

// Whether a quick look finds a win. Sets the diagram, the length, the key and its rank.
bool composing_find(const Diagram *diagram, Composition *found);

// Takes away the marks without which the puzzle is the same, as far as the turns allow. False if
// the length is not exact, or the key not the only one.
bool composing_strip(Composition *puzzle);

// Whether the position has just one move that does not lose. Sets everything. The length is that
// of O's slowest win after any other move.
bool composing_find_defence(const Diagram *diagram, Composition *found);

// Sets the rest. False if the page could not work out the length.
bool composing_measure(Composition *puzzle);

// Whether the page would judge every move, in every line that it accepts, with a proof and in time.
bool composing_is_playable(const Composition *puzzle);

// Higher is harder.
int composing_grade(const Composition *puzzle);

#endif
