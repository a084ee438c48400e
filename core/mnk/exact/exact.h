// The exact search, a depth-first search of the AND/OR tree to the end of the game. It answers one
// question, "can this player force a win?", and uses no evaluation.
#ifndef MNK_EXACT_EXACT_H
#define MNK_EXACT_EXACT_H

#include "budget.h"
#include "mnk/exact/live_lines.h"

// UNKNOWN means that the budget ended before the answer was found.
typedef enum { NO, YES, UNKNOWN } Answer;

// As a number of marks, this sets no limit on the length of the win.
enum { ANY_LENGTH = 100 };

// An entry of the transposition table. Its three sets fix what is left of the game, so unlike a
// hash they cannot mistake one position for another. Positions that differ only in cells that no
// longer matter share an entry.
typedef struct {
  Cells areas[2], empty;
  uint32_t generation;
  uint8_t mover, marks, answer;
} Proof;

// The exact search's transposition table.
enum { PROOFS = 1 << 18 };
typedef struct {
  _Alignas(64) Proof entries[PROOFS];
  uint32_t generation; // Entries from earlier calls are ignored, so the table needs no clearing.
} ProofTable;

// Returns whether `attacker` can force a win with at most `marks` more marks. With YES and the
// attacker to move, it sets *cell to a move that does so.
Answer exact_can_win(ProofTable *table, const LiveLines *start, Mark attacker, int marks,
                     Budget *budget, int *cell);

#endif
