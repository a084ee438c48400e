#include "network/network.h"

enum { BOTH = 2 * FEATURES };

// The weights, laid out at start-up for speed.
static _Alignas(64) int16_t pair_weights[SHAPES * SHAPES][BOTH];
static _Alignas(64) int16_t theme_weights[2][THEMES][BOTH]; // [side to move]
static _Alignas(64) int16_t interest_weights[FEATURES][THEMES];
static int8_t near_weights[2][2 * SPOTS]; // by the difference of two spots

static void prepare_weights(void) {
  static bool prepared;
  if (prepared) return;
  prepared = true;
  for (int i = 0; i < BOTH; i++) {
    int side = i / FEATURES;
    for (int pair = 0; pair < SHAPES * SHAPES; pair++) {
      pair_weights[pair][i] = (int16_t)(WEIGHTS.shape[side][pair / SHAPES][i % FEATURES] +
                                        WEIGHTS.shape[!side][pair % SHAPES][i % FEATURES]);
    }
    for (int theme = 0; theme < THEMES; theme++) {
      theme_weights[0][theme][i] = theme_weights[1][theme][(i + FEATURES) % BOTH] =
          (int16_t)WEIGHTS.theme[theme][i];
      interest_weights[i % FEATURES][theme] = (int16_t)WEIGHTS.promise[theme][i % FEATURES];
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
  lanes_replace(sums, rows, cap_for(change->tally), cap_for(tally), BOTH);
}

static void conclude(Judgement *judgement, int side) {
  int score = 0;
  for (int theme = 0; theme < THEMES; theme++) {
    int total = lanes_dot(judgement->sums, theme_weights[side][theme], BOTH);
    total = total / (SUM_DIVISOR * WEIGHT_UNIT / 4) + 4 * WEIGHTS.theme_bias[theme];
    judgement->themes[theme] = (int16_t)(total < 0 ? 0 : total > INT16_MAX ? INT16_MAX : total);
    score += judgement->themes[theme] * WEIGHTS.score[theme];
  }
  score /= 4 * WEIGHT_UNIT * WEIGHT_UNIT / SCORE_UNIT;
  judgement->score = score > MAX_SCORE ? MAX_SCORE : score < -MAX_SCORE ? -MAX_SCORE : score;
}

void judge_start(Judgement *judgement, const Lines *lines) {
  prepare_weights();
  *judgement = (Judgement){0};
  for (const Spot *spot = lines->spots; spot < lines->spots + SPOTS; spot++)
    if (spot->is_empty) update_sums(judgement->sums, spot, &(Change){.tally = 0}, spot->tally);
  conclude(judgement, lines->side);
}

void judge_move(Judgement *after, const Judgement *before, const Lines *lines) {
  *after = *before;
  const Spot *played = &lines->spots[lines->played[lines->ply - 1]];
  update_sums(after->sums, played, &(Change){.line = played->lines[0], .tally = played->tally}, 0);
  for (int i = lines->first_change[lines->ply - 1]; i < lines->first_change[lines->ply]; i++) {
    const Change *change = &lines->changes[i];
    const Spot *spot = &lines->spots[change->spot];
    update_sums(after->sums, spot, change, spot->tally);
  }
  conclude(after, lines->side);
}

void judge_promise(const Judgement *judgement, const Lines *lines, const int *spots, int count,
                   int *promise) {
  int16_t interest[FEATURES]; // how much each feature matters in this position
  for (int i = 0; i < FEATURES; i++) {
    int total = lanes_dot(judgement->themes, interest_weights[i], THEMES);
    interest[i] = (int16_t)(total / (4 * WEIGHT_UNIT * 4) + WEIGHTS.promise[THEMES][i]);
  }
  int own = lines->side * FEATURES;
  for (int move = 0; move < count; move++) {
    const Line *line = lines->spots[spots[move]].lines;
    const Row rows[] = {pair_weights[line[0].pair] + own, pair_weights[line[1].pair] + own,
                        pair_weights[line[2].pair] + own, pair_weights[line[3].pair] + own};
    promise[move] = lanes_capped_dot(rows, interest, FEATURES) / WEIGHT_UNIT;
  }
  for (int age = 0; age < 2 && age < lines->ply; age++) {
    const int8_t *near = near_weights[age] + SPOTS - lines->played[lines->ply - 1 - age];
    for (int move = 0; move < count; move++)
      promise[move] += near[spots[move]];
  }
}
