#include "mnk/network/network.h"

#include "mnk/network/simd.h"

#include <stdlib.h>
#include <string.h>

// The search does best with a little more weight on nearness to the last moves than the training
// gives. This factor is in sixteenths.
enum { NEAR_SCALE = 17 };

typedef const int16_t *Row;

// Arranges the layers' weights for one side to move, so that the inputs need no swapping.
static void lay_out_layers(Network *network, int side) {
  for (int unit = 0; unit < HIDDEN; unit++) {
    for (int i = 0; i < BOARD_INPUTS; i++)
      network->hidden[side][unit * BOARD_INPUTS + (side ? for_other_side(i) : i)] =
          network->weights->hidden[unit][i];
  }
  for (int i = 0; i < MOVE_INPUTS; i++) {
    int input = side && i >= FEATURES ? i ^ CHANNELS : i; // a move has only its own side's features
    network->importance_bias[side][input] = network->weights->importance[HIDDEN][i];
    for (int unit = 0; unit < HIDDEN; unit++)
      network->importance[side][input * HIDDEN + unit] = network->weights->importance[unit][i];
  }
}

// Writes the row that each of a side's patterns adds to its cell.
static void lay_out_side(const Network *network, int side, int16_t rows[PATTERNS][WIDTH]) {
  const Weights *weights = network->weights;
  for (int pattern = 0; pattern < PATTERNS; pattern++) {
    for (int i = 0; i < WIDTH; i++) {
      int extra = side == network->restricted ? weights->restricted[pattern][i] : 0;
      rows[pattern][side ? for_other_side(i) : i] = (int16_t)(weights->pattern[pattern][i] + extra);
    }
  }
}

static void lay_out_weights(Network *network, const Position *position) {
  network->weights = weights_for(position);
  network->restricted = position->restricted;
  int16_t rows[2][PATTERNS][WIDTH];
  lay_out_side(network, 0, rows[0]);
  lay_out_side(network, 1, rows[1]);
  for (int pair = 0; pair < PATTERNS * PATTERNS; pair++) {
    for (int i = 0; i < WIDTH; i++)
      network->pair[pair][i] = (int16_t)(rows[0][pair / PATTERNS][i] + rows[1][pair % PATTERNS][i]);
  }
  lay_out_layers(network, 0);
  lay_out_layers(network, 1);
  memcpy(network->second, network->weights->second, sizeof network->second);
  for (int age = 0; age < 2; age++) {
    for (int down = 1 - NEAR; down < NEAR; down++) {
      for (int across = 1 - NEAR; across < NEAR; across++) {
        network->near[age][SPOTS + down * STRIDE + across] =
            (int16_t)(network->weights->near[age][abs(down)][abs(across)] * NEAR_SCALE / 16);
      }
    }
  }
}

void network_prepare(Network *network, const Position *position) {
  int rows = position->rows;
  int columns = position->columns;
  if (!network->weights || network->restricted != position->restricted)
    lay_out_weights(network, position);
  if (network->rows == rows && network->columns == columns) return;
  network->rows = rows;
  network->columns = columns;
  int diagonals = rows + columns - 1;
  network->pool_count = rows + columns + 2 * diagonals;
  for (int cell = 0; cell < rows * columns; cell++) {
    int row = cell / columns;
    int column = cell % columns;
    uint8_t *pools = network->pool_through[spot_of(position, cell)];
    pools[ROW] = (uint8_t)row;
    pools[COLUMN] = (uint8_t)(rows + column);
    pools[DIAGONAL] = (uint8_t)(diagonals + columns + row - column);
    pools[ANTIDIAGONAL] = (uint8_t)(2 * diagonals + 1 + row + column);
  }
}

// A cell with a tally of 0 counts for nothing, so the empty part of a big board adds nothing to the
// sums.
static int16_t cap_for(uint32_t tally) {
  return tally ? FEATURE_CAP : 0;
}

static inline Lanes sum_of_three(const Row *rows, int i) {
  return plus(plus(load(rows[1] + i), load(rows[2] + i)), load(rows[3] + i));
}

