#include "support.h"

#include "lesson/lesson.h"
#include "minimax.h"

static int sign_for_x(const Game *game) {
  Result result = minimax_result(game);
  return (result == X_WON) - (result == O_WON);
}

static void agrees_with_the_oracle(const Game *game) {
  Game copy = *game;
  Tally plain = {0};
  Tally pruned = {0};
  assert_int_equal(minimax_value(&copy, &plain), sign_for_x(game));
  assert_int_equal(minimax_alpha_beta(&copy, -2, 2, &pruned), sign_for_x(game));
  assert_in_range(pruned.visited, 1, plain.visited);
  assert_memory_equal(copy.board, game->board, sizeof copy.board);
}

TEST(every_3x3_position) {
  each_position(X, agrees_with_the_oracle);
}

// The number of positions that the tree shows as tried, at and below this one.
static int count_tried(const Game *game, int root) {
  Branches branches = {0};
  lesson_branches(game, root, &branches);
  assert_int_equal(branches.value, sign_for_x(game));
  int count = 1;
  for (int cell = 0; cell < game_cell_count(game); cell++) {
    if (!branches.was_tried[cell]) continue;
    Game next = after(game, cell);
    assert_int_equal(branches.values[cell], sign_for_x(&next));
    count += count_tried(&next, root);
  }
  return count;
}

TEST(the_tree_shows_what_was_counted) {
  Game game = game_of(3, 3, 3, "");
  Branches branches = {0};
  lesson_branches(&game, 0, &branches);
  assert_int_equal(branches.by_minimax, 549946);
  assert_int_equal(branches.by_alpha_beta, 18297);

  game = game_of(3, 3, 3, "a0 b1 c2");
  lesson_branches(&game, 3, &branches);
  assert_int_equal(count_tried(&game, 3), branches.by_alpha_beta);
  assert_true(branches.by_alpha_beta < branches.by_minimax);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_3x3_position),
      cmocka_unit_test(the_tree_shows_what_was_counted),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
