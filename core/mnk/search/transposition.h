// The transposition table. It keeps what the search has found out about a position, for when
// another order of moves or a later iteration reaches it.
#ifndef MNK_SEARCH_TRANSPOSITION_H
#define MNK_SEARCH_TRANSPOSITION_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

// An entry's score is a lower bound on the true score, an upper bound, or both.
enum { LOWER_BOUND = 1, UPPER_BOUND = 2, EXACT_BOUND = LOWER_BOUND | UPPER_BOUND };
enum { FEWEST_TRANSPOSITIONS = 1 << 10, MOST_TRANSPOSITIONS = 1 << 19 };

// An entry. `spot` is the best move. With a proven score, `depth` holds the proof's length in
// plies.
typedef struct {
  uint64_t hash;
  int16_t score, depth, spot;
  uint8_t bound, generation;
} Transposition;

typedef struct {
  _Alignas(64) Transposition entries[MOST_TRANSPOSITIONS];
  unsigned size;      // This many entries are in use. It is a power of two.
  uint8_t generation; // This counts the root positions, and so tells an entry's age.
} TranspositionTable;

// Empties the table, and sizes it for a search of `nodes`, since a small table is quicker to clear.
static inline void transposition_clear(TranspositionTable *table, int nodes) {
  table->generation = 0;
  table->size = FEWEST_TRANSPOSITIONS;
  while (table->size < MOST_TRANSPOSITIONS && (int)table->size <= nodes)
    table->size *= 2;
  memset(table->entries, 0, table->size * sizeof *table->entries);
}

// A position may be in any entry of its bucket, which fills one cache line.
enum { BUCKET_SIZE = 4 };

static inline Transposition *transposition_bucket(TranspositionTable *table, uint64_t hash) {
  return &table->entries[hash & (table->size - BUCKET_SIZE)];
}

// Returns a position's entry, or NULL if the table has none.
static inline Transposition *transposition_find(TranspositionTable *table, uint64_t hash) {
  Transposition *bucket = transposition_bucket(table, hash);
  for (int i = 0; i < BUCKET_SIZE; i++)
    if (bucket[i].hash == hash) return &bucket[i];
  return NULL;
}

// Stores an entry in place of the position's own, or else of the bucket's shallowest. An older
// entry counts as shallower.
static inline void transposition_store(TranspositionTable *table, Transposition entry) {
  enum { DEPTH_PER_GENERATION = 96 };
  Transposition *bucket = transposition_bucket(table, entry.hash);
  int replaced = 0;
  int least = INT_MAX;
  for (int i = 0; i < BUCKET_SIZE; i++) {
    uint8_t age = (uint8_t)(table->generation - bucket[i].generation);
    int worth =
        bucket[i].hash == entry.hash ? INT_MIN : bucket[i].depth - age * DEPTH_PER_GENERATION;
    if (worth < least) replaced = i;
    if (worth < least) least = worth;
  }
  entry.generation = table->generation;
  bucket[replaced] = entry;
}

// Has the processor fetch a bucket from memory while the move is being made. Wasm has no such
// instruction, but a load that nothing waits for does nearly as well.
static inline void transposition_prefetch(TranspositionTable *table, uint64_t hash) {
#if defined(__GNUC__) && !defined(__wasm__)
  __builtin_prefetch(transposition_bucket(table, hash));
#else
  (void)*(volatile uint64_t *)&transposition_bucket(table, hash)->hash;
#endif
}

// Returns whether an entry's bound shows on which side of `score` the true score lies.
static inline bool transposition_settles(const Transposition *entry, int score) {
  return entry->bound & (entry->score >= score ? LOWER_BOUND : UPPER_BOUND);
}

#endif