// Updates the accumulator for one spot, after a change to one of its lines and to its tally.
static inline void update_spot(const Network *network, Evaluation *restrict evaluation,
                               const Spot *spot, const Change *change, uint32_t tally) {
  int16_t old_cap = cap_for(change->tally);
  int16_t new_cap = cap_for(tally);
  Row old = network->pair[change->line.pair];
  Row rows[DIRECTIONS]; // the changed line first
#pragma GCC unroll 4
  for (int line = 0; line < DIRECTIONS; line++)
    rows[line] = network->pair[spot->lines[change->direction ^ line].pair];

  EACH_LANES(i, BOTH) {
    Lanes rest = sum_of_three(rows, i);
    Lanes gain = minus(capped(plus(rest, load(rows[0] + i)), new_cap),
                       capped(plus(rest, load(old + i)), old_cap));
    store(evaluation->features + i, plus(load(evaluation->features + i), gain));
  }
  int16_t was[POOL], is[POOL];
  EACH_LANES(i, POOL) {
    Lanes rest = sum_of_three(rows, TO_ALL + i);
    store(was + i, plus(rest, load(old + TO_ALL + i)));
    store(is + i, plus(rest, load(rows[0] + TO_ALL + i)));
  }
  const uint8_t *pool_through = network->pool_through[change->spot];
  const int pools[] = {pool_through[change->direction], pool_through[change->direction ^ 1],
                       pool_through[change->direction ^ 2], pool_through[change->direction ^ 3]};
#pragma GCC unroll 4
  for (int line = 0; line < DIRECTIONS; line++) {
    int16_t *pool = evaluation->pools[pools[line]];
    Row before = line == 0 ? old : rows[line];
    EACH_LANES(i, POOL) {
      Lanes gain = minus(capped(plus(load(is + i), load(rows[line] + TO_OWN + i)), new_cap),
                         capped(plus(load(was + i), load(before + TO_OWN + i)), old_cap));
      store(pool + i, plus(load(pool + i), gain));
    }
  }
}

// Computes a hidden layer with a clipped ReLU. `totals` are its weighted inputs, in units of
// 1/`unit`.
static inline void activate(const int *totals, int unit, const int16_t *biases, int count,
                            int16_t *hidden) {
  for (int i = 0; i < count; i++) {
    int total = clamp(totals[i] / unit + biases[i], 0, INT16_MAX * (LAYER_UNIT / HIDDEN_UNIT));
    hidden[i] = (int16_t)((unsigned)total / (LAYER_UNIT / HIDDEN_UNIT));
  }
}

int network_score(const Network *network, const Position *position,
                  Evaluation *restrict evaluation) {
  int16_t inputs[BOARD_INPUTS];
  EACH_LANES(i, BOTH) store(inputs + i, load(evaluation->features + i));
  EACH_LANES(i, POOL) store(inputs + BOTH + i, all(0));
#pragma GCC unroll 4
  for (int pool = 0; pool < network->pool_count; pool++) {
    EACH_LANES(i, POOL) {
      Lanes level = lesser(load(evaluation->pools[pool] + i), all(POOL_CAP));
      store(inputs + BOTH + i, plus(load(inputs + BOTH + i), high_byte(times(level, level))));
    }
  }
  int16_t *hidden = evaluation->hidden;
  int totals[HIDDEN];
  multiply(network->hidden[position->side], HIDDEN, inputs, BOARD_INPUTS, totals);
  activate(totals, INPUT_UNIT, network->weights->hidden_bias, HIDDEN, hidden);
  multiply(network->second, SECOND, hidden, HIDDEN, totals);
  activate(totals, HIDDEN_UNIT, network->weights->second_bias, SECOND, hidden + HIDDEN);
  int score = sum_of(products(hidden, network->weights->score, HIDDEN + SECOND));
  return clamp(score / (HIDDEN_UNIT * LAYER_UNIT / SCORE_UNIT), -MAX_SCORE, MAX_SCORE);
}

int network_evaluate(const Network *network, const Position *position, Evaluation *evaluation) {
  *evaluation = (Evaluation){0};
  for (int index = 0; index < SPOTS; index++) {
    const Spot *spot = &position->spots[index];
    const Change from_nothing = {.spot = (uint16_t)index};
    if (spot->is_empty && spot->tally)
      update_spot(network, evaluation, spot, &from_nothing, spot->tally);
  }
  return network_score(network, position, evaluation);
}

