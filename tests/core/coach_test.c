#include "support.h"

#include "coach.h"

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

static int reasons_seen[LOOKS_BEST + 1];

static void check_hint(const Game *game) {
  Hint hint;
  coach_hint(engine_default(), game, &hint);
  reasons_seen[hint.reason]++;
  assert_int_equal(hint.reason == NO_REASON, game_check(game) != IN_PLAY);
  if (hint.reason == NO_REASON) return;

  Mark mover = game_turn(game);
  Mark other = opponent_of(mover);
  Game next = after(game, hint.cell);
  Result result = minimax_result(&next);
  assert_int_equal(result, minimax_result(game));
  const bool is_true[LOOKS_BEST + 1] = {
      [WINS_NOW] = would_win(game, hint.cell, mover),
      [BLOCKS] = would_win(game, hint.cell, other),
      [FORKS] = forks(game, hint.cell, mover) && result == win_for(mover),
      [STOPS_FORK] = count_forks(game, other) > 0 && count_forks(&next, other) == 0,
      [FORCES_WIN] = result == win_for(mover),
      [HOLDS_DRAW] = result == DRAW,
      [RESISTS] = result == win_for(other),
  };
  assert_true(is_true[hint.reason]);

  if (hint.reason > BLOCKS) return;
  bool line[MAX_CELLS] = {false};
  next.board[hint.cell / 3][hint.cell % 3] = hint.reason == BLOCKS ? other : mover;
  scan(&next, line);
  assert_memory_equal(hint.concerned, line, sizeof line);
}

TEST(every_3x3_hint_keeps_the_value_for_a_true_reason) {
  each_position(X, check_hint);
  for (Reason reason = WINS_NOW; reason <= RESISTS; reason++)
    assert_true(reasons_seen[reason] > 0);
}

static void check_worths(const Game *game) {
  Worth worths[MAX_CELLS];
  coach_rate(engine_default(), game, worths);
  for (int cell = 0; cell < 9; cell++) {
    Game next = *game;
    if (game_play(&next, cell) != ACCEPTED) {
      assert_int_equal(worths[cell].value, UNPROVEN);
      continue;
    }
    int value = -minimax(&next);
    assert_int_equal(worths[cell].value, DRAWN + (value > 0) - (value < 0));
    assert_int_equal(worths[cell].marks, value ? (102 - abs(value)) / 2 : 0);
    assert_false(worths[cell].is_estimate);
  }
}

TEST(every_3x3_move_value) {
  each_position(X, check_worths);
}

TEST(review_finds_the_first_move_that_changed_the_result) {
  uint64_t random = 7;
  for (int sample = 0; sample < 300; sample++) {
    Game game = game_of(3, sample % 10 ? 3 : 4, 3, "");
    Game before_it = game;
    int first_change = -1;
    while (game_check(&game) == IN_PLAY) {
      Game next = after(&game, random_move(&game, &random));
      if (first_change < 0 && minimax_result(&next) != minimax_result(&game)) {
        first_change = game.move_count;
        before_it = game;
      }
      game = next;
    }
    Note notes[MAX_CELLS];
    coach_review(engine_default(), &game, notes);
    int found = 0;
    while (found < game.move_count && !is_turning_point(notes[found]))
      found++;
    assert_int_equal(found, first_change < 0 ? game.move_count : first_change);
    if (first_change < 0) continue;
    Game better = after(&before_it, notes[found].better);
    assert_int_equal(minimax_result(&better), minimax_result(&before_it));
  }
}

TEST(big_boards_claim_only_what_is_proven) {
  Game game = game_of(15, 15, 5, "c2 c3 d3 e4");
  Hint hint;
  coach_hint(engine_default(), &game, &hint);
  assert_int_equal(hint.reason, LOOKS_BEST);
  Worth worths[MAX_CELLS];
  coach_rate(engine_default(), &game, worths);
  int estimates = 0;
  for (int cell = 0; cell < MAX_CELLS; cell++)
    estimates += worths[cell].is_estimate;
  assert_int_equal(estimates, 3);

  game = game_of(15, 15, 5, "h5 a0 h6 a2 f7 a4 g7 o6");
  coach_hint(engine_default(), &game, &hint);
  assert_int_equal(hint.reason, FORCES_WIN);
}

TEST(following_the_hints_wins_four_in_a_row_from_the_centre) {
  Game game = game_of(15, 15, 4, "");
  while (game_check(&game) == IN_PLAY) {
    Hint hint;
    if (game_turn(&game) == X) coach_hint(engine_default(), &game, &hint);
    game = after(&game, game_turn(&game) == X ? hint.cell : player_move(&game, EXPERT, 0));
  }
  assert_true(abs(game.moves[0] / 15 - 7) <= 1 && abs(game.moves[0] % 15 - 7) <= 1);
  assert_int_equal(game_check(&game), X_WON);
  assert_in_range(game.move_count, 7, 11);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_3x3_hint_keeps_the_value_for_a_true_reason),
      cmocka_unit_test(every_3x3_move_value),
      cmocka_unit_test(review_finds_the_first_move_that_changed_the_result),
      cmocka_unit_test(following_the_hints_wins_four_in_a_row_from_the_centre),
      cmocka_unit_test(big_boards_claim_only_what_is_proven),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
