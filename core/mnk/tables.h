// All the memory that the engine for k in a row (the m,n,k-game) works in. Its functions are handed
// these tables, and keep no state of their own.
#ifndef MNK_TABLES_H
#define MNK_TABLES_H

#include "mnk/exact/exact.h"
#include "mnk/search/mate.h"
#include "mnk/search/traps.h"

// All zeros is a valid start. At about 20 MB, this is too big for the stack.
typedef struct {
  SearchTables search;
  ProofTable proofs;
  MateTable mates;
  Traps traps;
} MnkTables;

// Loads a game into the tables' one Position, and returns that. The next call that is handed the
// tables may overwrite it.
static inline Position *load_position(MnkTables *tables, const Game *game) {
  position_load(&tables->search.position, game);
  return &tables->search.position;
}

#endif
