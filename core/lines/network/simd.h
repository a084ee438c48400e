// The network's arithmetic on rows of 16-bit numbers. Native compilers turn the plain loops into
// vector instructions by themselves; for wasm, spelling them out is faster.
// Both forms give the same numbers. Lengths are multiples of 8.
#ifndef SIMD_H
#define SIMD_H

#include <stdint.h>

enum { FEATURE_CAP = 80 }; // small enough that 400 of them fit 16 bits

// Each function takes the sum of some rows, and holds it between 0 and a cap.
//
// simd_replace adds the capped rows[1] + ... + rows[4] to `sums`, and takes away the same with
// rows[0] in place of rows[1]. simd_capped_dot weighs the capped rows[0] + ... + rows[3].
typedef const int16_t *Row;

#ifdef __wasm_simd128__
#include <wasm_simd128.h>

static inline v128_t add_row(v128_t total, Row row, int i) {
  return wasm_i16x8_add(total, wasm_v128_load(row + i));
}

static inline v128_t capped(v128_t value, v128_t cap) {
  return wasm_i16x8_min(wasm_i16x8_max(value, wasm_i16x8_splat(0)), cap);
}

static inline int sum_of_lanes(v128_t total) {
  total = wasm_i32x4_add(total, wasm_i32x4_shuffle(total, total, 2, 3, 0, 1));
  return wasm_i32x4_extract_lane(total, 0) + wasm_i32x4_extract_lane(total, 1);
}

static inline void simd_replace(int16_t *sums, const Row *rows, int16_t old_cap, int16_t new_cap,
                                int length) {
#pragma unroll
  for (int i = 0; i < length; i += 8) {
    v128_t rest = add_row(add_row(wasm_v128_load(rows[2] + i), rows[3], i), rows[4], i);
    v128_t gain = wasm_i16x8_sub(capped(add_row(rest, rows[1], i), wasm_i16x8_splat(new_cap)),
                                 capped(add_row(rest, rows[0], i), wasm_i16x8_splat(old_cap)));
    wasm_v128_store(sums + i, add_row(gain, sums, i));
  }
}

static inline int simd_dot(Row row, Row weights, int length) {
  v128_t total = wasm_i32x4_splat(0);
#pragma unroll
  for (int i = 0; i < length; i += 8)
    total = wasm_i32x4_add(
        total, wasm_i32x4_dot_i16x8(wasm_v128_load(row + i), wasm_v128_load(weights + i)));
  return sum_of_lanes(total);
}

static inline int simd_capped_dot(const Row *rows, Row weights, int length) {
  v128_t total = wasm_i32x4_splat(0);
#pragma unroll
  for (int i = 0; i < length; i += 8) {
    v128_t sum =
        add_row(add_row(add_row(wasm_v128_load(rows[0] + i), rows[1], i), rows[2], i), rows[3], i);
    total = wasm_i32x4_add(total, wasm_i32x4_dot_i16x8(capped(sum, wasm_i16x8_splat(FEATURE_CAP)),
                                                       wasm_v128_load(weights + i)));
  }
  return sum_of_lanes(total);
}

#else

static inline int16_t capped(int16_t value, int16_t cap) {
  int16_t positive = (int16_t)(value < 0 ? 0 : value);
  return (int16_t)(positive > cap ? cap : positive);
}

static inline void simd_replace(int16_t *restrict sums, const Row *rows, int16_t old_cap,
                                int16_t new_cap, int length) {
  for (int i = 0; i < length; i++) {
    int rest = rows[2][i] + rows[3][i] + rows[4][i];
    sums[i] = (int16_t)(sums[i] + capped((int16_t)(rest + rows[1][i]), new_cap) -
                        capped((int16_t)(rest + rows[0][i]), old_cap));
  }
}

static inline int simd_dot(Row row, Row weights, int length) {
  int total = 0;
  for (int i = 0; i < length; i++)
    total += row[i] * weights[i];
  return total;
}

static inline int simd_capped_dot(const Row *rows, Row weights, int length) {
  int total = 0;
  for (int i = 0; i < length; i++)
    total += capped((int16_t)(rows[0][i] + rows[1][i] + rows[2][i] + rows[3][i]), FEATURE_CAP) *
             weights[i];
  return total;
}

#endif
#endif
