#include "training/gradient.h"

#include <stddef.h>
#include <string.h>

static const float CAP = (float)FEATURE_CAP / WEIGHT_UNIT;
static const float POLICY_SHARE = 0.15F; // of the loss, against the score's 1

// One sample's way through the network, and the gradients of the loss on the way back.
typedef struct {
  _Alignas(64) float features[MAX_CELLS][BOTH];
  float sums[BOTH], hidden[HIDDEN], importance[FEATURES];
  float policy_gradients[MAX_CELLS], hidden_gradients[HIDDEN], sum_gradients[BOTH];
} Pass;

static void forward(Batch *batch, const Sample *sample, Pass *pass) {
  memset(pass->sums, 0, sizeof *pass - offsetof(Pass, sums));
  for (int cell = 0; cell < sample->count; cell++) {
    const uint16_t *pairs = sample->cells[cell].pairs;
    for (int i = 0; i < BOTH; i++) {
      float total = batch->pair_weights[pairs[0]][i] + batch->pair_weights[pairs[1]][i] +
                    batch->pair_weights[pairs[2]][i] + batch->pair_weights[pairs[3]][i];
      pass->features[cell][i] = fminf(fmaxf(total, 0), CAP);
    }
    add_scaled(pass->sums, pass->features[cell], 1.0F / SUM_DIVISOR, BOTH);
  }
  add_scaled(pass->importance, batch->net.policy[HIDDEN], 1, FEATURES);
  for (int unit = 0; unit < HIDDEN; unit++) {
    pass->hidden[unit] =
        fmaxf(dot(batch->net.hidden[unit], pass->sums, BOTH) + batch->net.hidden_bias[unit], 0);
    add_scaled(pass->importance, batch->net.policy[unit], pass->hidden[unit] / 4, FEATURES);
  }
}

static float score_loss(Batch *batch, const Sample *sample, Pass *pass) {
  float chance = sigmoid(dot(batch->net.score, pass->hidden, HIDDEN));
  add_scaled(batch->gradient.score, pass->hidden, chance - sample->target, HIDDEN);
  add_scaled(pass->hidden_gradients, batch->net.score, chance - sample->target, HIDDEN);
  return -sample->target * logf(chance + 1e-6F) - (1 - sample->target) * logf(1.000001F - chance);
}

// The cross-entropy of a policy against the best move, and its gradient for each cell.
static float softmax_loss(const Sample *sample, const float *policy, float *errors) {
  float total = 1e-20F;
  for (int i = 0; i < sample->count; i++) {
    errors[i] = sample->cells[i].is_move ? expf(fminf(policy[i], 60)) : 0;
    total += errors[i];
  }
  float loss = -logf(errors[sample->best] / total + 1e-9F);
  for (int i = 0; i < sample->count; i++)
    errors[i] = POLICY_SHARE / 2 * (errors[i] / total - (float)(i == sample->best));
  return loss;
}

// The search uses the policy both without the clues and with them, so each has half the say.
static float policy_loss(Batch *batch, const Sample *sample, Pass *pass) {
  if (sample->best < 0) return 0;
  float policy[MAX_CELLS] = {0}, errors[MAX_CELLS] = {0};
  for (int i = 0; i < sample->count; i++) {
    const Cell *cell = &sample->cells[i];
    policy[i] = dot(pass->features[i], pass->importance, FEATURES);
    for (int age = 0; age < 2; age++)
      if (cell->near[age] != FAR) policy[i] += batch->net.near[age][cell->near[age]];
  }
  softmax_loss(sample, policy, pass->policy_gradients);
  const Clue *clues = sample->clues;
  for (int i = 0; i < sample->clue_count; i++)
    policy[clues[i].cell] += batch->net.clue[clues[i].clue];
  float loss = softmax_loss(sample, policy, errors);
  for (int i = 0; i < sample->clue_count; i++)
    batch->gradient.clue[clues[i].clue] += errors[clues[i].cell];

  float importance_gradients[FEATURES] = {0};
  for (int i = 0; i < sample->count; i++) {
    float error = pass->policy_gradients[i] += errors[i];
    add_scaled(importance_gradients, pass->features[i], error, FEATURES);
    for (int age = 0; age < 2; age++)
      if (sample->cells[i].near[age] != FAR)
        batch->gradient.near[age][sample->cells[i].near[age]] += error;
  }
  add_scaled(batch->gradient.policy[HIDDEN], importance_gradients, 1, FEATURES);
  for (int unit = 0; unit < HIDDEN; unit++) {
    add_scaled(batch->gradient.policy[unit], importance_gradients, pass->hidden[unit] / 4,
               FEATURES);
    pass->hidden_gradients[unit] +=
        dot(batch->net.policy[unit], importance_gradients, FEATURES) / 4;
  }
  return loss;
}

static void backward(Batch *batch, const Sample *sample, Pass *pass) {
  for (int unit = 0; unit < HIDDEN; unit++) {
    // A silent unit still learns a little, so that it can come back.
    float error = pass->hidden_gradients[unit] * (pass->hidden[unit] > 0 ? 1 : 0.01F);
    batch->gradient.hidden_bias[unit] += error;
    add_scaled(batch->gradient.hidden[unit], pass->sums, error, BOTH);
    add_scaled(pass->sum_gradients, batch->net.hidden[unit], error / SUM_DIVISOR, BOTH);
  }
  for (int cell = 0; cell < sample->count; cell++) {
    float errors[BOTH];
    memcpy(errors, pass->sum_gradients, sizeof errors);
    add_scaled(errors, pass->importance, pass->policy_gradients[cell], FEATURES);
    for (int i = 0; i < BOTH; i++)
      errors[i] *= (float)((pass->features[cell][i] > 0) & (pass->features[cell][i] < CAP));
    for (int direction = 0; direction < DIRECTIONS; direction++)
      add_scaled(batch->pair_gradients[sample->cells[cell].pairs[direction]], errors, 1, BOTH);
  }
}

void batch_begin(Batch *batch) {
  const Net *net = &batch->net;
  memset(&batch->gradient, 0, sizeof *batch - offsetof(Batch, gradient));
  for (int pair = 0; pair < PAIRS; pair++) {
    for (int side = 0; side < 2; side++) {
      float *weights = &batch->pair_weights[pair][side ? FEATURES : 0];
      add_scaled(weights, net->pattern[side][pair / PATTERNS], 1, FEATURES);
      add_scaled(weights, net->pattern[!side][pair % PATTERNS], 1, FEATURES);
    }
  }
}

void batch_add(Batch *batch, const Sample *sample) {
  Pass pass;
  forward(batch, sample, &pass);
  add_scaled(batch->sums, pass.sums, 1, BOTH);
  batch->score_loss += score_loss(batch, sample, &pass);
  batch->policy_loss += policy_loss(batch, sample, &pass);
  backward(batch, sample, &pass);
}

void batch_end(Batch *batch) {
  for (int pair = 0; pair < PAIRS; pair++) {
    for (int side = 0; side < 2; side++) {
      const float *gradients = &batch->pair_gradients[pair][side ? FEATURES : 0];
      add_scaled(batch->gradient.pattern[side][pair / PATTERNS], gradients, 1, FEATURES);
      add_scaled(batch->gradient.pattern[!side][pair % PATTERNS], gradients, 1, FEATURES);
    }
  }
}
