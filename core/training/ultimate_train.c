// Trains the network of games/ultimate/evaluation.h on samples from ultimate_selfplay.c, and prints
// the weights in the form of core/games/ultimate/ultimate_weights.c.
//
// Usage: ultimate_train EPOCHS SEED < games > weights.c. It goes on from the weights that it was
// built with, or from random ones if those are all zero.
#include "games/ultimate/evaluation.h"
#include "training/arguments.h"
#include "training/learning.h"
#include "training/ultimate_sample.h"

enum { MOST_SAMPLES = 1 << 24, BATCH = 1024 };
static const float FIRST_RATE = 0.003F; // the learning rate falls from this to 0 by the end
static const float INPUT_LIMIT = 2, OUTPUT_LIMIT = 127.0F / OUTPUT_UNIT;

// A float for every weight, in the same order as in UltimateWeights.
typedef union {
  struct {
    float input[INPUTS + TARGETS][FILTERS];
    float output[STAGES][TARGETS][FILTERS];
    float offset[STAGES];
  };
  float all[sizeof(UltimateWeights) / sizeof(int16_t)];
} Floats;

enum {
  COUNT = sizeof(Floats) / sizeof(float),
  FIRST_OUTPUT = (INPUTS + TARGETS) * FILTERS,
  FIRST_OFFSET = COUNT - STAGES,
};

static UltimateSample samples[MOST_SAMPLES];
static Floats weights, gradient;
static Floats mean, square; // Adam's two moments of the gradient
static SetFacts facts;
static int16_t turned[SYMMETRIES_OF_SQUARE][INPUTS + TARGETS];

static float unit_of(int index) {
  if (index < FIRST_OUTPUT) return ACTIVATION_CAP;
  return index < FIRST_OFFSET ? OUTPUT_UNIT : ODDS_UNIT;
}

static void prepare(uint64_t *random) {
  const int16_t *stored = (const int16_t *)&ULTIMATE_WEIGHTS;
  bool from_nothing = are_all_zero(stored, COUNT);
  for (int i = 0; i < COUNT; i++) {
    int noise = random_below(random, 41) - 19;
    weights.all[i] = (float)(from_nothing ? noise : stored[i]) / unit_of(i);
  }
  ultimate_prepare_facts(&facts);
  for (int symmetry = 0; symmetry < SYMMETRIES_OF_SQUARE; symmetry++) {
    for (int input = 0; input < INPUTS; input++)
      turned[symmetry][input] = (int16_t)ultimate_turned_input(input, symmetry);
    for (int target = 0; target < TARGETS; target++)
      turned[symmetry][INPUTS + target] =
          (int16_t)(INPUTS + ultimate_turned_square(target, symmetry));
  }
}

// Lists a position's active inputs, and returns their number. The board to play in comes first.
static int list_inputs(const Ultimate *game, int *inputs) {
  Node node = ultimate_node_of(&facts, game);
  int count = 0;
  inputs[count++] = INPUTS + game->target;
  for (int word = 0; word < WORDS; word++) {
    for (uint64_t bits = node.words[word]; bits; bits &= bits - 1)
      inputs[count++] = input_at(word, lowest_bit(bits), game->side);
  }
  return count;
}