void network_update(const Network *network, const Position *position,
                    const Evaluation *restrict before, Evaluation *restrict after) {
  int ply = position->ply;
  EACH_LANES(i, BOTH) store(after->features + i, load(before->features + i));
#pragma GCC unroll 4
  for (int pool = 0; pool < network->pool_count; pool++)
    EACH_LANES(i, POOL) store(after->pools[pool] + i, load(before->pools[pool] + i));
  int played = position->played[ply - 1];
  const Spot *spot = &position->spots[played];
  update_spot(network, after, spot, &(Change){spot->lines[0], spot->tally, (uint16_t)played}, 0);
  // Many lines keep their patterns. Listing the others first spares a branch.
  const Change *changed[DIRECTIONS * 2 * MAX_RUN];
  int count = 0;
  for (int i = position->first_change[ply - 1]; i < position->first_change[ply]; i++) {
    const Change *change = &position->changes[i];
    changed[count] = change;
    count += change->line.pair != position->spots[change->spot].lines[change->direction].pair;
  }
  for (int i = 0; i < count; i++) {
    spot = &position->spots[changed[i]->spot];
    update_spot(network, after, spot, changed[i], spot->tally);
  }
}

// Computes how much each of a move's inputs matters in this position, in units of 1/CELL_UNIT.
static void weigh_inputs(const Network *network, const Evaluation *evaluation, int side,
                         int16_t *importance) {
  int totals[MOVE_INPUTS];
  multiply(network->importance[side], MOVE_INPUTS, evaluation->hidden, HIDDEN, totals);
  for (int i = 0; i < MOVE_INPUTS; i++) {
    int total = totals[i] / (4 * HIDDEN_UNIT) + network->importance_bias[side][i];
    importance[i] =
        (int16_t)clamp(total / (LAYER_UNIT / CELL_UNIT), -IMPORTANCE_CAP, IMPORTANCE_CAP);
  }
}

static inline int rate_move(const Network *network, const Position *position,
                            const Evaluation *evaluation, const int16_t *importance, int spot) {
  const Line *lines = position->spots[spot].lines;
  const Row rows[] = {network->pair[lines[0].pair], network->pair[lines[1].pair],
                      network->pair[lines[2].pair], network->pair[lines[3].pair]};
  int own = position->side * FEATURES;
  Total alone = all(0);
  EACH_LANES(i, FEATURES) {
    Lanes feature = plus(load(rows[0] + own + i), sum_of_three(rows, own + i));
    alone = add_product(alone, capped(feature, FEATURE_CAP), load(importance + i));
  }
  int16_t to_all[POOL];
  EACH_LANES(i, POOL) {
    store(to_all + i, plus(load(rows[0] + TO_ALL + i), sum_of_three(rows, TO_ALL + i)));
  }
  Total together = all(0);
#pragma GCC unroll 4
  for (int line = 0; line < DIRECTIONS; line++) {
    Row pool = evaluation->pools[network->pool_through[spot][line]];
    EACH_LANES(i, POOL) {
      Lanes share = capped(plus(load(to_all + i), load(rows[line] + TO_OWN + i)), FEATURE_CAP);
      together =
          add_product(together, times(share, load(importance + FEATURES + i)), load(pool + i));
    }
  }
  return (sum_of(alone) + sum_of(together) / (4 * CELL_UNIT)) / CELL_UNIT;
}

void network_policy(const Network *network, const Position *position, const Evaluation *evaluation,
                    const int *spots, int count, int *policy) {
  int16_t importance[MOVE_INPUTS];
  weigh_inputs(network, evaluation, position->side, importance);
  for (int move = 0; move < count; move++)
    policy[move] = rate_move(network, position, evaluation, importance, spots[move]);
  for (int age = 0; age < 2 && age < position->ply; age++) {
    const int16_t *near = network->near[age] + SPOTS - position_earlier(position, age);
    for (int move = 0; move < count; move++)
      policy[move] += near[spots[move]];
  }
}
