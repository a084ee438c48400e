// Forcing play: moves that leave the opponent few answers, or one.
#ifndef MNK_SEARCH_THREATS_H
#define MNK_SEARCH_THREATS_H

#include "budget.h"
#include "mnk/position/position.h"

// Fours can be played in many orders. Remembering the positions that failed saves trying each.
enum { VCF_ENTRIES = 1 << 15 };
typedef struct {
  uint64_t keys[VCF_ENTRIES];
} VcfTable;

static inline bool faces_fork(const Position *position) {
  return position->count[!position->side][MAKES_FORK] > 0;
}

// A move that the side to move wins with whatever follows, seen without trying it; or NO_SPOT.
int threats_static_win(const Position *position);

// The most plies that such a win takes, from its first move to the line.
int threats_static_plies(const Position *position, int spot);

// Lists the only moves that do not lose at once when the opponent is ready to fork: those that
// touch every fork, and the mover's own fours.
int threats_defences(const Position *position, int *spots);

// The first move of the shortest win by fours (VCF), in which every reply is forced; or NO_SPOT.
// Sets `plies` to the most that it takes.
int threats_vcf(Position *position, VcfTable *failed, Budget *budget, int *plies);

// A faster look for the same, which tries only fours that build on the one before. Returns the most
// plies that the win takes, or 0 if it finds none.
int threats_quick_vcf(Position *position, Budget *budget);

#endif
