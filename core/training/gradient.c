#include "training/gradient.h"

#include <string.h>

static const float CAP = (float)FEATURE_CAP / CELL_UNIT;
static const float LEVEL_CAP = (float)POOL_CAP / CELL_UNIT;
static const float MOST_IMPORTANCE = (float)IMPORTANCE_CAP / CELL_UNIT;
static const float SUM_SCALE = (float)CELL_UNIT / INPUT_UNIT;
static const float SQUARE_SCALE = (float)CELL_UNIT * CELL_UNIT / 256; // as high_byte does
static const float POLICY_SHARE = 0.15F; // the policy's weight in the loss, where the score's is 1
static const float NO_CHANCE = 2e-4F;    // a move this much less likely than the best is ignored

// One sample's activations in the forward pass, and the gradients of the loss in the backward pass.
typedef struct {
  _Alignas(64) float features[MAX_CELLS][BOTH], shares[MAX_CELLS][DIRECTIONS][POOL];
  float move_inputs[MAX_CELLS][MOVE_INPUTS];
  // These start at zero.
  float pools[MOST_POOLS][POOL], pool_gradients[MOST_POOLS][POOL];
  float inputs[BOARD_INPUTS], input_gradients[BOARD_INPUTS], importance[MOVE_INPUTS];
  float hidden[HIDDEN + SECOND], hidden_gradients[HIDDEN + SECOND], policy_gradients[MAX_CELLS];
} Pass;

static float capped(float value) {
  return clamp_float(value, 0, CAP);
}

// A gradient passes back through a cap only between its ends.
static float through_cap(float gradient, float value) {
  return ((value > 0) & (value < CAP)) ? gradient : 0;
}

static void forward_cell(const Batch *batch, const Cell *cell, int index, Pass *restrict pass) {
  const float *rows[] = {batch->pair_weights[cell->pairs[0]], batch->pair_weights[cell->pairs[1]],
                         batch->pair_weights[cell->pairs[2]], batch->pair_weights[cell->pairs[3]]};
  float totals[BOARD_INPUTS];
  EACH(i, BOARD_INPUTS) totals[i] = rows[0][i] + rows[1][i] + rows[2][i] + rows[3][i];
  EACH(i, BOTH) pass->features[index][i] = capped(totals[i]);
  add_scaled(pass->inputs, pass->features[index], SUM_SCALE, BOTH);
  for (int line = 0; line < DIRECTIONS; line++) {
    float *share = pass->shares[index][line];
    EACH(i, POOL) share[i] = capped(totals[TO_ALL + i] + rows[line][TO_OWN + i]);
    add_scaled(pass->pools[cell->pools[line]], share, 1, POOL);
  }
}

static void forward(const Batch *batch, const Sample *sample, Pass *restrict pass) {
  const Net *net = &batch->net;
  memset(pass->pools, 0, sizeof *pass - offsetof(Pass, pools));
  for (int cell = 0; cell < sample->count; cell++)
    forward_cell(batch, &sample->cells[cell], cell, pass);
  for (int pool = 0; pool < sample->pool_count; pool++) {
    EACH(i, POOL) {
      float level = fminf(pass->pools[pool][i], LEVEL_CAP);
      pass->inputs[BOTH + i] += floorf(level * level * SQUARE_SCALE) / INPUT_UNIT;
    }
  }
  for (int unit = 0; unit < HIDDEN; unit++)
    pass->hidden[unit] =
        fmaxf(dot(net->hidden[unit], pass->inputs, BOARD_INPUTS) + net->hidden_bias[unit], 0);
  for (int unit = 0; unit < SECOND; unit++)
    pass->hidden[HIDDEN + unit] =
        fmaxf(dot(net->second[unit], pass->hidden, HIDDEN) + net->second_bias[unit], 0);
}

static float score_loss(Batch *batch, const Sample *sample, Pass *pass) {
  float chance = sigmoid(dot(batch->net.score, pass->hidden, HIDDEN + SECOND));
  add_scaled(batch->gradient.score, pass->hidden, chance - sample->target, HIDDEN + SECOND);
  add_scaled(pass->hidden_gradients, batch->net.score, chance - sample->target, HIDDEN + SECOND);
  return -sample->target * logf(chance + 1e-6F) - (1 - sample->target) * logf(1.000001F - chance);
}

