// All that the engine for "k in a row" keeps while it thinks. Its functions are handed these tables
// and touch no other memory.
#ifndef MNK_TABLES_H
#define MNK_TABLES_H

#include "mnk/exact/exact.h"
#include "mnk/search/mate.h"
#include "mnk/search/traps.h"

// All zeros is a valid start. At about 20 MB, it is too big for the stack.
typedef struct {
  SearchTables search;
  ProofTable proofs;
  MateTable mates;
  Traps traps;
} MnkTables;

// There is one Position, so it lasts only until the next call that is handed the tables.
static inline Position *load_position(MnkTables *tables, const Game *game) {
  position_load(&tables->search.position, game);
  return &tables->search.position;
}

#endif
