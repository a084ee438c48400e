// Fits the network's weights to games from selfplay.c, and prints them as core/weights.c.
//
// Usage: train EPOCHS < games > weights.c. It goes on from the weights that it was built with, or
// from random ones if those are all zero. The network is that of core/network/network.c, in floats.
#include "network/network.h"
#include "search/search.h"
#include "search/threats.h"

#include <math.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
  SIDE = 15,
  BOTH = 2 * FEATURES,
  PAIRS = PATTERNS * PATTERNS,
  BATCH = 1024,
  MAX_SAMPLES = 8000000
};
enum { COUNT = sizeof(Weights), FAR = NEAR * NEAR };
static const float CAP = (float)FEATURE_CAP / WEIGHT_UNIT;
static const float HINDSIGHT = 0.6F; // how much of a position's target comes from later ones
static const float LEARNING_RATE = 0.003F;
static const float POLICY_SHARE = 0.15F; // of the loss, against the score's 1

typedef union {
  struct {
    float pattern[2][PATTERNS][FEATURES], hidden[HIDDEN][BOTH], hidden_bias[HIDDEN], score[HIDDEN];
    float policy[HIDDEN + 1][FEATURES], near[2][FAR];
  };
  float all[COUNT];
} Net;

typedef struct {
  uint16_t pairs[DIRECTIONS];
  uint8_t near[2];
  bool is_move;
} Cell;

typedef struct {
  Cell *cells;
  int count;
  int best;     // an index into cells, or -1
  float target; // the mover's chance of winning
} Sample;

static Sample samples[MAX_SAMPLES];
static int sample_count;
static Net exact, net, gradient; // net is exact rounded as it will be shipped
static float pair_weights[PAIRS][BOTH], pair_gradients[PAIRS][BOTH];

static float sigmoid(float value) {
  return 1 / (1 + expf(-value));
}

static uint8_t nearness(const Game *game, int age, int cell) {
  int other = game->moves[game->move_count - 1 - age];
  int down = abs(cell / SIDE - other / SIDE);
  int across = abs(cell % SIDE - other % SIDE);
  if (down >= NEAR || across >= NEAR) return FAR;
  return (uint8_t)(down < across ? down * NEAR + across : across * NEAR + down);
}

// Keeps a position, unless the search would settle it without asking the network.
static void add_sample(const Game *game, Position *position, int best, float target) {
  int other = !position->side;
  Budget budget = {.limit = 1000};
  if (position->count[other][MAKES_FIVE] || threats_quick_fours(position, &budget)) return;

  int answers[MAX_CELLS];
  int answer_count = threats_answers(position, answers);
  Cell cells[MAX_CELLS];
  Sample sample = {.best = -1, .target = target};
  for (int index = 0; index < SIDE * SIDE; index++) {
    const Spot *spot = &position->spots[spot_of(position, index)];
    if (!spot->is_empty || spot->tally == 0) continue;
    Cell cell = {.near = {nearness(game, 0, index), nearness(game, 1, index)},
                 .is_move = !position->count[other][MAKES_FORK]};
    for (int i = 0; i < answer_count; i++)
      cell.is_move |= answers[i] == spot_of(position, index);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      uint32_t pair = spot->lines[direction].pair;
      cell.pairs[direction] =
          (uint16_t)(other ? pair : pair % PATTERNS * PATTERNS + pair / PATTERNS); // mover first
    }
    if (index == best && cell.is_move) sample.best = sample.count;
    cells[sample.count++] = cell;
  }
  if (sample.count == 0 || sample_count == MAX_SAMPLES) return;
  sample.cells = malloc(sample.count * sizeof(Cell));
  if (!sample.cells) abort();
  memcpy(sample.cells, cells, sample.count * sizeof(Cell));
  samples[sample_count++] = sample;
}

// Walks a game backwards, so that each position learns from what came of it.
static void read_game(Position *position, char *text) {
  Game game;
  game_new(&game, SIDE, SIDE, 5, X);
  position_load(position, &game);
  int best[MAX_CELLS], score[MAX_CELLS];
  while (strchr(text, ' ') && game_play(&game, (int)strtol(text, &text, 10)) == ACCEPTED) {
    best[game.move_count - 1] = (int)strtol(text + 1, &text, 10);
    score[game.move_count - 1] = (int)strtol(text + 1, &text, 10);
    text++;
    position_play(position, spot_of(position, game.moves[game.move_count - 1]));
  }
  float target = game_check(&game) == X_WON || game_check(&game) == O_WON ? 0 : 0.5F;
  for (int move = game.move_count - 1; move >= 2 && best[move] != NO_CELL; move--) {
    float searched = sigmoid((float)score[move] / SCORE_UNIT);
    bool played_out = game.moves[move] == best[move] && abs(score[move]) < WON;
    target = played_out ? searched + HINDSIGHT * (1 - target - searched) : searched;
    game_undo(&game);
    position_undo(position);
    add_sample(&game, position, score[move] > -WON ? best[move] : NO_CELL, target);
  }
}

