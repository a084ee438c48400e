#include "network/network.h"

enum { BOTH = 2 * FEATURES };

// The weights, laid out at start-up for speed.
static _Alignas(64) int16_t pair_weights[PATTERNS * PATTERNS][BOTH];
static _Alignas(64) int16_t hidden_weights[2][HIDDEN][BOTH]; // [side to move]
static _Alignas(64) int16_t hidden_to_policy[FEATURES][HIDDEN];
static int8_t near_weights[2][2 * SPOTS]; // by the difference of two spots

static void prepare_weights(void) {
  static bool prepared;
  if (prepared) return;
  prepared = true;
  for (int i = 0; i < BOTH; i++) {
    int side = i / FEATURES;
    for (int pair = 0; pair < PATTERNS * PATTERNS; pair++) {
      pair_weights[pair][i] = (int16_t)(WEIGHTS.pattern[side][pair / PATTERNS][i % FEATURES] +
                                        WEIGHTS.pattern[!side][pair % PATTERNS][i % FEATURES]);
    }
    for (int unit = 0; unit < HIDDEN; unit++) {
      hidden_weights[0][unit][i] = hidden_weights[1][unit][(i + FEATURES) % BOTH] =
          (int16_t)WEIGHTS.hidden[unit][i];
      hidden_to_policy[i % FEATURES][unit] = (int16_t)WEIGHTS.policy[unit][i % FEATURES];
    }
  }
  for (int age = 0; age < 2; age++) {
    for (int down = 1 - NEAR; down < NEAR; down++) {
      for (int across = 1 - NEAR; across < NEAR; across++) {
        near_weights[age][SPOTS + down * STRIDE + across] =
            WEIGHTS.near[age][down < 0 ? -down : down][across < 0 ? -across : across];
      }
    }
  }
}

// Quiet cells count for nothing, which makes the sums the same on a board of any size.
static int16_t cap_for(uint32_t tally) {
  return tally ? FEATURE_CAP : 0;
}

// Replaces a spot's share of the sums, after a change to one of its lines and to its tally.
static void update_sums(int16_t *sums, const Spot *spot, const Change *change, uint32_t tally) {
  const Line *lines = spot->lines;
  int changed = change->direction;
  const Row rows[] = {pair_weights[change->line.pair], pair_weights[lines[changed].pair],
                      pair_weights[lines[changed ^ 1].pair], pair_weights[lines[changed ^ 2].pair],
                      pair_weights[lines[changed ^ 3].pair]};
  simd_replace(sums, rows, cap_for(change->tally), cap_for(tally), BOTH);
}

static void conclude(Evaluation *evaluation, int side) {
  int score = 0;
  for (int unit = 0; unit < HIDDEN; unit++) {
    int total = simd_dot(evaluation->sums, hidden_weights[side][unit], BOTH);
    total = total / (SUM_DIVISOR * WEIGHT_UNIT / 4) + 4 * WEIGHTS.hidden_bias[unit];
    evaluation->hidden[unit] = (int16_t)(total < 0 ? 0 : total > INT16_MAX ? INT16_MAX : total);
    score += evaluation->hidden[unit] * WEIGHTS.score[unit];
  }
  score /= 4 * WEIGHT_UNIT * WEIGHT_UNIT / SCORE_UNIT;
  evaluation->score = score > MAX_SCORE ? MAX_SCORE : score < -MAX_SCORE ? -MAX_SCORE : score;
}

void network_evaluate(Evaluation *evaluation, const Position *position) {
  prepare_weights();
  *evaluation = (Evaluation){0};
  for (const Spot *spot = position->spots; spot < position->spots + SPOTS; spot++)
    if (spot->is_empty) update_sums(evaluation->sums, spot, &(Change){.tally = 0}, spot->tally);
  conclude(evaluation, position->side);
}

void network_update(Evaluation *after, const Evaluation *before, const Position *position) {
  *after = *before;
  const Spot *played = &position->spots[position->played[position->ply - 1]];
  update_sums(after->sums, played, &(Change){.line = played->lines[0], .tally = played->tally}, 0);
  for (int i = position->first_change[position->ply - 1]; i < position->first_change[position->ply];
       i++) {
    const Change *change = &position->changes[i];
    const Spot *spot = &position->spots[change->spot];
    update_sums(after->sums, spot, change, spot->tally);
  }
  conclude(after, position->side);
}

void network_policy(const Evaluation *evaluation, const Position *position, const int *spots,
                    int count, int *policy) {
  int16_t importance[FEATURES]; // how much each feature matters in this position
  for (int i = 0; i < FEATURES; i++) {
    int total = simd_dot(evaluation->hidden, hidden_to_policy[i], HIDDEN);
    importance[i] = (int16_t)(total / (4 * WEIGHT_UNIT * 4) + WEIGHTS.policy[HIDDEN][i]);
  }
  int own = position->side * FEATURES;
  for (int move = 0; move < count; move++) {
    const Line *line = position->spots[spots[move]].lines;
    const Row rows[] = {pair_weights[line[0].pair] + own, pair_weights[line[1].pair] + own,
                        pair_weights[line[2].pair] + own, pair_weights[line[3].pair] + own};
    policy[move] = simd_capped_dot(rows, importance, FEATURES) / WEIGHT_UNIT;
  }
  for (int age = 0; age < 2 && age < position->ply; age++) {
    const int8_t *near = near_weights[age] + SPOTS - position->played[position->ply - 1 - age];
    for (int move = 0; move < count; move++)
      policy[move] += near[spots[move]];
  }
}
