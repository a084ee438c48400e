// Fits the network's weights to games from selfplay.c, and prints them as
// core/lines/network/weights.c.
//
// Usage: train EPOCHS SEED < games > weights.c. It goes on from the weights that it was built with,
// or from random ones if those are all zero.
#include "training/gradient.h"

#include <stdlib.h>
#include <string.h>

enum { BATCH = 1024 };
static const float LEARNING_RATE = 0.004F;
static const float LIMIT = 127.0F / WEIGHT_UNIT;

// The hidden layer's inputs are all large and positive, so a change to any of its weights shifts it
// as a whole, and it learns badly. Here its bias is therefore kept as it is at the mean input.
typedef struct {
  Net exact;        // before rounding
  Net mean, square; // of the gradient, for Adam
  float mean_sums[BOTH];
  Batch batch;
  uint64_t random;
} Trainer;

static float rounded(float weight) {
  return roundf(fminf(fmaxf(weight, -LIMIT), LIMIT) * WEIGHT_UNIT) / WEIGHT_UNIT;
}

static float shipped_bias(const Trainer *trainer, const Net *net, int unit) {
  return trainer->exact.hidden_bias[unit] - dot(net->hidden[unit], trainer->mean_sums, BOTH);
}

// What a unit's bias has no room for goes into its weights. Cut off, it would silence the unit.
static void keep_biases_in_range(Trainer *trainer) {
  const float *means = trainer->mean_sums;
  for (int unit = 0; unit < HIDDEN; unit++) {
    float bias = shipped_bias(trainer, &trainer->exact, unit);
    float excess = bias - fminf(fmaxf(bias, 1 - LIMIT), LIMIT - 1);
    add_scaled(trainer->exact.hidden[unit], means, excess / (dot(means, means, BOTH) + 1), BOTH);
  }
}

// The batch gets the weights just as they would be shipped.
static void round_weights(Trainer *trainer) {
  Net *net = &trainer->batch.net;
  keep_biases_in_range(trainer);
  for (int i = 0; i < WEIGHT_COUNT; i++)
    net->all[i] = rounded(trainer->exact.all[i]);
  for (int unit = 0; unit < HIDDEN; unit++)
    net->hidden_bias[unit] = rounded(shipped_bias(trainer, net, unit));
}

static void run_batch(Trainer *trainer, Samples samples) {
  round_weights(trainer);
  batch_begin(&trainer->batch);
  for (int i = 0; i < BATCH; i++)
    batch_add(&trainer->batch, &samples.all[random_below(&trainer->random, samples.count)]);
  batch_end(&trainer->batch);
}

static void start(Trainer *trainer, Samples samples) {
  static const Weights NONE;
  bool from_nothing = memcmp(&WEIGHTS, &NONE, sizeof NONE) == 0;
  Net *exact = &trainer->exact;
  for (int i = 0; i < WEIGHT_COUNT; i++) {
    int weight =
        from_nothing ? random_below(&trainer->random, 13) - 6 : ((const int8_t *)&WEIGHTS)[i];
    exact->all[i] = (float)weight / WEIGHT_UNIT;
  }
  run_batch(trainer, samples);
  add_scaled(trainer->mean_sums, trainer->batch.sums, 1.0F / BATCH, BOTH);
  for (int unit = 0; unit < HIDDEN && !from_nothing; unit++)
    exact->hidden_bias[unit] += dot(exact->hidden[unit], trainer->mean_sums, BOTH);
}

