// The mate search: can the attacker complete a line within so many moves, whatever the defence?
// Unlike the main search it never estimates, and unlike exact/ it takes a board of any size.
#ifndef MNK_SEARCH_MATE_H
#define MNK_SEARCH_MATE_H

#include "budget.h"
#include "mnk/position/position.h"

// Which moves the attacker may use. The defender always has all of theirs, so a win that is found
// is real. That none is found is a proof only for BY_ANY_MOVE, with budget left.
typedef enum {
  BY_FOURS,
  BY_THREATS, // fours, and moves that threaten a win by fours
  BY_ANY_MOVE,
  MEANS,
} Means;

// What is known of a position with the attacker to move.
typedef struct {
  uint64_t hash;
  uint32_t generation;
  uint8_t safe_for[MEANS]; // there is no win within this many moves
  uint8_t wins_in, passes; // there is one within this many, if not 0; see mate.c for the rest
  uint16_t spot;
  SpotSet zone;
} MateEntry;

enum { MATE_ENTRIES = 1 << 15 };
typedef struct {
  MateEntry entries[MATE_ENTRIES];
  uint32_t generation; // numbers each position asked about, so that the table needs no clearing
} MateTable;

// Call this for each newly loaded position. Searches of one position then share what they learn.
void mate_forget(MateTable *table);

// With the attacker to move: a move that wins within `moves`, itself included; or NO_SPOT.
int mate_attack(Position *position, MateTable *table, int moves, Means means, Budget *budget);

// With the defender to move: whether every reply loses within `moves` of the attacker's.
bool mate_is_unstoppable(Position *position, MateTable *table, int moves, Means means,
                         Budget *budget);

#endif
