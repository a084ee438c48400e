// The exact search. It answers one generation, "can this player force a win?", and never guesses.
#ifndef MNK_EXACT_EXACT_H
#define MNK_EXACT_EXACT_H

#include "budget.h"
#include "mnk/exact/live_lines.h"

typedef enum { NO, YES, UNKNOWN } Answer;

enum { ANY_LENGTH = 100 };

// The three sets fix what is left of the game, so unlike a hash they can never mistake one position
// for another. Positions that differ only in dead cells share an entry.
typedef struct {
  Cells areas[2], empty;
  uint32_t generation;
  uint8_t mover, marks, answer;
} Proof;

// The exact search's transposition table.
enum { PROOFS = 1 << 18 };
typedef struct {
  _Alignas(64) Proof entries[PROOFS];
  uint32_t generation; // numbers each call, so that the table needs no clearing
} ProofTable;

// Whether `attacker` can force a win with at most `marks` more marks. UNKNOWN when the budget ends.
// With YES and the attacker to move, *cell is set to a move that does it.
Answer exact_can_win(ProofTable *table, const LiveLines *start, Mark attacker, int marks,
                     Budget *budget, int *cell);

#endif
