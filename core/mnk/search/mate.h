// The mate search, which asks whether the attacker can complete a line within a number of moves,
// whatever the defence. Unlike the alpha-beta search it never estimates, and unlike the exact
// search it takes a board of any size.
#ifndef MNK_SEARCH_MATE_H
#define MNK_SEARCH_MATE_H

#include "budget.h"
#include "mnk/position/position.h"

// Which moves the attacker may use. The defender may always use any move, so a win that is found is
// real. Finding none is a proof only with BY_ANY_MOVE, and only if the budget did not run out.
typedef enum {
  BY_FOURS,   // Only fours: a victory by continuous fours (VCF).
  BY_THREATS, // Also moves that threaten a VCF: a victory by continuous threats (VCT).
  BY_ANY_MOVE,
  MEANS,
} Means;

// An entry of the mate search's transposition table, for a position with the attacker to move.
typedef struct {
  uint64_t hash;
  uint32_t generation;
  uint8_t safe_for[MEANS]; // There is no win within this many moves.
  uint8_t wins_in;         // Unless this is 0, there is a win within this many moves.
  uint8_t passes;          // The zone allows for this many extra marks of the defender's.
  uint16_t spot;           // This is the win's first move.
  SpotSet zone;            // This is the win's relevance zone, which mate.c explains.
} MateEntry;

enum { MATE_ENTRIES = 1 << 15 };
typedef struct {
  MateEntry entries[MATE_ENTRIES];
  uint32_t generation; // Entries from earlier roots are ignored, so the table needs no clearing.
} MateTable;

// Empties the table. Call it after loading a position. Searches of that position then share what
// they learn.
void mate_forget(MateTable *table);

// With the attacker to move, returns a move that wins within `moves`, itself included. Returns
// NO_SPOT if it finds none.
int mate_attack(Position *position, MateTable *table, int moves, Means means, Budget *budget);

// With the defender to move, returns whether every reply is proven to lose within `moves` moves of
// the attacker's.
bool mate_is_unstoppable(Position *position, MateTable *table, int moves, Means means,
                         Budget *budget);

#endif