static void rate_moves(const Net *net, const Sample *sample, Pass *restrict pass, float *policy) {
  float *importance = pass->importance;
  add_scaled(importance, net->importance[HIDDEN], 1, MOVE_INPUTS);
  for (int unit = 0; unit < HIDDEN; unit++)
    add_scaled(importance, net->importance[unit], pass->hidden[unit] / 4, MOVE_INPUTS);
  for (int i = 0; i < MOVE_INPUTS; i++)
    importance[i] = clamp_float(importance[i], -MOST_IMPORTANCE, MOST_IMPORTANCE);
  for (int index = 0; index < sample->count; index++) {
    const Cell *cell = &sample->cells[index];
    policy[index] = -1e6F;
    if (!cell->is_move) continue;
    float *inputs = pass->move_inputs[index];
    memcpy(inputs, pass->features[index], FEATURES * sizeof *inputs);
    EACH(i, POOL) {
      float total = 0;
#pragma GCC unroll 4
      for (int line = 0; line < DIRECTIONS; line++)
        total += pass->shares[index][line][i] * pass->pools[cell->pools[line]][i];
      inputs[FEATURES + i] = total / 4;
    }
    policy[index] = dot(inputs, importance, MOVE_INPUTS);
    for (int age = 0; age < 2; age++)
      if (cell->near[age] != FAR) policy[index] += net->near[age][cell->near[age]];
  }
}

// Returns the cross-entropy of a policy against the best move, and writes its gradient for each
// cell. Moves with almost no chance are left out, which spares most of the backward pass.
static float softmax_loss(const Sample *sample, const float *policy, float *errors) {
  float top = policy[0];
  for (int i = 0; i < sample->count; i++)
    top = fmaxf(top, policy[i]);
  float total = 0;
  for (int i = 0; i < sample->count; i++) {
    float chance = expf(fmaxf(policy[i] - top, -20));
    errors[i] = chance < NO_CHANCE ? 0 : chance;
    total += errors[i];
  }
  for (int i = 0; i < sample->count; i++)
    errors[i] = POLICY_SHARE / 2 * (errors[i] / total - (float)(i == sample->best));
  return logf(total) + top - policy[sample->best];
}

// The search uses the policy both with and without the move features, so each form gives half of
// the gradient.
static float policy_loss(Batch *batch, const Sample *sample, Pass *pass) {
  if (sample->best < 0) return 0;
  float policy[MAX_CELLS] = {0}, errors[MAX_CELLS] = {0};
  rate_moves(&batch->net, sample, pass, policy);
  softmax_loss(sample, policy, pass->policy_gradients);
  const CellFeature *move_features = sample->move_features;
  for (int i = 0; i < sample->move_feature_count; i++)
    policy[move_features[i].cell] += batch->net.move_feature[move_features[i].move_feature];
  float loss = softmax_loss(sample, policy, errors);
  for (int i = 0; i < sample->move_feature_count; i++)
    batch->gradient.move_feature[move_features[i].move_feature] += errors[move_features[i].cell];
  add_scaled(pass->policy_gradients, errors, 1, sample->count);
  return loss;
}

static void backward_policy(Batch *batch, const Sample *sample, Pass *restrict pass) {
  float gradients[MOVE_INPUTS] = {0};
  for (int index = 0; index < sample->count; index++) {
    const Cell *cell = &sample->cells[index];
    float error = pass->policy_gradients[index];
    if (error == 0) continue;
    add_scaled(gradients, pass->move_inputs[index], error, MOVE_INPUTS);
    for (int age = 0; age < 2; age++)
      if (cell->near[age] != FAR) batch->gradient.near[age][cell->near[age]] += error;
    for (int line = 0; line < DIRECTIONS; line++) {
      float *pool = pass->pool_gradients[cell->pools[line]];
      const float *share = pass->shares[index][line];
      EACH(i, POOL) pool[i] += error / 4 * share[i] * pass->importance[FEATURES + i];
    }
  }
  add_scaled(batch->gradient.importance[HIDDEN], gradients, 1, MOVE_INPUTS);
  for (int unit = 0; unit < HIDDEN; unit++) {
    add_scaled(batch->gradient.importance[unit], gradients, pass->hidden[unit] / 4, MOVE_INPUTS);
    pass->hidden_gradients[unit] += dot(batch->net.importance[unit], gradients, MOVE_INPUTS) / 4;
  }
}

// An inactive unit still gets a little gradient, as in a leaky ReLU, so that it cannot die for
// good.
static float error_of_unit(const Pass *pass, int unit) {
  return pass->hidden_gradients[unit] * (pass->hidden[unit] > 0 ? 1 : 0.01F);
}

