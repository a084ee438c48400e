#include "support.h"

#include "network/network.h"
#include "search/plain.h"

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

// Plays a whole game forward and back, and compares each step with a fresh look at the board.
static void check_game(Game game) {
  static Evaluation evaluations[MAX_CELLS + 1];
  static PlainSums sums[MAX_CELLS + 1];
  static int fives[MAX_CELLS + 1];
  Game start = game_of(game.rows, game.columns, game.run, "");
  position_load(&position, &start);
  network_prepare(&network);
  uint64_t hash = position.hash;
  network_evaluate(&network, &position, evaluations);
  sums[0] = plain_sums(&position);
  for (int move = 1; move < game.move_count; move++) {
    position_play(&position, spot_of(&position, game.moves[move - 1]));
    network_update(&network, &position, &evaluations[move - 1], &evaluations[move]);
    sums[move] = plain_update(&position, sums[move - 1]);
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
    network_evaluate(&network, &position, &fresh);
    assert_int_equal(plain_sums(&position).lead[0],
                     sums[game.move_count].lead[game.move_count % 2]);
    assert_int_equal(fresh.score, evaluations[game.move_count].score);
    assert_int_equal(fives[game.move_count], count_wins(&game, game_turn(&game)));
  }
}

TEST(updates_agree_with_a_fresh_look) {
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

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(threats_by_name),
      cmocka_unit_test(updates_agree_with_a_fresh_look),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
