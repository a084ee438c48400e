// Exactly five, against searches that know only the rules.
#include "support.h"

#include "games/classic/tables.h"
#include "games/engine.h"
#include "mnk/distance.h"
#include "mnk/prover.h"
#include "notation.h"

static State exact_game(int rows, int columns, const char *moves) {
  State made;
  assert_int_equal(state_new(&made, EXACTLY_FIVE, rows, columns, 5, X), ACCEPTED);
  for (int cell = NO_CELL; notation_take_cell(&made.game, &moves, &cell) == ACCEPTED;)
    assert_int_equal(state_play(&made, cell), ACCEPTED);
  return made;
}

// Each player keeps to their own side, and nobody takes a win, so sixes and spoilt fours abound.
static Game crowded_game(int rows, int columns, int empty, uint64_t *random) {
  Game game = exact_game(rows, columns, "").game;
  for (int tries = 0; game.move_count < rows * columns - empty; tries++) {
    game_play(&game, lopsided_move(&game, random));
    if (game_check(&game) != IN_PLAY) game_undo(&game);
    if (tries % 500 == 499) game = exact_game(rows, columns, "").game;
  }
  return game;
}

// A position in which nobody can win at once.
static Game quiet_game(int rows, int columns, int empty, uint64_t *random) {
  for (;;) {
    Game game = crowded_game(rows, columns, empty, random);
    if (count_wins(&game, game_turn(&game)) == 0) return game;
  }
}

static Value naive_value(Game *game) {
  if (game_check(game) != IN_PLAY) return game_check(game) == DRAW ? DRAWN : LOSS;
  Value best = LOSS;
  for (int cell = 0; cell < game_cell_count(game) && best != WIN; cell++) {
    if (!game_is_empty(game, cell)) continue;
    game_play(game, cell);
    Value value = WIN + LOSS - naive_value(game);
    game_undo(game);
    if (value > best) best = value;
  }
  return best;
}

TEST(six_do_not_win_and_five_do) {
  State game = exact_game(15, 15, "a0 c0 a1 c2 a2 c4 a4 c6 a5 c8 a3");
  assert_int_equal(state_check(&game), IN_PLAY);
  assert_int_equal(state_undo(&game), ACCEPTED);
  assert_int_equal(state_move(&game, 0, 3), ACCEPTED);
  assert_int_equal(state_check(&game), IN_PLAY);
  game = exact_game(15, 15, "a0 c0 a1 c2 a2 c4 a4 c6 a3");
  assert_int_equal(state_check(&game), X_WON);
  assert_int_equal(state_new(&game, EXACTLY_FIVE, 4, 4, 5, X), BAD_RUN);
  assert_int_equal(state_new(&game, EXACTLY_FIVE, 9, 9, 4, X), BAD_RUN);
}

TEST(the_rules_and_the_patterns_agree_with_a_scan) {
  uint64_t random = 1;
  for (int sample = 0; sample < 60; sample++) {
    Game game = crowded_game(8, 9, 40, &random);
    Position *position = load_position(mnk_tables(), &game);
    while (game_check(&game) == IN_PLAY) {
      for (int side = 0; side < 2; side++) {
        Mark player = side == position->side ? game_turn(&game) : opponent_of(game_turn(&game));
        assert_int_equal(position->count[side][MAKES_FIVE], count_wins(&game, player));
      }
      int cell = lopsided_move(&game, &random);
      game_play(&game, cell);
      assert_int_equal(game_check(&game), scan(&game, NULL));
      if (game_check(&game) == IN_PLAY) position_play(position, spot_of(position, cell));
    }
  }
}

TEST(a_four_that_can_only_become_six_is_no_threat) {
  State game = exact_game(15, 15, "h3 h8 h5 a0 h6 a14 h2 o0 h7");
  assert_int_equal(load_position(mnk_tables(), &game.game)->count[1][MAKES_FIVE], 0);
  game.game.is_exact = false;
  assert_int_equal(load_position(mnk_tables(), &game.game)->count[1][MAKES_FIVE], 1);
}

TEST(every_proof_agrees_with_a_naive_search) {
  uint64_t random = 2;
  int differences = 0;
  for (int sample = 0; sample < 1500; sample++) {
    Game game = quiet_game(4 + sample % 3, 7, 2 + sample % 7, &random);
    Value value = naive_value(&game);
    Verdict verdict = prover_verdict(mnk_tables(), &game, &(Budget){.limit = INT_MAX});
    assert_int_equal(verdict.value, value);
    Game next =
        after(&game, CLASSIC_ENGINE.expert(AS_STATE(&game), 0, &(Budget){.limit = 100000}).cell);
    assert_int_equal(WIN + LOSS - naive_value(&next), value);
    verdict = CLASSIC_ENGINE.search(AS_STATE(&game), NULL, 0, &(Budget){.limit = 2000});
    assert_true(verdict.value == UNPROVEN || verdict.value == value);

    Game loose = game;
    loose.is_exact = false;
    differences += scan(&loose, NULL) == IN_PLAY && naive_value(&loose) != value;
  }
  assert_true(differences >= 20); // or the positions would not test the rule
}

TEST(an_extra_mark_can_hurt) {
  uint64_t random = 3;
  int found = 0;
  for (int sample = 0; sample < 20000 && found < 10; sample++) {
    Game game = quiet_game(5, 8, 6, &random);
    Game gifted = after(&game, random_move(&game, &random));
    gifted.first = opponent_of(gifted.first); // so the same player moves again
    if (naive_value(&gifted) >= naive_value(&game)) continue;
    found++;
    for (int i = 0; i < 2; i++) {
      Game *each = i ? &gifted : &game;
      Verdict verdict = prover_verdict(mnk_tables(), each, &(Budget){.limit = INT_MAX});
      assert_int_equal(verdict.value, naive_value(each));
    }
  }
  assert_int_equal(found, 10);
}

TEST(short_wins_on_an_open_board_agree_with_brute_force) {
  uint64_t random = 4;
  int wins = 0;
  for (int sample = 0; sample < 40; sample++) {
    Game game = quiet_game(7, 8, 30 + sample % 8, &random);
    Distance win =
        distance_within(mnk_tables(), &game, game_turn(&game), 3, &(Budget){.limit = 1000000});
    assert_int_equal(win.moves > 0, brute_attack(&game, 3));
    if (win.moves > 0) assert_true(brute_attack(&game, win.moves));
    if (win.is_shortest && win.moves > 1) assert_false(brute_attack(&game, win.moves - 1));
    wins += win.moves > 0;
  }
  assert_true(wins >= 5);
}

TEST(the_small_boards_are_solved_from_the_start) {
  for (int rows = 3; rows <= 5; rows++) {
    State game = exact_game(rows, SMALL_BOARD / rows, "");
    assert_int_equal(engine_solve(&game, &(Budget){.limit = 100000}), DRAW);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(six_do_not_win_and_five_do),
      cmocka_unit_test(the_rules_and_the_patterns_agree_with_a_scan),
      cmocka_unit_test(a_four_that_can_only_become_six_is_no_threat),
      cmocka_unit_test(every_proof_agrees_with_a_naive_search),
      cmocka_unit_test(an_extra_mark_can_hurt),
      cmocka_unit_test(short_wins_on_an_open_board_agree_with_brute_force),
      cmocka_unit_test(the_small_boards_are_solved_from_the_start),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
