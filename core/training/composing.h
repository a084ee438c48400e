// Turns a position from a game into a puzzle. It proves the win, removes the marks that play no
// part in it, and measures how hard it is.
#ifndef TRAINING_COMPOSING_H
#define TRAINING_COMPOSING_H

#include "games/classic/puzzle.h"

// A square board with X to move. Unlike a Game, it lets a mark be taken away.
typedef struct {
  int side, run;
  Mark marks[MAX_CELLS];
} Diagram;

// A puzzle in the making. As in chess problems, its key is its only correct first move.
typedef struct {
  Diagram diagram;
  int moves, key; // The length of the win, and the cell of the key.
  Idea idea;
  int rank;     // The key's rank in the linear policy, where 1 is the most obvious move.
  int tempting; // The number of wrong first moves that make a threat or block a five.
  int stalls;   // The number of the defender's fours in the main line that only put off the end.
  int quiet; // The number of the attacker's moves in that line that are neither fours nor blocks.
  int mark_count;
} Composition;

// Returns a game's position, with the marks of the player to move as X.
Diagram diagram_of(const Game *game);

// Returns a hash that is the same for diagrams that differ only by a symmetry or a shift.
uint64_t diagram_shape(const Diagram *diagram);

// Returns whether a short VCT search finds a win. If so, it has set the diagram, the length, the
// key, its rank and `tempting`.
bool composing_find(const Diagram *diagram, Composition *found);

// Takes away the marks without which the puzzle is the same, as long as the players keep equal
// turns. Returns false unless it proves that the length is exact and that the key is the only one.
bool composing_strip(Composition *puzzle);

// Returns whether the position has just one move that does not lose, and if so fills in the whole
// composition. Its length is that of O's slowest win after any other move.
bool composing_find_defence(const Diagram *diagram, Composition *found);

// Sets the fields that composing_find leaves out. Returns false if the page could not work out the
// length.
bool composing_measure(Composition *puzzle);

// Returns whether the page can judge every move in time and with a proof, in every line that it
// accepts.
bool composing_is_playable(const Composition *puzzle);

// Estimates how hard a puzzle is. A higher grade is harder.
int composing_grade(const Composition *puzzle);

#endif
