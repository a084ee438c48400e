#include "support.h"

#include "games/classic/tables.h"
#include "mnk/distance.h"
#include "solver.h"

#include <stdlib.h>

static Distance distance_of(const Game *game, Mark winner, int nodes) {
  return distance_to_win(mnk_tables(), game, winner, &(Budget){.limit = nodes});
}

static Answer is_within(const Game *game, Mark winner, int moves) {
  return distance_is_within(mnk_tables(), game, winner, moves, &(Budget){.limit = INT_MAX});
}

static void agrees_with_minimax(const Game *game) {
  if (game_check(game) != IN_PLAY) return;
  int value = minimax(game);
  Mark mover = game_turn(game);
  Distance own = distance_of(game, mover, INT_MAX);
  assert_int_equal(own.moves, value > 0 ? (101 - value) / 2 : 0);
  assert_int_equal(distance_of(game, opponent_of(mover), INT_MAX).moves,
                   value < 0 ? (100 + value) / 2 : 0);
  assert_int_equal(own.is_shortest, value > 0);
  int cells[LONGEST_LINE];
  Mark winner = value > 0 ? mover : opponent_of(mover);
  assert_int_equal(distance_line(mnk_tables(), game, winner, INT_MAX, cells),
                   value ? 100 - abs(value) : 0);
}

TEST(every_3x3_position) {
  each_position(X, agrees_with_minimax);
}

TEST(short_wins_agree_with_brute_force) {
  static const int BOARDS[][3] = {{6, 6, 4}, {5, 7, 4}, {3, 11, 3}, {7, 7, 5}};
  uint64_t random = 10;
  int seen[4] = {0};
  for (int sample = 0; sample < 40; sample++) {
    const int *board = BOARDS[sample % 4];
    Game game = random_game(board[0], board[1], board[2], (board[2] - 3) * 7 + sample % 3, &random);
    int moves = 1;
    while (moves <= 3 && !brute_attack(&game, moves)) {
      assert_int_equal(is_within(&game, game_turn(&game), moves), NO);
      moves++;
    }
    if (moves <= 3) assert_int_equal(distance_of(&game, game_turn(&game), 100000).moves, moves);
    seen[moves % 4]++;
  }
  for (int moves = 0; moves < 4; moves++)
    assert_true(seen[moves] >= 3);
}

// exact/ shares no code with the mate search, and tries every reply that is not dominated.
static void compare_searches(const Game *game, Mark winner, int *seen) {
  LiveLines lines;
  if (!live_lines_load(&lines, game) || bit_count(lines.cells) <= SMALL_BOARD) return;
  for (int moves = 1; moves <= 6; moves++) {
    int cell = NO_CELL;
    Answer expected = exact_can_win(&mnk_tables()->proofs, &lines, winner, moves,
                                    &(Budget){.limit = 20000}, &cell);
    Answer answer =
        distance_is_within(mnk_tables(), game, winner, moves, &(Budget){.limit = 20000});
    if (expected == UNKNOWN || answer == UNKNOWN) return;
    assert_int_equal(answer, expected);
    seen[moves] += answer == YES;
    if (answer == YES) return;
  }
}

TEST(longer_wins_agree_with_the_exact_search) {
  static const int BOARDS[][3] = {{6, 6, 4}, {4, 9, 4}, {7, 7, 5}, {8, 8, 5}, {8, 8, 6}};
  uint64_t random = 11;
  int seen[7] = {0};
  for (int sample = 0; sample < 15; sample++) {
    const int *board = BOARDS[sample % 5];
    Game game = game_of(board[0], board[1], board[2], "");
    for (; game_check(&game) == IN_PLAY; game_play(&game, lopsided_move(&game, &random))) {
      if (game.move_count < 2 * game.run - 5) continue;
      compare_searches(&game, X, seen);
      compare_searches(&game, O, seen);
    }
  }
  for (int moves = 1; moves <= 5; moves++)
    assert_true(seen[moves] >= 3);
}

TEST(the_defenders_fours_count) {
  Game game = game_of(15, 15, 5, "h5 a0 h6 a14 f7 o0 g7 o14");
  assert_int_equal(distance_of(&game, X, 100000).moves, 3);
  game = game_of(15, 15, 5, "h5 a0 h6 a1 f7 a2 g7 o14"); // O can make one four, at a3 or a4
  Distance delayed = distance_of(&game, X, 100000);
  assert_int_equal(delayed.moves, 4);
  assert_true(delayed.is_shortest);
  int cells[LONGEST_LINE];
  assert_int_equal(distance_line(mnk_tables(), &game, X, 100000, cells), 7);
  for (int i = 0; i < 7; i++)
    game = after(&game, cells[i]);
  assert_int_equal(game_check(&game), X_WON);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_3x3_position),
      cmocka_unit_test(short_wins_agree_with_brute_force),
      cmocka_unit_test(longer_wins_agree_with_the_exact_search),
      cmocka_unit_test(the_defenders_fours_count),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