// Adds a sample to the gradient of the cross-entropy, and returns its squared error.
static float learn_from(const UltimateSample *sample) {
  int inputs[INPUTS];
  int count = list_inputs(&sample->game, inputs);
  int stage = stage_of(&sample->game);
  float levels[SYMMETRIES_OF_SQUARE][FILTERS];
  float odds = weights.offset[stage];
  for (int symmetry = 0; symmetry < SYMMETRIES_OF_SQUARE; symmetry++) {
    float sums[FILTERS] = {0};
    for (int i = 0; i < count; i++) {
      const float *row = weights.input[turned[symmetry][inputs[i]]];
      for (int filter = 0; filter < FILTERS; filter++)
        sums[filter] += row[filter];
    }
    const float *output = weights.output[stage][turned[symmetry][inputs[0]] - INPUTS];
    for (int filter = 0; filter < FILTERS; filter++) {
      float level = levels[symmetry][filter] = clamp_float(sums[filter], 0, 1);
      odds += level * level * output[filter];
    }
  }

  float error = sigmoid(odds) - sample->points;
  gradient.offset[stage] += error;
  for (int symmetry = 0; symmetry < SYMMETRIES_OF_SQUARE; symmetry++) {
    int target = turned[symmetry][inputs[0]] - INPUTS;
    float slopes[FILTERS];
    for (int filter = 0; filter < FILTERS; filter++) {
      float level = levels[symmetry][filter];
      gradient.output[stage][target][filter] += error * level * level;
      slopes[filter] = 2 * error * (level < 1 ? level : 0) * weights.output[stage][target][filter];
    }
    for (int i = 0; i < count; i++) {
      float *row = gradient.input[turned[symmetry][inputs[i]]];
      for (int filter = 0; filter < FILTERS; filter++)
        row[filter] += slopes[filter];
    }
  }
  return error * error;
}

static void take_step(float rate) {
  for (int i = 0; i < COUNT; i++) {
    adam_update(&mean.all[i], &square.all[i], gradient.all[i]);
    gradient.all[i] = 0;
    float limit = i < FIRST_OUTPUT ? INPUT_LIMIT : OUTPUT_LIMIT;
    float moved = weights.all[i] - rate * mean.all[i] / sqrtf(square.all[i] + 1e-6F);
    weights.all[i] = clamp_float(moved, -limit, limit);
  }
}

static void shuffle(int count, uint64_t *random) {
  for (int i = count - 1; i > 0; i--) {
    int other = random_below(random, i + 1);
    UltimateSample sample = samples[i];
    samples[i] = samples[other];
    samples[other] = sample;
  }
}

static void print_rows(int *next, int rows, int length) {
  for (int row = 0; row < rows; row++) {
    for (int i = 0; i < length; i++, ++*next)
      printf("%c%ld", i ? ',' : '{', lrintf(weights.all[*next] * unit_of(*next)));
    puts("},");
  }
}

static void print_weights(void) {
  printf("// Written by `make ultimate-weights`, from the engine's own games. evaluation.h gives "
         "the layout.\n"
         "#include \"games/ultimate/evaluation.h\"\n\n// clang-format off\n"
         "_Static_assert(INPUTS == %d && FILTERS == %d && STAGES == %d,\n"
         "               \"These weights are for a network of another shape.\");\n\n"
         "const UltimateWeights ULTIMATE_WEIGHTS = {\n{\n",
         INPUTS, FILTERS, STAGES);
  int next = 0;
  print_rows(&next, INPUTS, FILTERS);
  puts("}, {");
  print_rows(&next, TARGETS, FILTERS);
  for (int stage = 0; stage < STAGES; stage++) {
    puts(stage ? "}, {" : "}, {{");
    print_rows(&next, TARGETS, FILTERS);
  }
  puts("}},");
  print_rows(&next, 1, STAGES);
  puts("};");
}

int main(int argc, char **argv) {
  TrainArguments arguments = train_arguments("ultimate_train", argc, argv);
  int count = (int)fread(samples, sizeof *samples, MOST_SAMPLES, stdin);
  if (count == 0) {
    fputs("ultimate_train: the games hold no positions.\n", stderr);
    return 2;
  }
  int epochs = arguments.epochs;
  uint64_t random = arguments.seed;
  prepare(&random);
  for (int epoch = 0; epoch < epochs; epoch++) {
    shuffle(count, &random);
    double loss = 0;
    for (int i = 0; i < count; i++) {
      loss += learn_from(&samples[i]);
      float left = 1 - ((float)epoch + (float)i / (float)count) / (float)epochs;
      if (i % BATCH == BATCH - 1) take_step(FIRST_RATE * left);
    }
    fprintf(stderr, "  epoch %d: loss %.5f over %d samples\n", epoch + 1, loss / count, count);
  }
  print_weights();
  return fflush(stdout) != 0;
}
