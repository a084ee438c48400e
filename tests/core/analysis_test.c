// The analysis board's lines, positions that are set up, and fair openings.
#include "support.h"

#include "coach/analysis.h"
#include "games/classic/set_up.h"
#include "games/engine.h"
#include "games/marks.h"
#include "games/opening.h"

#include <stdlib.h>

static State played_out(State start, const Variation *variation) {
  for (int i = 0; i < variation->count; i++)
    assert_int_equal(state_play(&start, variation->cells[i]), ACCEPTED);
  return start;
}

static void check_3x3(const Game *game) {
  if (game_check(game) != IN_PLAY || game->move_count > 4) return;
  Analysis analysis;
  analysis_of(AS_STATE(game), 0, &analysis);
  assert_int_equal(analysis.count, BEST_FEW);
  int best = minimax(game);
  for (int i = 0; i < analysis.count; i++) {
    const Variation *variation = &analysis.variations[i];
    Game next = after(game, variation->cells[0]);
    int value = -minimax(&next);
    assert_int_equal(variation->value, DRAWN + (value > 0) - (value < 0));
    if (value) assert_int_equal(variation->length.moves, (102 - abs(value)) / 2);
    if (i == 0) assert_int_equal(value - (value > 0) + (value < 0), best);
    State end = played_out(*AS_STATE(game), variation);
    assert_int_equal(minimax_result(&end.game), minimax_result(&next));
  }
}

TEST(on_3x3_each_line_is_worth_what_minimax_says) {
  each_position(X, check_3x3);
}

TEST(every_game_gets_three_different_moves_with_legal_lines) {
  static const Settings GAMES[] = {
      {CLASSIC, 15, 15, 5}, {VANISHING, 3, 3, 3}, {ULTIMATE, 9, 9, 3}, {EXACTLY_FIVE, 10, 10, 5}};
  for (size_t i = 0; i < sizeof GAMES / sizeof *GAMES; i++) {
    State game;
    state_new(&game, GAMES[i].variant, GAMES[i].rows, GAMES[i].columns, GAMES[i].run, X);
    for (int move = 0; move < 3; move++) {
      Analysis analysis;
      analysis_of(&game, 2000, &analysis);
      const Variation *lines = analysis.variations;
      assert_int_equal(analysis.count, BEST_FEW);
      for (int line = 0; line < BEST_FEW; line++) {
        assert_int_not_equal(lines[line].cells[0], lines[(line + 1) % BEST_FEW].cells[0]);
        assert_true(played_out(game, &lines[line]).game.move_count > move + 1);
      }
      state_play(&game, lines[0].cells[0]);
    }
  }
}

TEST(a_proof_has_no_score_and_more_nodes_look_deeper) {
  Analysis analysis;
  Game game = game_of(15, 15, 5, "h7 a0 h8 a14 h6 o0");
  analysis_of(AS_STATE(&game), 2000, &analysis);
  Variation best = analysis.variations[0];
  assert_true(best.value == WIN && best.score == 0 && best.length.moves == 2);
  State end = played_out(*AS_STATE(&game), &best);
  assert_int_equal(state_check(&end), X_WON);

  game = game_of(15, 15, 5, "h7 g7 h8");
  analysis_of(AS_STATE(&game), 1000, &analysis);
  int shallow = analysis.depth;
  analysis_of(AS_STATE(&game), 30000, &analysis);
  assert_true(analysis.variations[0].value == UNPROVEN && analysis.depth > shallow);
}

