#include "support.h"

#include "coach/coach.h"
#include "games/classic/tables.h"
#include "mnk/distance.h"
#include "mnk/prover.h"
#include "player.h"

#include <stdlib.h>

static bool forks(const Game *game, int cell, Mark player) {
  if (!game_is_empty(game, cell)) return false;
  Game trial = *game;
  trial.board[cell / game->columns][cell % game->columns] = player;
  return count_wins(&trial, player) > 1;
}

static int count_forks(const Game *game, Mark player) {
  int count = 0;
  for (int cell = 0; cell < game_cell_count(game); cell++)
    count += forks(game, cell, player);
  return count;
}

static int reasons_seen[REASONS];

// The mover can force a win in two: by the rules alone.
static bool allows_fork(const Game *game, int cell) {
  Game next = after(game, cell);
  Mark other = game_turn(&next);
  for (int fork = 0; other != EMPTY && fork < game_cell_count(game); fork++) {
    if (!forks(&next, fork, other)) continue;
    Game forked = after(&next, fork);
    if (count_wins(&forked, opponent_of(other)) == 0) return true;
  }
  return false;
}

// The cells of every line that a player could complete at once.
static void light_threats(const Game *game, Mark player, bool *lit) {
  for (int cell = 0; cell < game_cell_count(game); cell++) {
    Game trial = *game;
    trial.board[cell / game->columns][cell % game->columns] = player;
    if (would_win(game, cell, player)) scan(&trial, lit);
  }
}

// What the rules alone can say of a hint, on a board of any size.
static void check_plain_reason(const Game *game, const Hint *hint) {
  Mark mover = game_turn(game);
  Mark other = opponent_of(mover);
  Game next = after(game, hint->cell);
  bool lit[MAX_CELLS] = {false};
  int dangers = 0;
  reasons_seen[hint->reason]++;
  assert_int_equal(hint->reason == WINS_NOW, count_wins(game, mover) > 0);
  assert_int_equal(hint->reason == TWO_THREATS,
                   !count_wins(game, mover) && count_wins(game, other) > 1);
  switch (hint->reason) {
  case WINS_NOW:
    assert_int_equal(scan(&next, lit), win_for(mover));
    break;
  case FORKS:
    assert_true(count_wins(&next, mover) > 1 && count_wins(&next, other) == 0);
    light_threats(&next, mover, lit);
    break;
  case STOPS_FORK:
    assert_true(count_forks(game, other) > 0 && count_forks(&next, other) == 0);
    return;
  case AVOIDS_FORK:
  case AVOIDS_CORNER:
    for (int cell = 0; cell < game_cell_count(game); cell++) {
      if (!game_is_empty(game, cell)) continue;
      int last = game_cell_count(game) - 1;
      bool is_corner = cell == 0 || cell == game->columns - 1 || cell == last - game->columns + 1 ||
                       cell == last;
      lit[cell] = allows_fork(game, cell);
      dangers += lit[cell];
      if (hint->reason == AVOIDS_CORNER) assert_int_equal(lit[cell], is_corner);
    }
    assert_true(dangers > 0 && !lit[hint->cell]);
    break;
  default:
    if (hint->reason == BLOCKS) assert_true(would_win(game, hint->cell, other));
    light_threats(game, other, lit);
  }
  assert_memory_equal(hint->concerned, lit, sizeof lit);
}

static void check_hint(const Game *game) {
  Hint hint;
  coach_hint(AS_STATE(game), NULL, &hint);
  assert_int_equal(hint.reason == NO_REASON, game_check(game) != IN_PLAY);
  if (hint.reason == NO_REASON) return;
  check_plain_reason(game, &hint);

  int value = minimax(game);
  Game next = after(game, hint.cell);
  assert_int_equal(minimax_result(&next), minimax_result(game));
  assert_int_equal(hint.value, DRAWN + (value > 0) - (value < 0));
  assert_int_equal(hint.length.moves, value ? (101 - abs(value)) / 2 : 0);
  if (value > 0) assert_int_equal(-minimax(&next), value + 1);
  // Never hopeful in a lost game, and never silent about a win.
  if (value < 0)
    assert_true(hint.reason == BLOCKS || hint.reason == STOPS_FORK || hint.reason >= TWO_THREATS);
  if (hint.reason >= TWO_THREATS) assert_true(value < 0);
  // However lost the game, a line that can be blocked is blocked.
  if (hint.reason != WINS_NOW && count_wins(game, opponent_of(game_turn(game))))
    assert_true(would_win(game, hint.cell, opponent_of(game_turn(game))));
  assert_int_equal(hint.reason <= FORCES_WIN, value > 0);
}

TEST(every_3x3_hint_is_true) {
  each_position(X, check_hint);
  for (Reason reason = WINS_NOW; reason < REASONS; reason++)
    assert_int_equal(reasons_seen[reason] > 0, reason != LOOKS_BEST && reason <= BEST_TRY);
}

TEST(hints_are_true_on_other_small_boards) {
  static const int BOARDS[][4] = {
      {3, 4, 3, 2}, {4, 4, 3, 5}, {4, 4, 4, 6}, {5, 5, 4, 14}, {3, 7, 4, 10}};
  uint64_t random = 13;
  for (int sample = 0; sample < 150; sample++) {
    const int *board = BOARDS[sample % 5];
    Game game = random_game(board[0], board[1], board[2], board[3] + sample % 3, &random);
    check_hint(&game);
  }
}