// One step of the Adam method, with a slight pull towards zero that makes the weights pack small.
static void learn(Trainer *trainer, float rate) {
  Net *gradient = &trainer->batch.gradient;
  for (int unit = 0; unit < HIDDEN; unit++)
    add_scaled(gradient->hidden[unit], trainer->mean_sums, -gradient->hidden_bias[unit], BOTH);
  for (int i = 0; i < BOTH; i++)
    trainer->mean_sums[i] += 30 * rate * (trainer->batch.sums[i] / BATCH - trainer->mean_sums[i]);

  for (int i = 0; i < WEIGHT_COUNT; i++) {
    float *weight = &trainer->exact.all[i];
    float *mean = &trainer->mean.all[i];
    float *square = &trainer->square.all[i];
    *mean += 0.1F * (gradient->all[i] - *mean);
    *square += 0.01F * (gradient->all[i] * gradient->all[i] - *square);
    float step = *mean / (sqrtf(*square) + 1e-4F) + 0.01F * *weight;
    *weight -= rate * (*square > 0 ? step : *weight); // one that is never used fades
  }
}

static void train(Trainer *trainer, Samples samples, int epochs) {
  int batches = samples.count / BATCH;
  for (int epoch = 0; epoch < epochs; epoch++) {
    double losses[2] = {0};
    for (int batch = 0; batch < batches; batch++) {
      run_batch(trainer, samples);
      losses[0] += trainer->batch.score_loss / BATCH;
      losses[1] += trainer->batch.policy_loss / BATCH;
      float done = (float)(epoch * batches + batch) / (float)(epochs * batches);
      learn(trainer, LEARNING_RATE * (1 - done));
    }
    fprintf(stderr, "%d positions, epoch %d of %d: score loss %.4f, policy loss %.4f\n",
            samples.count, epoch + 1, epochs, losses[0] / batches, losses[1] / batches);
  }
  round_weights(trainer);
}

// Prints an array of up to three dimensions; a size of 0 ends the list of sizes.
static const float *print_array(const float *values, const int *sizes) {
  putchar('{');
  for (int i = 0; i < sizes[0]; i++) {
    if (i > 0) fputs(sizes[1] || i % 32 == 0 ? ",\n" : ",", stdout);
    if (sizes[1])
      values = print_array(values, sizes + 1);
    else
      printf("%d", (int)roundf(*values++ * WEIGHT_UNIT));
  }
  putchar('}');
  return values;
}

static void print_weights(Net *net) {
  static const int SIZES[][4] = {{2, PATTERNS, FEATURES}, {HIDDEN, BOTH},  {HIDDEN}, {HIDDEN},
                                 {HIDDEN + 1, FEATURES},  {2, NEAR, NEAR}, {CLUES}};
  for (int age = 0; age < 2; age++) {
    for (int i = 0; i < FAR; i++)
      if (i / NEAR > i % NEAR) net->near[age][i] = net->near[age][i % NEAR * NEAR + i / NEAR];
  }
  puts("// Written by `make weights`, from the engine's own games. network.h gives the layout.");
  puts("#include \"lines/network/network.h\"\n\n// clang-format off");
  printf("_Static_assert(FEATURES == %d && HIDDEN == %d && NEAR == %d", FEATURES, HIDDEN, NEAR);
  printf(" && PATTERNS == %d && CLUES == %d,\n", PATTERNS, CLUES);
  puts(
      "               \"These weights are for a network of another shape. Run make weights.\");\n");
  puts("const Weights WEIGHTS = {");
  const float *values = net->all;
  for (size_t i = 0; i < sizeof SIZES / sizeof *SIZES; i++) {
    values = print_array(values, SIZES[i]);
    puts(",");
  }
  puts("};");
}

int main(int argc, char **argv) {
  if (argc != 3) {
    fputs("Usage: train EPOCHS SEED < games > weights.c\n", stderr);
    return 2;
  }
  Samples samples = samples_read(stdin);
  if (samples.count < BATCH) {
    fprintf(stderr, "train: the games hold %d positions, and %d are needed.\n", samples.count,
            BATCH);
    exit(1);
  }
  static Trainer trainer;
  trainer.random = strtoull(argv[2], NULL, 10);
  start(&trainer, samples);
  train(&trainer, samples, (int)strtol(argv[1], NULL, 10));
  print_weights(&trainer.batch.net);
  return 0;
}
