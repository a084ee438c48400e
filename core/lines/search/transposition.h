// The transposition table: what the search learnt about a position, kept for when other moves lead
// to it.
#ifndef TRANSPOSITION_H
#define TRANSPOSITION_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

// How an entry's score relates to the true one.
enum { AT_LEAST = 1, AT_MOST = 2, EXACTLY = AT_LEAST | AT_MOST };
enum { FEWEST_TRANSPOSITIONS = 1 << 10, MOST_TRANSPOSITIONS = 1 << 19 };

typedef struct {
  uint64_t hash;
  int16_t score, depth, spot, bound;
} Transposition;

typedef struct {
  _Alignas(64) Transposition entries[MOST_TRANSPOSITIONS];
  unsigned size; // how many are in use: a power of two
} TranspositionTable;

// A small budget needs only a small part of the table, which is quicker to clear.
static inline void transposition_clear(TranspositionTable *table, int nodes) {
  table->size = FEWEST_TRANSPOSITIONS;
  while (table->size < MOST_TRANSPOSITIONS && (int)table->size <= nodes)
    table->size *= 2;
  memset(table->entries, 0, table->size * sizeof *table->entries);
}

// Where a position belongs. The entry is about that position only if its hash is the same.
static inline Transposition *transposition_slot(TranspositionTable *table, uint64_t hash) {
  return &table->entries[hash & (table->size - 1)];
}

// Has the processor fetch a slot from memory while the move is being made. Wasm cannot.
static inline void transposition_prefetch(TranspositionTable *table, uint64_t hash) {
#if defined(__GNUC__) && !defined(__wasm__)
  __builtin_prefetch(transposition_slot(table, hash));
#else
  (void)table, (void)hash;
#endif
}

// Whether an entry shows the position to be on the same side of `score` as its own score is.
static inline bool transposition_settles(const Transposition *entry, int score) {
  return entry->bound & (entry->score >= score ? AT_LEAST : AT_MOST);
}

#endif
