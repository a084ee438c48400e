// The transposition table: what the search learnt about a position, kept for when other moves lead
// to it.
#ifndef MNK_SEARCH_TRANSPOSITION_H
#define MNK_SEARCH_TRANSPOSITION_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

// How an entry's score relates to the true one.
enum { LOWER_BOUND = 1, UPPER_BOUND = 2, EXACT_BOUND = LOWER_BOUND | UPPER_BOUND };
enum { FEWEST_TRANSPOSITIONS = 1 << 10, MOST_TRANSPOSITIONS = 1 << 19 };

typedef struct {
  uint64_t hash;
  int16_t score, depth, spot;
  uint8_t bound, generation;
} Transposition;

typedef struct {
  _Alignas(64) Transposition entries[MOST_TRANSPOSITIONS];
  unsigned size;      // how many are in use: a power of two
  uint8_t generation; // counts the positions that have been searched from
} TranspositionTable;

// A small budget needs only a small part of the table, which is quicker to clear.
static inline void transposition_clear(TranspositionTable *table, int nodes) {
  table->generation = 0;
  table->size = FEWEST_TRANSPOSITIONS;
  while (table->size < MOST_TRANSPOSITIONS && (int)table->size <= nodes)
    table->size *= 2;
  memset(table->entries, 0, table->size * sizeof *table->entries);
}

// A position may be in any entry of its bucket, which the processor fetches in one go.
enum { BUCKET_SIZE = 4 };

static inline Transposition *transposition_bucket(TranspositionTable *table, uint64_t hash) {
  return &table->entries[hash & (table->size - BUCKET_SIZE)];
}

// NULL if the table does not hold the position.
static inline Transposition *transposition_find(TranspositionTable *table, uint64_t hash) {
  Transposition *bucket = transposition_bucket(table, hash);
  for (int i = 0; i < BUCKET_SIZE; i++)
    if (bucket[i].hash == hash) return &bucket[i];
  return NULL;
}

// It replaces the position's own entry, or else the one that is shallowest and oldest.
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

// Has the processor fetch a bucket from memory while the move is being made. Wasm cannot.
static inline void transposition_prefetch(TranspositionTable *table, uint64_t hash) {
#if defined(__GNUC__) && !defined(__wasm__)
  __builtin_prefetch(transposition_bucket(table, hash));
#else
  (void)table, (void)hash;
#endif
}

// Whether an entry shows the position to be on the same side of `score` as its own score is.
static inline bool transposition_settles(const Transposition *entry, int score) {
  return entry->bound & (entry->score >= score ? LOWER_BOUND : UPPER_BOUND);
}

#endif
