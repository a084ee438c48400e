#include "games/ultimate/evaluation.h"

#include <string.h>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

void ultimate_prepare_evaluator(Evaluator *evaluator) {
  if (evaluator->is_prepared) return;
  evaluator->is_prepared = true;
  ultimate_prepare_facts(&evaluator->facts);
  const UltimateWeights *weights = &ULTIMATE_WEIGHTS;
  const size_t size = sizeof weights->input[0];
  for (int symmetry = 0; symmetry < SYMMETRIES_OF_SQUARE; symmetry++) {
    int from = symmetry * FILTERS;
    for (int input = 0; input < INPUTS; input++)
      memcpy(&evaluator->input[input][from], weights->input[ultimate_turned_input(input, symmetry)],
             size);
    for (int target = 0; target < TARGETS; target++) {
      int turned = ultimate_turned_square(target, symmetry);
      memcpy(&evaluator->target[target][from], weights->target[turned], size);
      for (int stage = 0; stage < STAGES; stage++)
        memcpy(&evaluator->output[stage][target][from], weights->output[stage][turned], size);
    }
  }
}

static void replace_row(int16_t *restrict accumulator, const int16_t *removed,
                        const int16_t *added) {
#pragma GCC unroll 32
  for (int i = 0; i < NEURONS; i++)
    accumulator[i] = (int16_t)(accumulator[i] - removed[i] + added[i]);
}

// Updates the mover's accumulator by the features that have changed since it was last used.
static void update_accumulator(Evaluator *evaluator, const Node *node) {
  int mover = node->game.side;
  uint64_t *last = evaluator->words[mover];
  unsigned changed = 0;
  for (int word = 0; word < WORDS; word++)
    changed |= (unsigned)(last[word] != node->words[word]) << word;

  int16_t removed[SIDE_FEATURES];
  int16_t added[SIDE_FEATURES];
  int removed_count = 0;
  int added_count = 0;
  for (; changed; changed &= changed - 1) {
    int word = lowest_bit(changed);
    for (uint64_t bits = last[word] & ~node->words[word]; bits; bits &= bits - 1)
      removed[removed_count++] = (int16_t)input_at(word, lowest_bit(bits), mover);
    for (uint64_t bits = node->words[word] & ~last[word]; bits; bits &= bits - 1)
      added[added_count++] = (int16_t)input_at(word, lowest_bit(bits), mover);
    last[word] = node->words[word];
  }
  for (int i = 0; i < removed_count || i < added_count; i++)
    replace_row(evaluator->accumulator[mover],
                evaluator->input[i < removed_count ? removed[i] : INPUTS],
                evaluator->input[i < added_count ? added[i] : INPUTS]);
}

// Computes the output layer. Native compilers vectorise it by themselves, and for wasm the
// instructions are spelt out. Both forms give the same number.
static int weigh_neurons(const int16_t *accumulator, const int16_t *target,
                         const int16_t *weights) {
#ifdef __wasm_simd128__
  v128_t total = wasm_i32x4_splat(0);
#pragma unroll
  for (int i = 0; i < NEURONS; i += 8) {
    v128_t level = wasm_i16x8_add(wasm_v128_load(accumulator + i), wasm_v128_load(target + i));
    level = wasm_i16x8_min(wasm_i16x8_max(level, wasm_i16x8_splat(0)),
                           wasm_i16x8_splat(ACTIVATION_CAP));
    v128_t weighed = wasm_i16x8_mul(level, wasm_v128_load(weights + i));
    total = wasm_i32x4_add(total, wasm_i32x4_dot_i16x8(weighed, level));
  }
  total = wasm_i32x4_add(total, wasm_i32x4_shuffle(total, total, 2, 3, 0, 1));
  return wasm_i32x4_extract_lane(total, 0) + wasm_i32x4_extract_lane(total, 1);
#else
  int total = 0;
  for (int i = 0; i < NEURONS; i++) {
    int16_t level = (int16_t)(accumulator[i] + target[i]);
    level = (int16_t)(level < 0 ? 0 : level);
    level = (int16_t)(level > ACTIVATION_CAP ? ACTIVATION_CAP : level);
    total += (int16_t)(level * weights[i]) * level;
  }
  return total;
#endif
}

int ultimate_evaluate(Evaluator *evaluator, const Node *node) {
  update_accumulator(evaluator, node);
  const Ultimate *game = &node->game;
  int stage = stage_of(game);
  int total = weigh_neurons(evaluator->accumulator[game->side], evaluator->target[game->target],
                            evaluator->output[stage][game->target]);
  return total / (ACTIVATION_CAP * ACTIVATION_CAP * OUTPUT_UNIT / ODDS_UNIT) +
         ULTIMATE_WEIGHTS.offset[stage];
}
