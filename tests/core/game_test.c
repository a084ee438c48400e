#include "support.h"

#include <limits.h>

static void count_games(Game *game, int *counts) {
  counts[game_check(game)]++;
  for (int cell = 0; cell < 9; cell++) {
    if (game_play(game, cell) != ACCEPTED) continue;
    count_games(game, counts);
    assert_int_equal(game_undo(game), ACCEPTED);
  }
}

static void agrees_with_a_scan(const Game *game) {
  bool winning[MAX_CELLS] = {false};
  Result result = scan(game, winning);
  assert_int_equal(game_check(game), result);
  for (int cell = 0; result != IN_PLAY && cell < game_cell_count(game); cell++)
    assert_int_equal(game_wins_with(game, cell), winning[cell]);
}

static int winning_cells(const Game *game) {
  int count = 0;
  for (int cell = 0; cell < game_cell_count(game); cell++)
    count += game_wins_with(game, cell);
  return count;
}

TEST(every_3x3_game) {
  for (Mark first = X; first <= O; first++) {
    Game game;
    game_new(&game, 3, 3, 3, first);
    int counts[4] = {0};
    count_games(&game, counts);
    assert_int_equal(counts[X_WON] + counts[O_WON] + counts[DRAW], 255168);
    assert_int_equal(counts[win_for(first)], 131184);
    assert_int_equal(counts[win_for(opponent_of(first))], 77904);
    assert_int_equal(counts[DRAW], 46080);
    assert_int_equal(each_position(first, agrees_with_a_scan), 5478);
  }
}

TEST(random_games_on_any_board) {
  uint64_t random = 1;
  for (int played = 0; played < 400;) {
    Game game;
    int rows = 3 + random_below(&random, 18);
    int columns = 3 + random_below(&random, 18);
    if (game_new(&game, rows, columns, 3 + random_below(&random, 6), X + played % 2)) continue;
    for (played++; game_check(&game) == IN_PLAY; agrees_with_a_scan(&game))
      game_play(&game, random_move(&game, &random));
  }
}

TEST(the_ninth_move_can_win_or_draw) {
  Game game = game_of(3, 3, 3, "a0 a1 a2 b0 b1 b2 c1 c0");
  assert_int_equal(game_check(&game), IN_PLAY);
  game_move(&game, 2, 2);
  assert_int_equal(game_check(&game), X_WON);
  game = game_of(3, 3, 3, "a0 a1 a2 b1 b0 b2 c1 c0 c2");
  assert_int_equal(game_check(&game), DRAW);
  assert_int_equal(game_turn(&game), EMPTY);
}

TEST(double_and_overlong_lines_show_whole) {
  Game game = game_of(3, 3, 3, "a0 a1 a2 b0 c0 b2 c2 c1 b1");
  assert_int_equal(winning_cells(&game), 5);
  game = game_of(10, 10, 5, "a0 j0 a1 j2 a2 j4 a4 j6 a5 j8 a3");
  assert_int_equal(winning_cells(&game), 6);
}

TEST(no_line_wraps_round_an_edge) {
  Game wide = game_of(4, 7, 4, "a5 d0 a6 d2 b0 d4 b1");
  Game tall = game_of(7, 4, 4, "a2 g0 a3 g2 b0 e0 b1");
  assert_int_equal(game_check(&wide), IN_PLAY);
  assert_int_equal(game_check(&tall), IN_PLAY);
}

TEST(a_refusal_changes_nothing) {
  Game game = game_of(3, 3, 3, "b1");
  Game before = game;
  assert_int_equal(game_move(&game, 1, 1), TAKEN);
  assert_int_equal(game_move(&game, 3, 0), OFF_BOARD);
  assert_int_equal(game_move(&game, INT_MIN, INT_MAX), OFF_BOARD);
  assert_int_equal(game_play(&game, -1), OFF_BOARD);
  assert_int_equal(game_new(&game, 2, 3, 3, X), BAD_SIZE);
  assert_int_equal(game_new(&game, 3, 21, 3, X), BAD_SIZE);
  assert_int_equal(game_new(&game, 3, 4, 5, X), BAD_RUN);
  assert_int_equal(game_new(&game, 20, 20, 9, X), BAD_RUN);
  assert_int_equal(game_new(&game, 3, 3, 3, 0), BAD_PLAYER);
  assert_memory_equal(&game, &before, sizeof game);
  before = game = game_of(3, 3, 3, "a0 b0 a1 b1 a2");
  assert_int_equal(game_move(&game, 2, 2), GAME_OVER);
  assert_memory_equal(&game, &before, sizeof game);
  game = game_of(3, 3, 3, "");
  assert_int_equal(game_undo(&game), NO_MOVE);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_3x3_game),
      cmocka_unit_test(random_games_on_any_board),
      cmocka_unit_test(the_ninth_move_can_win_or_draw),
      cmocka_unit_test(double_and_overlong_lines_show_whole),
      cmocka_unit_test(no_line_wraps_round_an_edge),
      cmocka_unit_test(a_refusal_changes_nothing),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
