// Small arithmetic that every layer uses: bit sets in a 64-bit word, the symmetries of a square
// board, and seeded random numbers.
#ifndef BASE_BITS_H
#define BASE_BITS_H

#include <stdbool.h>
#include <stdint.h>

static inline int clamp(int value, int least, int most) {
  if (value < least) return least;
  return value > most ? most : value;
}

static inline uint64_t bit(int index) {
  return (uint64_t)1 << index;
}

static inline int bit_count(uint64_t bits) {
#if defined(__wasm__) || defined(__POPCNT__)
  return __builtin_popcountll(bits);
#else
  // Adds neighbouring bits, then pairs, then nibbles, then all eight bytes at once.
  bits -= (bits >> 1) & 0x5555555555555555U;
  bits = (bits & 0x3333333333333333U) + ((bits >> 2) & 0x3333333333333333U);
  return (int)((((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U) >> 56);
#endif
}

// Returns the index of the lowest set bit. The set must not be empty.
static inline int lowest_bit(uint64_t bits) {
#ifdef __GNUC__
  return __builtin_ctzll(bits);
#else
  return bit_count(~bits & (bits - 1));
#endif
}

enum { SYMMETRIES = 8 };

// Returns where a cell of a square board goes under a symmetry from 0 to 7. The symmetry's three
// bits flip the rows, flip the columns, and swap rows with columns.
static inline int turned_cell(int cell, int side, int symmetry) {
  int row = symmetry & 1 ? side - 1 - cell / side : cell / side;
  int column = symmetry & 2 ? side - 1 - cell % side : cell % side;
  return symmetry & 4 ? column * side + row : row * side + column;
}

// Mixes a number so that close inputs give unrelated outputs (the SplitMix64 function).
static inline uint64_t scramble(uint64_t value) {
  value += 0x9E3779B97F4A7C15U;
  value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9U;
  value = (value ^ (value >> 27)) * 0x94D049BB133111EBU;
  return value ^ (value >> 31);
}

// Advances the generator, and returns a number from 0 to limit - 1. Any state is a valid seed.
static inline int random_below(uint64_t *state, int limit) {
  *state = scramble(*state);
  return (int)(*state % (uint64_t)limit);
}

// Returns true with a chance of `percent` in 100.
static inline bool random_chance(uint64_t *state, int percent) {
  return random_below(state, 100) < percent;
}

#endif