// The analysis relies on this to spend no more on its later lines than the first one's depth needs.
TEST(a_search_ends_at_the_depth_that_it_is_given) {
  static const Settings GAMES[] = {{CLASSIC, 15, 15, 5}, {ULTIMATE, 9, 9, 3}};
  for (size_t i = 0; i < sizeof GAMES / sizeof *GAMES; i++) {
    State game;
    state_new(&game, GAMES[i].variant, GAMES[i].rows, GAMES[i].columns, GAMES[i].run, X);
    assert_int_equal(state_move(&game, 4, 4), ACCEPTED);
    Budget whole = {.limit = 20000};
    Verdict deepest = engine_of(&game)->search(&game, NULL, 0, &whole);
    Budget ample = {.limit = whole.limit};
    Verdict limited = engine_of(&game)->search(&game, NULL, deepest.depth, &ample);
    assert_true(deepest.depth > 0 && budget_is_spent(&whole));
    assert_int_equal(limited.depth, deepest.depth);
    assert_false(budget_is_spent(&ample));
  }
}

static Impossibility set_up_3x3(const char *picture) {
  Mark marks[9];
  for (int cell = 0; cell < 9; cell++)
    marks[cell] = (picture[cell] == 'X') * X + (picture[cell] == 'O') * O;
  Game game = game_of(3, 3, 3, "");
  return set_up_in_turn(&game, marks, X);
}

TEST(an_impossible_picture_is_refused_with_the_reason) {
  assert_int_equal(set_up_3x3("XX......."), UNEVEN_MARKS);
  assert_int_equal(set_up_3x3("XXXOOO..."), TWO_WINNERS);
  assert_int_equal(set_up_3x3("XXXOO.OO."), PLAYED_PAST_WIN);
  assert_int_equal(set_up_3x3("XXXOXOOOX"), IS_POSSIBLE);
}

TEST(the_picture_of_any_game_can_be_set_up_again) {
  uint64_t random = 5;
  for (int sample = 0; sample < 60; sample++) {
    Game start = game_of(6, 8, 5, "");
    start.is_exact = sample % 2;
    Game game = start;
    while (game.move_count < sample && game_check(&game) == IN_PLAY)
      game_play(&game, lopsided_move(&game, &random));
    Mark marks[MAX_CELLS];
    for (int cell = 0; cell < game_cell_count(&game); cell++)
      marks[cell] = *mark_in(&game, cell);

    Game again = start;
    assert_int_equal(set_up_in_turn(&again, marks, player_of_move(&game, game.move_count)),
                     IS_POSSIBLE);
    Game replayed = start;
    replayed.first = again.first;
    for (int move = 0; move < again.move_count; move++)
      replayed = after(&replayed, again.moves[move]);
    assert_memory_equal(replayed.board, game.board, sizeof game.board);
    assert_int_equal(game_turn(&replayed), game_turn(&game));

    set_up_marks(&start, marks);
    assert_int_equal(game_check(&start), game_check(&game));
  }
}

TEST(fair_openings_look_even_however_they_are_turned) {
  for (unsigned number = 0; number < 200; number += 9) {
    int side = number % 2 ? 10 : 15;
    Game game = game_of(side, side, 5, "");
    opening_play(CLASSIC_RULES.openings, &game, number);
    assert_in_range(game.move_count, 3, LONGEST_OPENING);
    Verdict verdict = CLASSIC_ENGINE.search(AS_STATE(&game), NULL, 0, &(Budget){.limit = 10000});
    assert_true(verdict.value == UNPROVEN && abs(verdict.score) < 200);
  }
  Game other = game_of(12, 12, 5, "");
  opening_play(CLASSIC_RULES.openings, &other, 0);
  assert_int_equal(other.move_count, 0);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(on_3x3_each_line_is_worth_what_minimax_says),
      cmocka_unit_test(every_game_gets_three_different_moves_with_legal_lines),
      cmocka_unit_test(a_proof_has_no_score_and_more_nodes_look_deeper),
      cmocka_unit_test(a_search_ends_at_the_depth_that_it_is_given),
      cmocka_unit_test(an_impossible_picture_is_refused_with_the_reason),
      cmocka_unit_test(the_picture_of_any_game_can_be_set_up_again),
      cmocka_unit_test(fair_openings_look_even_however_they_are_turned),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
