// The trainer has the network a second time, in floats. Here it is held to the engine's.
#include "support.h"

#include "training/gradient.h"

#include <stdlib.h>

static Batch batch;
static Samples samples;
static Game games[40];

// Scattered marks, with either side to move, on both of the boards that the recipe plays on.
static int read_samples(bool is_renju) {
  FILE *records = tmpfile();
  uint64_t random = 28;
  for (size_t i = 0; i < sizeof games / sizeof *games; i++) {
    int side = i % 4 < 2 ? 15 : 10;
    games[i] = random_game(side, side, 5, 5 + (int)i % 2, &random);
    games[i].restricts_x = is_renju;
    fprintf(records, "%d ", side);
    for (int move = 0; move < games[i].move_count; move++)
      fprintf(records, "%d:-1:0 ", games[i].moves[move]);
    int best = games[i].moves[0];
    do
      best = (best + 1) % (side * side);
    while (!game_is_empty(&games[i], best));
    fprintf(records, "%d:%d:100\n", best, best);
  }
  rewind(records);
  samples = samples_read(records, is_renju);
  const Weights *weights = is_renju ? &RENJU_WEIGHTS : &NETWORK_WEIGHTS;
  for (int i = 0; i < WEIGHT_COUNT; i++)
    batch.net.all[i] = (float)((const int16_t *)weights)[i] / unit_of(i);
  return fclose(records);
}

static int read_usual_samples(void **state __attribute__((unused))) {
  return read_samples(false);
}

static int read_renju_samples(void **state __attribute__((unused))) {
  return read_samples(true);
}

static int free_samples(void **state __attribute__((unused))) {
  for (int i = 0; i < samples.count; i++) {
    free(samples.all[i].cells);
    free(samples.all[i].move_features);
  }
  free(samples.all);
  return 0;
}

static void run_batch(const Sample *first, int count) {
  batch_begin(&batch);
  for (int i = 0; i < count; i++)
    batch_add(&batch, &first[i]);
  batch_end(&batch);
}

// Returns the log-odds by which the engine prefers a sample's first cell to its middle one, and
// sets *score to the engine's score.
static float engines_preference(const Game *game, float *score) {
  static Network network;
  static Position position;
  static Evaluation evaluation;
  // The marks are played rather than loaded, so that side 1 is to move in half of the games.
  Game empty;
  game_new(&empty, game->rows, game->columns, game->run, X);
  empty.restricts_x = game->restricts_x;
  position_load(&position, &empty);
  for (int move = 0; move < game->move_count; move++)
    position_play(&position, spot_of(&position, game->moves[move]));
  network_prepare(&network, &position);
  *score = (float)network_evaluate(&network, &position, &evaluation) / SCORE_UNIT;
  int spots[MAX_CELLS], policy[2];
  int count = position_list_empty(&position, LIVE_STRENGTH, false, spots);
  network_policy(&network, &position, &evaluation, (int[]){spots[0], spots[count / 2]}, 2, policy);
  return (float)(policy[0] - policy[1]) / POLICY_UNIT;
}

// Each loss is minus the logarithm of a chance, so two of them give the odds.
TEST(the_floats_give_the_engines_score_and_policy) {
  assert_int_equal(samples.count, sizeof games / sizeof *games);
  for (int i = 0; i < samples.count; i++) {
    Sample sample = samples.all[i];
    sample.move_feature_count = 0;
    for (int cell = 0; cell < sample.count; cell++)
      sample.cells[cell].is_move = true;
    float score_odds = 0, policy_odds = 0;
    for (int second = 0; second < 2; second++) {
      sample.target = (float)!second;
      sample.best = second * (sample.count / 2);
      run_batch(&sample, 1);
      score_odds += (second ? 1.0F : -1.0F) * batch.score_loss;
      policy_odds += (second ? 1.0F : -1.0F) * batch.policy_loss;
    }
    float score;
    float margin = 0.25F + fabsf(policy_odds) / 16; // the engine rounds, and has its NEAR_SCALE
    assert_float_equal(engines_preference(&games[i], &score), policy_odds, margin);
    assert_float_equal(score, score_odds, 0.05);
  }
}

TEST(a_step_along_the_gradient_changes_the_loss_as_much_as_it_promises) {
  float *const layers[] = {batch.net.pattern[0], batch.net.hidden[0], batch.net.second[0],
                           batch.net.score, batch.net.restricted[0]};
  const int sizes[] = {PATTERNS * WIDTH, HIDDEN * BOARD_INPUTS, SECOND * HIDDEN, HIDDEN + SECOND,
                       PATTERNS * WIDTH};
  int layer_count = games[0].restricts_x ? 5 : 4; // Only Renju uses the last.
  for (int i = 0; i < samples.count; i++)
    samples.all[i].best = -1;
  for (int layer = 0; layer < layer_count; layer++) {
    const float promise = 0.2F;
    run_batch(samples.all, samples.count);
    static Net slope;
    slope = batch.gradient;
    const float *gradient = &slope.all[layers[layer] - batch.net.all];
    float step = promise / 2 / dot(gradient, gradient, sizes[layer]);
    add_scaled(layers[layer], gradient, step, sizes[layer]);
    run_batch(samples.all, samples.count);
    float uphill = batch.score_loss;
    add_scaled(layers[layer], gradient, -2 * step, sizes[layer]);
    run_batch(samples.all, samples.count);
    assert_float_equal(uphill - batch.score_loss, promise, promise / 4);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_floats_give_the_engines_score_and_policy),
      cmocka_unit_test(a_step_along_the_gradient_changes_the_loss_as_much_as_it_promises),
  };
  return cmocka_run_group_tests(tests, read_usual_samples, free_samples) +
         cmocka_run_group_tests(tests, read_renju_samples, free_samples);
}
