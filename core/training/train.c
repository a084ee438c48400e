// Trains the five-in-a-row network on games from selfplay.c, and prints the weights in the form of
// core/mnk/network/weights.c.
//
// Usage: train [renju] EPOCHS SEED < games > weights.c. It goes on from the weights that it was
// built with, or from random ones if those are all zero.
#include "training/arguments.h"
#include "training/gradient.h"

enum { BATCH = 512, WARM_UP = 50 }; // the learning rate rises over the first WARM_UP batches
// Renju's weights start from the usual ones, and a lower rate lets them keep what those know.
static const float LEARNING_RATE = 0.006F, RENJU_LEARNING_RATE = 0.003F;
static const float LIMIT = (float)WEIGHT_CAP / LAYER_UNIT;

// The state of the training. The hidden layer's inputs are all large and positive, which makes it
// learn badly. So the trainer centres them: its `hidden_bias` is the layer's value at the mean
// input.
typedef struct {
  Net exact;        // These are the weights before quantisation.
  Net mean, square; // These are Adam's two moments of the gradient.
  float mean_inputs[BOARD_INPUTS];
  Batch batch;
  uint64_t random;
  bool is_renju;
} Trainer;

static float rounded(float weight, float unit) {
  return roundf(weight * unit) / unit;
}

// Quantisation-aware training: the batch gets the weights rounded just as they would be shipped.
static void round_weights(Trainer *trainer) {
  Net *net = &trainer->batch.net;
  for (int i = 0; i < WEIGHT_COUNT; i++)
    net->all[i] = rounded(trainer->exact.all[i], unit_of(i));
  for (int unit = 0; unit < HIDDEN; unit++) {
    float at_mean = dot(net->hidden[unit], trainer->mean_inputs, BOARD_INPUTS);
    net->hidden_bias[unit] = rounded(trainer->exact.hidden_bias[unit] - at_mean, LAYER_UNIT);
  }
}

static void run_batch(Trainer *trainer, Samples samples) {
  round_weights(trainer);
  batch_begin(&trainer->batch);
  for (int i = 0; i < BATCH; i++)
    batch_add(&trainer->batch, &samples.all[random_below(&trainer->random, samples.count)]);
  batch_end(&trainer->batch);
}

static void start(Trainer *trainer, Samples samples) {
  const int16_t *stored = (const int16_t *)(trainer->is_renju ? &RENJU_WEIGHTS : &NETWORK_WEIGHTS);
  bool from_nothing = are_all_zero(stored, WEIGHT_COUNT);
  Net *exact = &trainer->exact;
  for (int i = 0; i < WEIGHT_COUNT; i++) {
    bool is_random = from_nothing && i < FIRST_RESTRICTED_WEIGHT;
    exact->all[i] = is_random ? (float)(random_below(&trainer->random, 97) - 48) / LAYER_UNIT
                              : (float)stored[i] / unit_of(i);
  }
  run_batch(trainer, samples);
  add_scaled(trainer->mean_inputs, trainer->batch.inputs, 1.0F / BATCH, BOARD_INPUTS);
  for (int unit = 0; unit < HIDDEN && !from_nothing; unit++)
    exact->hidden_bias[unit] += dot(exact->hidden[unit], trainer->mean_inputs, BOARD_INPUTS);
}

// Takes one step of Adam, with a slight weight decay.
static void learn(Trainer *trainer, float rate) {
  Net *gradient = &trainer->batch.gradient;
  float *means = trainer->mean_inputs;
  for (int unit = 0; unit < HIDDEN; unit++)
    add_scaled(gradient->hidden[unit], means, -gradient->hidden_bias[unit], BOARD_INPUTS);
  for (int i = 0; i < BOARD_INPUTS; i++)
    means[i] += 20 * rate * (trainer->batch.inputs[i] / BATCH - means[i]);

  for (int i = 0; i < WEIGHT_COUNT; i++) {
    float *weight = &trainer->exact.all[i];
    float *mean = &trainer->mean.all[i];
    float *square = &trainer->square.all[i];
    adam_update(mean, square, gradient->all[i]);
    float step = *mean / (sqrtf(*square) + 1e-4F) + 0.01F * *weight;
    *weight -= rate * (*square > 0 ? step : *weight); // one that is never used fades
    *weight = clamp_float(*weight, -LIMIT, LIMIT);
  }
}

