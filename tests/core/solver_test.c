#include "support.h"

#include "games/classic/tables.h"
#include "solver.h"

#include <limits.h>

static void solves_like_minimax(const Game *game) {
  Budget budget = {.limit = INT_MAX};
  assert_int_equal(solver_solve(game, &budget), minimax_result(game));
}

TEST(every_3x3_position) {
  each_position(X, solves_like_minimax);
  each_position(O, solves_like_minimax);
}

// Rows, columns, run, and the fewest moves with which minimax is still quick.
static const int SAMPLED[][4] = {{3, 4, 3, 1},  {4, 4, 3, 5},  {4, 4, 4, 5}, {5, 5, 4, 14},
                                 {5, 5, 5, 15}, {4, 6, 4, 13}, {3, 7, 4, 10}};

static void each_sample(void (*check)(const Game *game)) {
  uint64_t random = 2;
  for (size_t i = 0; i < sizeof SAMPLED / sizeof *SAMPLED; i++) {
    for (int sample = 0; sample < 60; sample++) {
      Game game = random_game(SAMPLED[i][0], SAMPLED[i][1], SAMPLED[i][2],
                              SAMPLED[i][3] + sample % 4, &random);
      check(&game);
    }
  }
}

TEST(sampled_positions) {
  each_sample(solves_like_minimax);
}

static void is_right_or_silent(const Game *game) {
  for (int nodes = -1; nodes < 40; nodes += 4) {
    Budget budget = {.limit = nodes};
    Result result = solver_solve(game, &budget);
    assert_true(result == IN_PLAY || result == minimax_result(game));
    assert_in_range(budget.spent, 0, nodes < 0 ? 0 : nodes);
  }
}

TEST(a_short_budget_never_gives_a_wrong_answer) {
  each_sample(is_right_or_silent);
}

// Big boards rest on the search's proofs. On these the exact solver always gets to the end.
TEST(the_search_proves_only_what_is_true) {
  uint64_t random = 3;
  int proofs = 0;
  for (int sample = 0; sample < 900; sample++) {
    Game game = random_game(4 + sample % 2, 5, sample % 5 ? 4 : 3, 2 + sample % 9, &random);
    Budget budget = {.limit = 3000};
    int score = search_best(&mnk_tables()->search, &game, (SearchOptions){0}, &budget).score;
    if (score > -WON && score < WON) continue;
    proofs++;
    budget = (Budget){.limit = INT_MAX};
    assert_int_equal(value_of(solver_solve(&game, &budget), game_turn(&game)),
                     score > 0 ? WIN : LOSS);
  }
  assert_true(proofs > 200);
}

// Whether the exact search, which shares no code with the other, can follow a proof. If it ends,
// it must agree.
static bool is_confirmed(const Game *game) {
  LiveLines lines;
  if (!live_lines_load(&lines, game)) return false;
  Budget budget = {.limit = 1000};
  int score = search_best(&mnk_tables()->search, game, (SearchOptions){0}, &budget).score;
  if (!is_proven(score)) return false;
  Mark winner = score > 0 ? game_turn(game) : opponent_of(game_turn(game));
  int cell = NO_CELL;
  budget = (Budget){.limit = 3000};
  if (exact_can_win(&mnk_tables()->proofs, &lines, winner, 2, &budget, &cell) == YES)
    return false; // too easy
  Answer answer = exact_can_win(&mnk_tables()->proofs, &lines, winner, ANY_LENGTH, &budget, &cell);
  assert_int_not_equal(answer, NO);
  return answer == YES;
}

TEST(the_search_proves_only_what_is_true_on_bigger_boards) {
  static const int BOARDS[][3] = {{6, 6, 3},  {7, 7, 4}, {8, 8, 5},
                                  {5, 12, 5}, {9, 9, 6}, {9, 10, 7}};
  uint64_t random = 9;
  for (size_t i = 0; i < sizeof BOARDS / sizeof *BOARDS; i++) {
    int confirmed = 0;
    for (int sample = 0; sample < 1000 && confirmed < 30; sample++) {
      Game game = game_of(BOARDS[i][0], BOARDS[i][1], BOARDS[i][2], "");
      for (; game_check(&game) == IN_PLAY; game_play(&game, lopsided_move(&game, &random)))
        confirmed += is_confirmed(&game);
    }
    assert_true(confirmed >= 30);
  }
}

TEST(published_results) {
  // Rows, columns, run, result, node limit.
  static const int BOARDS[][5] = {
      {3, 3, 3, DRAW, 1000},     {4, 4, 4, DRAW, 1000},     {5, 5, 4, DRAW, 100000},
      {5, 5, 5, DRAW, 1000},     {6, 6, 5, DRAW, 100000},   {7, 7, 5, DRAW, 2000000},
      {8, 4, 4, DRAW, 10000000}, {3, 4, 3, X_WON, 1000},    {4, 4, 3, X_WON, 1000},
      {6, 5, 4, X_WON, 100000},  {20, 20, 3, X_WON, 10000},
  };
  for (size_t i = 0; i < sizeof BOARDS / sizeof *BOARDS; i++) {
    Game game = game_of(BOARDS[i][0], BOARDS[i][1], BOARDS[i][2], "");
    Budget budget = {.limit = BOARDS[i][4]};
    assert_int_equal(solver_solve(&game, &budget), BOARDS[i][3]);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_3x3_position),
      cmocka_unit_test(sampled_positions),
      cmocka_unit_test(a_short_budget_never_gives_a_wrong_answer),
      cmocka_unit_test(the_search_proves_only_what_is_true),
      cmocka_unit_test(the_search_proves_only_what_is_true_on_bigger_boards),
      cmocka_unit_test(published_results),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
