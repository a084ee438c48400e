#include "support.h"

#include "player.h"
#include "solver.h"

#include <limits.h>
#include <stdlib.h>

static void expert_plays_like_minimax(const Game *game) {
  if (game_check(game) != IN_PLAY) return;
  Game next = after(game, player_move(game, EXPERT, (unsigned)game->moves[0]));
  int value = minimax(game);
  // One ply nearer the end: the quickest win, the slowest loss, or still a draw.
  assert_int_equal(-minimax(&next), value + (value > 0) - (value < 0));
}

TEST(expert_is_perfect_in_every_3x3_position) {
  each_position(X, expert_plays_like_minimax);
  each_position(O, expert_plays_like_minimax);
}

TEST(expert_keeps_the_value_on_small_boards) {
  static const int BOARDS[][3] = {{3, 4, 3}, {4, 4, 3}, {4, 4, 4}, {5, 5, 4},
                                  {4, 6, 4}, {3, 8, 4}, {5, 5, 5}};
  uint64_t random = 4;
  for (int sample = 0; sample < 140; sample++) {
    const int *board = BOARDS[sample % 7];
    Game game = random_game(board[0], board[1], board[2], 2 + sample % 6, &random);
    Game next = after(&game, player_move(&game, EXPERT, sample));
    Budget budget = {.limit = INT_MAX};
    assert_int_equal(solver_solve(&next, &budget), solver_solve(&game, &budget));
  }
}

// The chance that a level ends with this result, averaged over every reply of a random player.
static double chance_of(Result wanted, const Game *game, Level level, Mark side, unsigned seed) {
  if (game_check(game) != IN_PLAY) return game_check(game) == wanted;
  int chosen = game_turn(game) == side ? player_move(game, level, seed) : NO_CELL;
  double total = 0;
  int count = 0;
  for (int cell = 0; cell < 9; cell++) {
    if (chosen == NO_CELL ? !game_is_empty(game, cell) : cell != chosen) continue;
    Game next = after(game, cell);
    total += chance_of(wanted, &next, level, side, seed);
    count++;
  }
  return total / count;
}

TEST(expert_traps_a_random_player_and_never_loses) {
  Game game = game_of(3, 3, 3, "");
  double first = 0;
  double second = 0;
  for (unsigned seed = 0; seed < 20; seed++) {
    first += chance_of(X_WON, &game, EXPERT, X, seed) / 20;
    second += chance_of(O_WON, &game, EXPERT, O, seed) / 20;
    assert_true(chance_of(O_WON, &game, EXPERT, X, seed) == 0);
    assert_true(chance_of(X_WON, &game, EXPERT, O, seed) == 0);
  }
  print_message("Expert beats a random player in %.1f%% going first, %.1f%% going second\n",
                100 * first, 100 * second);
  assert_true(first >= 0.98 && second >= 0.90);
}

TEST(known_positions) {
  int forks_that_beat_hard = 0;
  for (unsigned seed = 0; seed < 20; seed++) {
    Game game = game_of(3, 3, 3, "c2 b1 c1 c0 a1");
    assert_int_equal(player_move(&game, EXPERT, seed), cell_named(&game, "a2"));
    game = game_of(3, 3, 3, "a0 b1 c2");
    assert_int_equal(player_move(&game, EXPERT, seed) % 2, 1); // an edge
    game = after(&game, player_move(&game, HARD, seed));
    forks_that_beat_hard += minimax_result(&game) == X_WON;
    game = game_of(3, 3, 3, "a0 a1 b1");
    assert_int_equal(player_move(&game, EXPERT, seed), cell_named(&game, "c2")); // lost, yet blocks
  }
  assert_true(forks_that_beat_hard >= 15);
}

// With Expert on both sides.
static int own_moves_to_win(Game game, unsigned seed) {
  Mark winner = game_turn(&game);
  int moves = 0;
  for (; game_check(&game) == IN_PLAY; game = after(&game, player_move(&game, EXPERT, seed)))
    moves += game_turn(&game) == winner;
  assert_int_equal(game_check(&game), win_for(winner));
  return moves;
}

TEST(expert_takes_the_shortest_win) {
  const char *moves = "e4 g4 f5 g6 g5 g7 g10 h4 h6 h5 h7 h8 i6 i7 i9 i8 j8 k8";
  assert_int_equal(own_moves_to_win(game_of(15, 15, 5, moves), 1), 4);
  assert_int_equal(own_moves_to_win(game_of(5, 5, 4, "a2 e2"), 0), 7);
}

TEST(expert_is_at_home_with_four_in_a_row) {
  assert_int_equal(own_moves_to_win(game_of(19, 19, 4, "h9 f7"), 5), 4);
  assert_int_equal(own_moves_to_win(game_of(20, 20, 4, "j9 h7"), 7), 4);
  assert_in_range(own_moves_to_win(game_of(11, 11, 4, ""), 2), 4, 6);
  for (unsigned seed = 0; seed < 3; seed++) {
    Game game = game_of(15 + (int)seed, 15, 4, "h7");
    int reply = player_move(&game, EXPERT, seed);
    assert_true(abs(reply / 15 - 7) <= 2 && abs(reply % 15 - 7) <= 2);
  }
}

// Expert thinks less than on the page, to keep this quick.
static int quick_move(const Game *game, Level level, unsigned seed) {
  Budget budget = {.limit = 2000};
  return level == EXPERT && !is_small(game) ? player_expert_move(game, seed, &budget)
                                            : player_move(game, level, seed);
}

TEST(the_seed_and_the_position_decide_the_move) {
  const Game games[] = {game_of(3, 3, 3, "b1"), game_of(15, 15, 5, "h7")};
  Game one_way = game_of(15, 15, 5, "h7 h8 f6 j9");
  Game another = game_of(15, 15, 5, "f6 j9 h7 h8");
  for (Level level = EASY; level <= EXPERT; level++) {
    for (int i = 0; i < 2; i++) {
      int differing = 0;
      for (unsigned seed = 1; seed < 30; seed++)
        differing += quick_move(&games[i], level, seed) != quick_move(&games[i], level, 0);
      assert_true(differing > 0);
    }
    assert_int_equal(quick_move(&one_way, level, 7), quick_move(&another, level, 7));
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(expert_is_perfect_in_every_3x3_position),
      cmocka_unit_test(expert_keeps_the_value_on_small_boards),
      cmocka_unit_test(expert_traps_a_random_player_and_never_loses),
      cmocka_unit_test(known_positions),
      cmocka_unit_test(expert_takes_the_shortest_win),
      cmocka_unit_test(expert_is_at_home_with_four_in_a_row),
      cmocka_unit_test(the_seed_and_the_position_decide_the_move),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