static void train(Trainer *trainer, Samples samples, int epochs) {
  int batches = samples.count / BATCH;
  float rate = trainer->is_renju ? RENJU_LEARNING_RATE : LEARNING_RATE;
  for (int epoch = 0; epoch < epochs; epoch++) {
    double losses[2] = {0};
    for (int batch = 0; batch < batches; batch++) {
      run_batch(trainer, samples);
      losses[0] += trainer->batch.score_loss / BATCH;
      losses[1] += trainer->batch.policy_loss / BATCH;
      float done = (float)(epoch * batches + batch);
      learn(trainer, rate * fminf(done / WARM_UP, 1 - done / (float)(epochs * batches)));
    }
    fprintf(stderr, "%d positions, epoch %d of %d: score loss %.4f, policy loss %.4f\n",
            samples.count, epoch + 1, epochs, losses[0] / batches, losses[1] / batches);
  }
  round_weights(trainer);
}

// Prints an array of up to three dimensions, from a weight on. A size of 0 ends the list of sizes.
static int print_array(const Net *net, int index, const int *sizes) {
  putchar('{');
  for (int i = 0; i < sizes[0]; i++) {
    if (i > 0) fputs(sizes[1] || i % 16 == 0 ? ",\n" : ", ", stdout);
    if (sizes[1]) {
      index = print_array(net, index, sizes + 1);
    } else {
      printf("%d", (int)roundf(net->all[index] * unit_of(index)));
      index++;
    }
  }
  putchar('}');
  return index;
}

static void print_weights(Net *net, bool is_renju) {
  static const int SIZES[][4] = {{PATTERNS, WIDTH},      {2, NEAR, NEAR},           {MOVE_FEATURES},
                                 {HIDDEN, BOARD_INPUTS}, {SECOND, HIDDEN},          {SECOND},
                                 {HIDDEN + SECOND},      {HIDDEN + 1, MOVE_INPUTS}, {HIDDEN}};
  for (int age = 0; age < 2; age++) {
    for (int i = 0; i < FAR; i++)
      if (i / NEAR > i % NEAR) net->near[age][i] = net->near[age][i % NEAR * NEAR + i / NEAR];
  }
  const char *target = is_renju ? "renju-weights" : "weights";
  printf("// Written by `make %s`, from the engine's own games. network.h gives the layout.\n",
         target);
  puts("#include \"mnk/network/network.h\"\n\n// clang-format off");
  printf("_Static_assert(FEATURES == %d && CHANNELS == %d && HIDDEN == %d && SECOND == %d &&\n",
         FEATURES, CHANNELS, HIDDEN, SECOND);
  printf("               NEAR == %d && PATTERNS == %d && MOVE_FEATURES == %d,\n", NEAR, PATTERNS,
         MOVE_FEATURES);
  printf("               \"These weights are for a network of another shape. Run make %s.\");\n\n",
         target);
  printf("const Weights %s_WEIGHTS = {\n", is_renju ? "RENJU" : "NETWORK");
  int index = 0;
  for (size_t i = 0; i < sizeof SIZES / sizeof *SIZES; i++) {
    index = print_array(net, index, SIZES[i]);
    puts(",");
  }
  if (is_renju) {
    print_array(net, index, (int[]){PATTERNS, WIDTH, 0});
    puts(",");
  }
  puts("};");
}

int main(int argc, char **argv) {
  bool is_renju = take_renju_argument(&argc, &argv);
  TrainArguments arguments = train_arguments("train [renju]", argc, argv);
  Samples samples = samples_read(stdin, is_renju);
  if (samples.count < BATCH) {
    fprintf(stderr, "train: the games hold %d positions, and %d are needed.\n", samples.count,
            BATCH);
    exit(1);
  }
  static Trainer trainer;
  trainer.random = arguments.seed;
  trainer.is_renju = is_renju;
  start(&trainer, samples);
  train(&trainer, samples, arguments.epochs);
  print_weights(&trainer.batch.net, is_renju);
  return 0;
}
