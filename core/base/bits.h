// Small arithmetic: sets kept as the bits of a 64-bit word, symmetries, and seeded random numbers.
#ifndef BASE_BITS_H
#define BASE_BITS_H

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

// The index of the lowest bit. The set must not be empty.
static inline int lowest_bit(uint64_t bits) {
#ifdef __GNUC__
  return __builtin_ctzll(bits);
#else
  return bit_count(~bits & (bits - 1));
#endif
}

enum { SYMMETRIES = 8 };

// Where a cell of a square board goes under one of its eight symmetries.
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

// The next number from 0 to limit - 1.
static inline int random_below(uint64_t *state, int limit) {
  *state = scramble(*state);
  return (int)(*state % (uint64_t)limit);
}

#endif
