#include "support.h"

#include "referee.h"
#include "sweep.h"

TEST(the_referee_agrees_with_minimax) {
  uint64_t random = 3;
  for (int sample = 0; sample < 200; sample++) {
    Game game = random_game(3 + sample % 2, 4, 3, 2 + 3 * (sample % 2) + sample % 3, &random);
    int value = minimax(&game);
    for (Mark player = X; player <= O; player++) {
      int own = player == game_turn(&game) ? value : -value;
      for (int moves = 1; moves <= 5; moves++) {
        bool wins = own > 0 && (101 - own) / 2 <= moves;
        assert_int_equal(referee_rule(&game, player, moves, INT32_MAX), wins ? CONFIRMED : REFUTED);
      }
    }
  }
}

TEST(expert_keeps_its_promises_on_a_sample_of_boards) {
  Tally tallies[PROMISES] = {{0}};
  // Runs over five make long, drawn games, so they get fewer nodes.
  for (uint64_t seed = 0; seed < 18; seed++)
    sweep_board(seed, seed % 6 < 3 ? 40000 : 4000, tallies);
  for (Promise promise = 0; promise < PROMISES; promise++) {
    assert_true(tallies[promise].tried >= 4);
    assert_int_equal(tallies[promise].broken, 0);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_referee_agrees_with_minimax),
      cmocka_unit_test(expert_keeps_its_promises_on_a_sample_of_boards),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
