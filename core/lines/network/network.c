#include "lines/network/network.h"

#include <stdlib.h>

enum { BOTH = 2 * FEATURES };
enum { NEAR_SCALE = 17 }; // in 16ths: a search does best to keep closer than games do

void network_prepare(Network *network) {
  if (network->is_prepared) return;
  network->is_prepared = true;
  for (int i = 0; i < BOTH; i++) {
    int side = i / FEATURES;
    for (int pair = 0; pair < PATTERNS * PATTERNS; pair++) {
      network->pair[pair][i] = (int16_t)(WEIGHTS.pattern[side][pair / PATTERNS][i % FEATURES] +
                                         WEIGHTS.pattern[!side][pair % PATTERNS][i % FEATURES]);
    }
    for (int unit = 0; unit < HIDDEN; unit++) {
      network->hidden[0][unit][i] = (int16_t)WEIGHTS.hidden[unit][i];
      network->hidden[1][unit][(i + FEATURES) % BOTH] = (int16_t)WEIGHTS.hidden[unit][i];
      network->hidden_to_policy[i % FEATURES][unit] = (int16_t)WEIGHTS.policy[unit][i % FEATURES];
    }
  }
  for (int age = 0; age < 2; age++) {
    for (int down = 1 - NEAR; down < NEAR; down++) {
      for (int across = 1 - NEAR; across < NEAR; across++) {
        network->near[age][SPOTS + down * STRIDE + across] =
            (int16_t)(WEIGHTS.near[age][abs(down)][abs(across)] * NEAR_SCALE / 16);
      }
    }
  }
}

// Quiet cells count for nothing, which makes the sums the same on a board of any size.
static int16_t cap_for(uint32_t tally) {
  return tally ? FEATURE_CAP : 0;
}

// Replaces a spot's share of the sums, after a change to one of its lines and to its tally.
static inline void update_sums(const Network *network, int16_t *sums, const Spot *spot,
                               const Change *change, uint32_t tally) {
  const Line *lines = spot->lines;
  int changed = change->direction;
  const Row rows[] = {network->pair[change->line.pair], network->pair[lines[changed].pair],
                      network->pair[lines[changed ^ 1].pair],
                      network->pair[lines[changed ^ 2].pair],
                      network->pair[lines[changed ^ 3].pair]};
  simd_replace(sums, rows, cap_for(change->tally), cap_for(tally), BOTH);
}

static void conclude(const Network *network, Evaluation *evaluation, int side) {
  int score = 0;
  for (int unit = 0; unit < HIDDEN; unit++) {
    int total = simd_dot(evaluation->sums, network->hidden[side][unit], BOTH);
    total = total / (SUM_DIVISOR * WEIGHT_UNIT / 4) + 4 * WEIGHTS.hidden_bias[unit];
    evaluation->hidden[unit] = (int16_t)clamp(total, 0, INT16_MAX);
    score += evaluation->hidden[unit] * WEIGHTS.score[unit];
  }
  score /= 4 * WEIGHT_UNIT * WEIGHT_UNIT / SCORE_UNIT;
  evaluation->score = clamp(score, -MAX_SCORE, MAX_SCORE);
}

void network_evaluate(const Network *network, const Position *position, Evaluation *evaluation) {
  const Change from_nothing = {.tally = 0};
  *evaluation = (Evaluation){0};
  for (const Spot *spot = position->spots; spot < position->spots + SPOTS; spot++)
    if (spot->is_empty) update_sums(network, evaluation->sums, spot, &from_nothing, spot->tally);
  conclude(network, evaluation, position->side);
}

void network_update(const Network *network, const Position *position, const Evaluation *before,
                    Evaluation *after) {
  int ply = position->ply;
  *after = *before;
  const Spot *played = &position->spots[position->played[ply - 1]];
  const Change taken = {.line = played->lines[0], .tally = played->tally};
  update_sums(network, after->sums, played, &taken, 0);
  // Many lines keep their patterns. Listing the others first spares a branch.
  const Change *telling[DIRECTIONS * 2 * MAX_RUN];
  int count = 0;
  for (int i = position->first_change[ply - 1]; i < position->first_change[ply]; i++) {
    const Change *change = &position->changes[i];
    telling[count] = change;
    count += change->line.pair != position->spots[change->spot].lines[change->direction].pair;
  }
  for (int i = 0; i < count; i++) {
    const Spot *spot = &position->spots[telling[i]->spot];
    update_sums(network, after->sums, spot, telling[i], spot->tally);
  }
  conclude(network, after, position->side);
}

void network_policy(const Network *network, const Position *position, const Evaluation *evaluation,
                    const int *spots, int count, int *policy) {
  int16_t importance[FEATURES]; // how much each feature matters in this position
  for (int i = 0; i < FEATURES; i++) {
    int total = simd_dot(evaluation->hidden, network->hidden_to_policy[i], HIDDEN);
    importance[i] = (int16_t)(total / (4 * WEIGHT_UNIT * 4) + WEIGHTS.policy[HIDDEN][i]);
  }
  int own = position->side * FEATURES;
  for (int move = 0; move < count; move++) {
    const Line *line = position->spots[spots[move]].lines;
    const Row rows[] = {network->pair[line[0].pair] + own, network->pair[line[1].pair] + own,
                        network->pair[line[2].pair] + own, network->pair[line[3].pair] + own};
    policy[move] = simd_capped_dot(rows, importance, FEATURES) / WEIGHT_UNIT;
  }
  for (int age = 0; age < 2 && age < position->ply; age++) {
    const int16_t *near = network->near[age] + SPOTS - position->played[position->ply - 1 - age];
    for (int move = 0; move < count; move++)
      policy[move] += near[spots[move]];
  }
}
