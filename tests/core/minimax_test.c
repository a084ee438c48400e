#include "support.h"

#include "games/classic/set_up.h"
#include "lesson/lesson.h"
#include "minimax.h"
#include "player.h"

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

typedef struct {
  int visited, skipped;
} Shown;

// Adds up the tiles of the pruned tree, at and below this position.
static Shown count_tiles(const Game *game, int root) {
  TreeLevel level = lesson_level(game, root, true);
  Shown shown = {1, 0};
  for (const Branch *branch = level.branches; branch < level.branches + level.count; branch++) {
    Game next = after(game, branch->cell);
    assert_int_equal(branch->value, sign_for_x(&next));
    Shown below = branch->finding == SKIPPED ? (Shown){0, 1} : count_tiles(&next, root);
    assert_int_equal(branch->visited, below.visited);
    if (branch->finding != SKIPPED) assert_int_equal(branch->skipped, below.skipped);
    shown = (Shown){shown.visited + below.visited, shown.skipped + below.skipped};
  }
  return shown;
}

TEST(the_tree_shows_what_alpha_beta_does) {
  const char *const openings[] = {"a0 b1 c2", "a1 b1 b0 c0", "a0 a1 b0 b2 c1 c2"};
  for (int i = 0; i < 3; i++) {
    Game game = game_of(3, 3, 3, openings[i]);
    Tally tally = {0};
    minimax_alpha_beta(&game, -2, 2, &tally);
    Shown shown = count_tiles(&game, game.move_count);
    assert_int_equal(shown.visited, tally.visited);
    assert_int_equal(shown.skipped, tally_skipped(&tally));
    assert_true(shown.skipped > 0);
  }
  Game empty = game_of(3, 3, 3, "");
  TreeLevel level = lesson_level(&empty, 0, false);
  assert_int_equal(level.by_minimax, 549946);
  assert_int_equal(level.by_alpha_beta, 18297);
}

static bool would_fork(const Game *game, int cell, Mark player) {
  Game next = *game;
  give_turn(&next, player);
  game_play(&next, cell);
  return count_wins(&next, player) >= 2;
}

static void assert_true_of_the_board(const Game *game, Candidate notion) {
  Mark mover = game_turn(game);
  if (notion.motive == MAKES_A_WIN) assert_true(would_win(game, notion.cell, mover));
  if (notion.motive == STOPS_A_WIN) assert_true(would_win(game, notion.cell, opponent_of(mover)));
  if (notion.motive == MAKES_A_FORK) assert_true(would_fork(game, notion.cell, mover));
  if (notion.motive == STOPS_A_FORK) assert_true(would_fork(game, notion.cell, opponent_of(mover)));
  Game next = notion.motive == STARTS_A_WIN ? after(game, notion.cell) : *game;
  if (notion.motive == STARTS_A_WIN) assert_int_equal(minimax_result(&next), win_for(mover));
}

static void explains_truthfully(const Game *game) {
  if (game_check(game) != IN_PLAY) return;
  unsigned seed = (unsigned)game->moves[0];
  for (int step = EASY_STEP; step <= HARD_STEP; step += 5) {
    Decision look = lesson_explain(game, step, seed);
    assert_int_equal(look.taken.cell, player_move_at(game, step, seed));
    assert_true_of_the_board(game, look.taken);
    assert_true_of_the_board(game, look.overlooked);
    bool missed_a_win =
        count_wins(game, game_turn(game)) > 0 && !would_win(game, look.taken.cell, game_turn(game));
    assert_int_equal(look.overlooked.motive == MAKES_A_WIN, missed_a_win);
  }
}

TEST(a_weak_level_gives_true_reasons_for_every_3x3_move) {
  each_position(X, explains_truthfully);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_3x3_position),
      cmocka_unit_test(the_tree_shows_what_alpha_beta_does),
      cmocka_unit_test(a_weak_level_gives_true_reasons_for_every_3x3_move),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
