#include "support.h"

#include "mnk/network/network.h"
#include "mnk/search/linear.h"

static Position position;
static Network network;

static Threat threat_at(const Game *game, const char *name) {
  position_load(&position, game);
  return position.spots[spot_of(&position, cell_named(game, name))].threat[0];
}

TEST(threats_by_name) {
  Game game = game_of(15, 15, 5, "h5 a0 h6 a2 f7 a4 g7 a6");
  assert_int_equal(threat_at(&game, "h4"), MAKES_THREE);
  assert_int_equal(threat_at(&game, "h7"), MAKES_TWO_THREES);
  game = game_of(15, 15, 5, "h4 h3 h5 a0 h6 a2 f7 a4 g7 a6");
  assert_int_equal(threat_at(&game, "h8"), MAKES_FOUR);
  assert_int_equal(threat_at(&game, "h7"), MAKES_FOUR_AND_THREE);
  game = game_of(15, 15, 5, "h0 a0 h2 a2 h4 a4 h6 a6"); // two fours in one line
  assert_int_equal(threat_at(&game, "h3"), MAKES_FORK);
  game = game_of(15, 15, 5, "h12 a0 h13 a2 h14 a4"); // the edge closes a four
  assert_int_equal(threat_at(&game, "h11"), MAKES_FOUR);
}

// Plays a whole game forward and back, and compares each step with the same position loaded afresh.
static void check_game(Game game) {
  static Evaluation evaluations[MAX_CELLS + 1];
  static LinearSums sums[MAX_CELLS + 1];
  static int fives[MAX_CELLS + 1], scores[MAX_CELLS + 1];
  Game start = game_of(game.rows, game.columns, game.run, "");
  position_load(&position, &start);
  uint64_t hash = position.hash;
  network_prepare(&network, &position);
  network_evaluate(&network, &position, evaluations);
  sums[0] = linear_sums(&position);
  for (int move = 1; move < game.move_count; move++) {
    position_play(&position, spot_of(&position, game.moves[move - 1]));
    network_update(&network, &position, &evaluations[move - 1], &evaluations[move]);
    scores[move] = network_score(&network, &position, &evaluations[move]);
    sums[move] = linear_update(&position, sums[move - 1]);
    fives[move] = position.count[position.side][MAKES_FIVE];
  }
  while (position.ply > 0) {
    assert_int_equal(position.count[position.side][MAKES_FIVE], fives[position.ply]);
    position_undo(&position);
  }
  assert_int_equal(position.hash, hash);

  while (game_undo(&game) == ACCEPTED && game.move_count > 0) {
    Evaluation fresh;
    position_load(&position, &game);
    assert_int_equal(linear_sums(&position).lead[0],
                     sums[game.move_count].lead[game.move_count % 2]);
    assert_int_equal(network_evaluate(&network, &position, &fresh), scores[game.move_count]);
    assert_int_equal(fives[game.move_count], count_wins(&game, game_turn(&game)));
  }
}

TEST(incremental_updates_agree_with_a_fresh_load) {
  uint64_t random = 6;
  for (int sample = 0; sample < 60; sample++) {
    int run = 3 + sample % 6;
    int rows = 3 + random_below(&random, 8);
    Game game = game_of(rows, sample < 12 ? MAX_SIDE : run + random_below(&random, 5), run, "");
    while (game_check(&game) == IN_PLAY)
      game_play(&game, random_move(&game, &random));
    check_game(game);
  }
}

static int features_of(const Game *game, const char *name, MoveFeatures *found) {
  position_load(&position, game);
  return move_features_weigh(&position, spot_of(&position, cell_named(game, name)),
                             NETWORK_WEIGHTS.move_feature, found);
}

// The two boards look the same from h7 itself. On the second, h7 makes h9 the place for two threes.
TEST(move_features_see_a_line_that_crosses) {
  Game plain = game_of(15, 15, 5, "h6 a0 l12 a4 m12 o0");
  Game crossed = game_of(15, 15, 5, "h6 a0 k9 a4 l9 o0");
  MoveFeatures found[2] = {0};
  assert_true(features_of(&plain, "h7", &found[0]) < features_of(&crossed, "h7", &found[1]));
  assert_int_equal(found[0].count, found[1].count);
  int differences = 0;
  for (int i = 0; i < found[0].count; i++)
    differences += found[0].all[i] != found[1].all[i];
  assert_in_range(differences, 1, 7); // at most one for each empty cell of the row
}

// Sides count from the load, so a position that was played to has them the other way round.
TEST(move_features_are_the_same_in_a_mirror_and_after_a_move) {
  uint64_t random = 16;
  for (int sample = 0; sample < 200; sample++) {
    Game game = random_game(9, 9, 5, 1 + sample % 40, &random);
    Game empty = game_of(9, 9, 5, "");
    int cell = random_move(&game, &random);
    position_load(&position, &empty);
    for (int i = 0; i < game.move_count; i++)
      position_play(&position, spot_of(&position, game.moves[i] % 9 * 9 + game.moves[i] / 9));
    MoveFeatures found = {0};
    int total = move_features_weigh(&position, spot_of(&position, cell % 9 * 9 + cell / 9),
                                    NETWORK_WEIGHTS.move_feature, &found);
    position_load(&position, &game);
    assert_int_equal(move_features_weigh(&position, spot_of(&position, cell),
                                         NETWORK_WEIGHTS.move_feature, NULL),
                     total);
    for (int i = 0; i < found.count; i++)
      total -= NETWORK_WEIGHTS.move_feature[found.all[i]];
    assert_int_equal(total, 0);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(threats_by_name),
      cmocka_unit_test(move_features_see_a_line_that_crosses),
      cmocka_unit_test(move_features_are_the_same_in_a_mirror_and_after_a_move),
      cmocka_unit_test(incremental_updates_agree_with_a_fresh_load),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
