// Forcing play: wins that can be seen without search, the defences to a fork, and the search for a
// victory by continuous fours (VCF), in which every reply is forced.
#ifndef MNK_SEARCH_THREATS_H
#define MNK_SEARCH_THREATS_H

#include "budget.h"
#include "mnk/position/forbidden.h"

// The VCF search's transposition table holds the positions where it failed, since the same fours
// can be played in many orders.
enum { VCF_ENTRIES = 1 << 15 };
typedef struct {
  uint64_t keys[VCF_ENTRIES];
} VcfTable;

// Returns whether the opponent has a move that makes an open four or two fours.
static inline bool faces_fork(const Position *position) {
  return position->count[!position->side][MAKES_FORK] > 0;
}

// Returns a move that is known from the patterns alone to win for the side to move, or NO_SPOT.
int threats_static_win(const Position *position);

// Returns the most plies that such a win takes, from its first move to the completed line.
int threats_static_plies(const Position *position, int spot);

// Lists the only moves that may hold when the mover faces a fork: those that interfere with every
// fork, and the mover's own fours. Returns their number.
int threats_defences(const Position *position, int *spots);

// Returns the first move of the shortest VCF, or NO_SPOT if it finds none within the budget. With a
// win, it sets *plies to the most that the win takes.
int threats_vcf(Position *position, VcfTable *failed, Budget *budget, int *plies);

// Runs a faster VCF search, which tries only fours that build on the one before, and so can miss a
// win. Returns the most plies that the win takes, or 0 if it finds none.
int threats_quick_vcf(Position *position, Budget *budget);

#endif