// One sample's way through the network, and the gradients of the loss on the way back.
typedef struct {
  float features[MAX_CELLS][BOTH], sums[BOTH], hidden[HIDDEN], importance[FEATURES];
  float policy_gradients[MAX_CELLS], hidden_gradients[HIDDEN], sum_gradients[BOTH];
} Pass;

static float dot(const float *a, const float *b, int count) {
  float total = 0;
  for (int i = 0; i < count; i++)
    total += a[i] * b[i];
  return total;
}

static void add_scaled(float *restrict to, const float *restrict from, float scale, int count) {
  for (int i = 0; i < count; i++)
    to[i] += from[i] * scale;
}

static void forward(const Sample *sample, Pass *pass) {
  memset(pass->sums, 0, sizeof *pass - offsetof(Pass, sums));
  for (int cell = 0; cell < sample->count; cell++) {
    const uint16_t *pairs = sample->cells[cell].pairs;
    for (int i = 0; i < BOTH; i++) {
      float total = pair_weights[pairs[0]][i] + pair_weights[pairs[1]][i] +
                    pair_weights[pairs[2]][i] + pair_weights[pairs[3]][i];
      pass->features[cell][i] = fminf(fmaxf(total, 0), CAP);
    }
    add_scaled(pass->sums, pass->features[cell], 1.0F / SUM_DIVISOR, BOTH);
  }
  add_scaled(pass->importance, net.policy[HIDDEN], 1, FEATURES);
  for (int unit = 0; unit < HIDDEN; unit++) {
    pass->hidden[unit] = fmaxf(dot(net.hidden[unit], pass->sums, BOTH) + net.hidden_bias[unit], 0);
    add_scaled(pass->importance, net.policy[unit], pass->hidden[unit] / 4, FEATURES);
  }
}

// Both losses are cross-entropies.
static float score_loss(const Sample *sample, Pass *pass) {
  float chance = sigmoid(dot(net.score, pass->hidden, HIDDEN));
  add_scaled(gradient.score, pass->hidden, chance - sample->target, HIDDEN);
  add_scaled(pass->hidden_gradients, net.score, chance - sample->target, HIDDEN);
  return -sample->target * logf(chance + 1e-6F) - (1 - sample->target) * logf(1.000001F - chance);
}

static float policy_loss(const Sample *sample, Pass *pass) {
  if (sample->best < 0) return 0;
  float odds[MAX_CELLS] = {0};
  float total = 1e-20F;
  for (int i = 0; i < sample->count; i++) {
    const Cell *cell = &sample->cells[i];
    float policy = dot(pass->features[i], pass->importance, FEATURES);
    for (int age = 0; age < 2; age++)
      if (cell->near[age] != FAR) policy += net.near[age][cell->near[age]];
    odds[i] = cell->is_move ? expf(fminf(policy, 60)) : 0;
    total += odds[i];
  }
  float importance_gradients[FEATURES] = {0};
  float loss = 0;
  for (int i = 0; i < sample->count; i++) {
    if (i == sample->best) loss = -logf(odds[i] / total + 1e-9F);
    float error = POLICY_SHARE * (odds[i] / total - (float)(i == sample->best));
    pass->policy_gradients[i] = error;
    add_scaled(importance_gradients, pass->features[i], error, FEATURES);
    for (int age = 0; age < 2; age++)
      if (sample->cells[i].near[age] != FAR)
        gradient.near[age][sample->cells[i].near[age]] += error;
  }
  add_scaled(gradient.policy[HIDDEN], importance_gradients, 1, FEATURES);
  for (int unit = 0; unit < HIDDEN; unit++) {
    add_scaled(gradient.policy[unit], importance_gradients, pass->hidden[unit] / 4, FEATURES);
    pass->hidden_gradients[unit] += dot(net.policy[unit], importance_gradients, FEATURES) / 4;
  }
  return loss;
}

static void backward(const Sample *sample, Pass *pass) {
  for (int unit = 0; unit < HIDDEN; unit++) {
    // A silent unit still learns a little, so that it can come back.
    float error = pass->hidden_gradients[unit] * (pass->hidden[unit] > 0 ? 1 : 0.01F);
    gradient.hidden_bias[unit] += error;
    add_scaled(gradient.hidden[unit], pass->sums, error, BOTH);
    add_scaled(pass->sum_gradients, net.hidden[unit], error / SUM_DIVISOR, BOTH);
  }
  for (int cell = 0; cell < sample->count; cell++) {
    float errors[BOTH];
    memcpy(errors, pass->sum_gradients, sizeof errors);
    add_scaled(errors, pass->importance, pass->policy_gradients[cell], FEATURES);
    for (int i = 0; i < BOTH; i++)
      errors[i] *= (float)((pass->features[cell][i] > 0) & (pass->features[cell][i] < CAP));
    for (int direction = 0; direction < DIRECTIONS; direction++)
      add_scaled(pair_gradients[sample->cells[cell].pairs[direction]], errors, 1, BOTH);
  }
}