static void backward_layers(Batch *batch, const Sample *sample, Pass *restrict pass) {
  for (int unit = 0; unit < SECOND; unit++) {
    float error = error_of_unit(pass, HIDDEN + unit);
    batch->gradient.second_bias[unit] += error;
    add_scaled(batch->gradient.second[unit], pass->hidden, error, HIDDEN);
    add_scaled(pass->hidden_gradients, batch->net.second[unit], error, HIDDEN);
  }
  for (int unit = 0; unit < HIDDEN; unit++) {
    float error = error_of_unit(pass, unit);
    batch->gradient.hidden_bias[unit] += error;
    add_scaled(batch->gradient.hidden[unit], pass->inputs, error, BOARD_INPUTS);
    add_scaled(pass->input_gradients, batch->net.hidden[unit], error, BOARD_INPUTS);
  }
  for (int pool = 0; pool < sample->pool_count; pool++) {
    EACH(i, POOL) {
      float level = pass->pools[pool][i];
      float slope = level < LEVEL_CAP ? 2 * level * SQUARE_SCALE / INPUT_UNIT : 0;
      pass->pool_gradients[pool][i] += slope * pass->input_gradients[BOTH + i];
    }
  }
}

static void backward_cell(Batch *restrict batch, const Cell *cell, int index, const Pass *pass) {
  float error = pass->policy_gradients[index];
  float errors[BOARD_INPUTS] = {0};
  add_scaled(errors, pass->input_gradients, SUM_SCALE, BOTH);
  add_scaled(errors, pass->importance, error, FEATURES);
  EACH(i, BOTH) errors[i] = through_cap(errors[i], pass->features[index][i]);
  for (int line = 0; line < DIRECTIONS; line++) {
    int pool = cell->pools[line];
    float *own = &batch->pair_gradients[cell->pairs[line]][TO_OWN];
    EACH(i, POOL) {
      float by_policy = error / 4 * pass->pools[pool][i] * pass->importance[FEATURES + i];
      float share =
          through_cap(pass->pool_gradients[pool][i] + by_policy, pass->shares[index][line][i]);
      own[i] += share;
      errors[TO_ALL + i] += share;
    }
  }
  for (int line = 0; line < DIRECTIONS; line++)
    add_scaled(batch->pair_gradients[cell->pairs[line]], errors, 1, BOARD_INPUTS);
}

void batch_begin(Batch *batch) {
  const Net *net = &batch->net;
  memset(&batch->gradient, 0, sizeof *batch - offsetof(Batch, gradient));
  for (int pair = 0; pair < PAIRS; pair++) {
    int own = pair / PATTERNS;
    int other = pair % PATTERNS;
    for (int i = 0; i < WIDTH; i++) {
      float weight = net->pattern[own][i] + net->pattern[other][for_other_side(i)];
      batch->pair_weights[pair][i] = weight;
      batch->pair_weights[PAIRS + pair][i] = weight + net->restricted[own][i];
      batch->pair_weights[2 * PAIRS + pair][i] = weight + net->restricted[other][for_other_side(i)];
    }
  }
}

void batch_add(Batch *batch, const Sample *sample) {
  Pass pass;
  forward(batch, sample, &pass);
  add_scaled(batch->inputs, pass.inputs, 1, BOARD_INPUTS);
  batch->score_loss += score_loss(batch, sample, &pass);
  batch->policy_loss += policy_loss(batch, sample, &pass);
  backward_policy(batch, sample, &pass);
  backward_layers(batch, sample, &pass);
  for (int cell = 0; cell < sample->count; cell++)
    backward_cell(batch, &sample->cells[cell], cell, &pass);
}

void batch_end(Batch *batch) {
  Net *gradient = &batch->gradient;
  for (int pair = 0; pair < PAIRS; pair++) {
    int own = pair / PATTERNS;
    int other = pair % PATTERNS;
    for (int i = 0; i < WIDTH; i++) {
      float own_restricted = batch->pair_gradients[PAIRS + pair][i];
      float other_restricted = batch->pair_gradients[2 * PAIRS + pair][i];
      float total = batch->pair_gradients[pair][i] + own_restricted + other_restricted;
      gradient->pattern[own][i] += total;
      gradient->pattern[other][for_other_side(i)] += total;
      gradient->restricted[own][i] += own_restricted;
      gradient->restricted[other][for_other_side(i)] += other_restricted;
    }
  }
}