// Here the exact search, which the coach does not ask on such boards, is the judge of a distance.
TEST(hints_are_true_on_big_boards) {
  uint64_t random = 14;
  int confirmed = 0;
  for (int sample = 0; sample < 8; sample++) {
    Game game = game_of(7, 8, 4 + sample % 2, "");
    for (; game_check(&game) == IN_PLAY; game_play(&game, lopsided_move(&game, &random))) {
      if (!count_forks(&game, X) && !count_forks(&game, O)) continue; // quiet ones take too long
      Hint hint;
      coach_hint(AS_STATE(&game), NULL, &hint);
      check_plain_reason(&game, &hint);
      LiveLines lines;
      if (!hint.length.moves || !live_lines_load(&lines, &game)) continue;
      Mark winner = hint.value == WIN ? lines.mover : opponent_of(lines.mover);
      Answer wins = exact_can_win(&mnk_tables()->proofs, &lines, winner, hint.length.moves,
                                  &(Budget){.limit = 20000}, &(int){0});
      assert_int_not_equal(wins, NO);
      confirmed += wins == YES;
    }
  }
  assert_true(confirmed > 20);
}

// A proof's length is the "at most" of a win too long to count, so it must never be too short.
TEST(a_win_takes_no_longer_than_its_proof_says) {
  uint64_t random = 15;
  int confirmed = 0;
  for (int sample = 0; sample < 40; sample++) {
    Game game = game_of(10, 10, 5, "");
    for (; game_check(&game) == IN_PLAY; game_play(&game, lopsided_move(&game, &random))) {
      Verdict verdict = prover_verdict(mnk_tables(), &game, &(Budget){.limit = 1000});
      if (!verdict.moves) continue;
      Mark winner = verdict.value == WIN ? game_turn(&game) : opponent_of(game_turn(&game));
      Answer wins =
          distance_is_within(mnk_tables(), &game, winner, verdict.moves, &(Budget){.limit = 5000});
      assert_int_not_equal(wins, NO);
      confirmed += wins == YES && verdict.moves > 3;
    }
  }
  assert_true(confirmed > 50);
}

TEST(the_coach_goes_by_what_a_review_has_proven) {
  Game game = game_of(15, 15, 5, "h7 g7 h8");
  Hint hint;
  coach_hint(AS_STATE(&game), NULL, &hint);
  int blamed = hint.cell;
  Proven proven = {UNPROVEN, NO_CELL};
  proven.loses[blamed] = true;
  coach_hint(AS_STATE(&game), &proven, &hint);
  assert_int_not_equal(hint.cell, blamed);
}

TEST(known_hints) {
  Hint hint;
  Game game = game_of(15, 15, 5, "h7 g7 h8 g8 h6 a0 h9");
  coach_hint(AS_STATE(&game), NULL, &hint);
  assert_int_equal(hint.reason, TWO_THREATS);
  assert_true(hint.concerned[cell_named(&game, "h5")] && hint.concerned[cell_named(&game, "h10")]);
  game = game_of(3, 3, 3, "a0 b1 c2");
  coach_hint(AS_STATE(&game), NULL, &hint);
  assert_int_equal(hint.reason, AVOIDS_CORNER);
  game = game_of(15, 15, 5, "h7 g7 h8");
  coach_hint(AS_STATE(&game), NULL, &hint);
  assert_int_equal(hint.reason, LOOKS_BEST);
  game = game_of(15, 15, 5, "h5 a0 h6 a2 f7 a4 g7 o6");
  coach_hint(AS_STATE(&game), NULL, &hint);
  assert_int_equal(hint.reason, FORCES_WIN);
}

static void check_worths(const Game *game) {
  Worth worths[MAX_CELLS];
  coach_rate(AS_STATE(game), worths);
  for (int cell = 0; cell < 9; cell++) {
    Game next = *game;
    if (game_play(&next, cell) != ACCEPTED) {
      assert_int_equal(worths[cell].value, UNPROVEN);
      continue;
    }
    int value = -minimax(&next);
    assert_int_equal(worths[cell].value, DRAWN + (value > 0) - (value < 0));
    assert_int_equal(worths[cell].marks, value ? (102 - abs(value)) / 2 : 0);
  }
}

TEST(every_3x3_move_value) {
  each_position(X, check_worths);
}

TEST(following_the_hints_wins_four_in_a_row_from_the_centre) {
  Game game = game_of(15, 15, 4, "");
  while (game_check(&game) == IN_PLAY) {
    Hint hint = {0};
    if (game_turn(&game) == X) coach_hint(AS_STATE(&game), NULL, &hint);
    game = after(&game, game_turn(&game) == X ? hint.cell : player_move(&game, EXPERT, 0));
  }
  assert_true(abs(game.moves[0] / 15 - 7) <= 1 && abs(game.moves[0] % 15 - 7) <= 1);
  assert_int_equal(game_check(&game), X_WON);
  assert_in_range(game.move_count, 7, 11);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_3x3_hint_is_true),
      cmocka_unit_test(hints_are_true_on_other_small_boards),
      cmocka_unit_test(hints_are_true_on_big_boards),
      cmocka_unit_test(a_win_takes_no_longer_than_its_proof_says),
      cmocka_unit_test(the_coach_goes_by_what_a_review_has_proven),
      cmocka_unit_test(known_hints),
      cmocka_unit_test(every_3x3_move_value),
      cmocka_unit_test(following_the_hints_wins_four_in_a_row_from_the_centre),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
