// SIMD arithmetic on LANES 16-bit numbers at once. Native compilers vectorise plain loops by
// themselves, so there LANES is 1. For wasm, spelling the instructions out is faster. Both forms
// give the same numbers.
#ifndef MNK_NETWORK_SIMD_H
#define MNK_NETWORK_SIMD_H

#include <stdint.h>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>

enum { LANES = 8 };
typedef v128_t Lanes;
typedef v128_t Total; // This sums products, in 32 bits.

#define EACH_LANES(i, count) _Pragma("unroll") for (int i = 0; (i) < (count); (i) += LANES)
#define load wasm_v128_load
#define store wasm_v128_store
#define all wasm_i16x8_splat
#define plus wasm_i16x8_add
#define minus wasm_i16x8_sub
#define times wasm_i16x8_mul
#define lesser wasm_i16x8_min
#define greater wasm_i16x8_max
#define high_byte(lanes) wasm_u16x8_shr(lanes, 8)
#define add_product(total, a, b) wasm_i32x4_add(total, wasm_i32x4_dot_i16x8(a, b))

static inline int sum_of(Total total) {
  total = wasm_i32x4_add(total, wasm_i32x4_shuffle(total, total, 2, 3, 0, 1));
  return wasm_i32x4_extract_lane(total, 0) + wasm_i32x4_extract_lane(total, 1);
}

// Summing four totals together takes fewer steps than one by one.
enum { AT_ONCE = 4 };
static inline void store_sums(int *sums, const Total *totals) {
  Total pairs[2];
  for (int i = 0; i < 2; i++) {
    pairs[i] = wasm_i32x4_add(wasm_i32x4_shuffle(totals[2 * i], totals[2 * i + 1], 0, 4, 1, 5),
                              wasm_i32x4_shuffle(totals[2 * i], totals[2 * i + 1], 2, 6, 3, 7));
  }
  store(sums, wasm_i32x4_add(wasm_i64x2_shuffle(pairs[0], pairs[1], 0, 2),
                             wasm_i64x2_shuffle(pairs[0], pairs[1], 1, 3)));
}

#else

enum { LANES = 1, AT_ONCE = 1 };
typedef int16_t Lanes;
typedef int Total;

// GCC would unroll a short loop first, and then fail to see the vector in it.
// NOLINTNEXTLINE(bugprone-macro-parentheses): a name that is declared cannot have them
#define EACH_LANES(i, count) _Pragma("GCC unroll 1") for (int i = 0; (i) < (count); (i)++)
#define load(from) (*(from))
#define store(to, lanes) (*(to) = (lanes))
#define all(value) ((Lanes)(value))
#define plus(a, b) ((Lanes)((a) + (b)))
#define minus(a, b) ((Lanes)((a) - (b)))
#define times(a, b) ((Lanes)((a) * (b)))
#define high_byte(lanes) ((Lanes)((uint16_t)(lanes) >> 8))
#define add_product(total, a, b) ((total) + (a) * (b))
#define sum_of(total) (total)
#define store_sums(sums, totals) (*(sums) = *(totals))

static inline Lanes lesser(Lanes a, Lanes b) {
  return (Lanes)(a < b ? a : b);
}

static inline Lanes greater(Lanes a, Lanes b) {
  return (Lanes)(a > b ? a : b);
}

#endif

static inline Lanes capped(Lanes lanes, int16_t cap) {
  return lesser(greater(lanes, all(0)), all(cap));
}

static inline Total products(const int16_t *a, const int16_t *b, int count) {
  Total total = all(0);
  for (int i = 0; i < count; i += LANES)
    total = add_product(total, load(a + i), load(b + i));
  return total;
}

// Multiplies a matrix by a vector of `count` inputs, and writes one sum for each row.
static inline void multiply(const int16_t *matrix, int rows, const int16_t *inputs, int count,
                            int *sums) {
#pragma GCC unroll 1
  for (int row = 0; row < rows; row += AT_ONCE) {
    Total totals[AT_ONCE];
    for (int i = 0; i < AT_ONCE; i++, matrix += count)
      totals[i] = products(matrix, inputs, count);
    store_sums(sums + row, totals);
  }
}

#endif