static void start_batch(void) {
  for (int i = 0; i < COUNT; i++)
    net.all[i] = roundf(exact.all[i] * WEIGHT_UNIT) / WEIGHT_UNIT;
  memset(&gradient, 0, sizeof gradient);
  memset(pair_gradients, 0, sizeof pair_gradients);
  for (int pair = 0; pair < PAIRS; pair++) {
    for (int side = 0; side < 2; side++) {
      for (int i = 0; i < FEATURES; i++)
        pair_weights[pair][side * FEATURES + i] =
            net.pattern[side][pair / PATTERNS][i] + net.pattern[!side][pair % PATTERNS][i];
    }
  }
}

// One step of the Adam method, with a slight pull towards zero that makes the weights pack small.
static void end_batch(float rate) {
  static Net mean, square;
  for (int pair = 0; pair < PAIRS; pair++) {
    for (int side = 0; side < 2; side++) {
      const float *gradients = &pair_gradients[pair][side ? FEATURES : 0];
      add_scaled(gradient.pattern[side][pair / PATTERNS], gradients, 1, FEATURES);
      add_scaled(gradient.pattern[!side][pair % PATTERNS], gradients, 1, FEATURES);
    }
  }
  const float limit = 127.0F / WEIGHT_UNIT;
  for (int i = 0; i < COUNT; i++) {
    mean.all[i] += 0.1F * (gradient.all[i] - mean.all[i]);
    square.all[i] += 0.01F * (gradient.all[i] * gradient.all[i] - square.all[i]);
    float step = mean.all[i] / (sqrtf(square.all[i]) + 1e-4F) + 0.01F * exact.all[i];
    exact.all[i] = square.all[i] > 0 ? fminf(fmaxf(exact.all[i] - rate * step, -limit), limit)
                                     : exact.all[i] * (1 - rate);
  }
}

static void train(int epochs) {
  static Pass pass;
  uint64_t random = 1;
  int batches = sample_count / BATCH;
  for (int epoch = 0; epoch < epochs; epoch++) {
    double losses[2] = {0};
    for (int batch = 0; batch < batches; batch++) {
      start_batch();
      for (int i = 0; i < BATCH; i++) {
        const Sample *sample = &samples[random_below(&random, sample_count)];
        forward(sample, &pass);
        losses[0] += score_loss(sample, &pass);
        losses[1] += policy_loss(sample, &pass);
        backward(sample, &pass);
      }
      end_batch(LEARNING_RATE * (1 - (float)(epoch * batches + batch) / (float)(epochs * batches)));
    }
    fprintf(stderr, "%d positions, epoch %d: score loss %.4f, policy loss %.4f\n", sample_count,
            epoch + 1, losses[0] / batches / BATCH, losses[1] / batches / BATCH);
  }
}

static void start_weights(void) {
  static const Weights NONE;
  bool from_nothing = memcmp(&WEIGHTS, &NONE, sizeof NONE) == 0;
  uint64_t random = 2;
  for (int i = 0; i < COUNT; i++)
    exact.all[i] =
        (float)(from_nothing ? random_below(&random, 13) - 6 : ((const int8_t *)&WEIGHTS)[i]) /
        WEIGHT_UNIT;
}

// Prints an array of up to three dimensions; a size of 0 ends the list of sizes.
static const float *print_array(const float *values, const int *sizes) {
  putchar('{');
  for (int i = 0; i < sizes[0]; i++) {
    if (i > 0) fputs(sizes[1] ? ",\n" : ",", stdout);
    if (sizes[1])
      values = print_array(values, sizes + 1);
    else
      printf("%d", (int)roundf(*values++ * WEIGHT_UNIT));
  }
  putchar('}');
  return values;
}

static void print_weights(void) {
  static const int SIZES[][4] = {{2, PATTERNS, FEATURES}, {HIDDEN, BOTH}, {HIDDEN}, {HIDDEN},
                                 {HIDDEN + 1, FEATURES},  {2, NEAR, NEAR}};
  for (int age = 0; age < 2; age++) {
    for (int i = 0; i < FAR; i++)
      if (i / NEAR > i % NEAR) exact.near[age][i] = exact.near[age][i % NEAR * NEAR + i / NEAR];
  }
  puts("// Written by core/training/train.c from the engine's own games. network.h gives the "
       "layout.");
  puts("#include \"network/network.h\"\n\n// clang-format off\nconst Weights WEIGHTS = {");
  const float *values = exact.all;
  for (size_t i = 0; i < sizeof SIZES / sizeof *SIZES; i++) {
    values = print_array(values, SIZES[i]);
    puts(",");
  }
  puts("};");
}

int main(int argc, char **argv) {
  if (argc != 2) {
    fputs("Usage: train EPOCHS < games > weights.c\n", stderr);
    return 2;
  }
  static Position position;
  static char line[MAX_CELLS * 20];
  while (fgets(line, sizeof line, stdin))
    read_game(&position, line);
  start_weights();
  train((int)strtol(argv[1], NULL, 10));
  print_weights();
  return 0;
}
