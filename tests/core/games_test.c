// Asks every game in games/list.h for every part, so a new game is tested by being listed.
#include "support.h"

#include "coach/analysis.h"
#include "coach/review.h"
#include "games/solved.h"
#include "players/steps.h"
#include "puzzles/judge.h"
#include "records/record.h"

#include <stdio.h>

// A game that leaves its board to the players gets the smallest that fits.
static State new_game(Variant variant) {
  const Rules *rules = rules_of(variant);
  int run = rules->run ? rules->run : MIN_RUN;
  State made;
  assert_int_equal(state_new(&made, variant, rules->rows ? rules->rows : MIN_SIDE,
                             rules->rows ? rules->columns : run, run, X),
                   ACCEPTED);
  return made;
}

// Plays a game at Easy, and visits each position before its move. Returns the last.
static State play_through(Variant variant, void (*visit)(const State *game)) {
  State game = new_game(variant);
  while (state_check(&game) == IN_PLAY) {
    if (visit) visit(&game);
    assert_int_equal(state_play(&game, steps_move(&game, EASY_STEP, 1)), ACCEPTED);
  }
  return game;
}

static void expect_same(const State *one, const State *other) {
  assert_int_equal(one->variant, other->variant);
  assert_int_equal(one->game.move_count, other->game.move_count);
  assert_int_equal(state_turn(one), state_turn(other));
  assert_memory_equal(one->game.board, other->game.board, sizeof one->game.board);
}

TEST(each_game_is_read_from_its_name) {
  for (Variant variant = 0; variant < VARIANTS; variant++) {
    char text[64];
    snprintf(text, sizeof text, "%s%s", rules_of(variant)->name,
             rules_example_size(rules_of(variant)));
    Settings read;
    assert_int_equal(rules_read_settings(text, &read), ACCEPTED);
    assert_int_equal(read.variant, variant);
    assert_int_equal(state_new(&(State){0}, variant, read.rows, read.columns, read.run, X),
                     ACCEPTED);
  }
}

static void try_every_cell(const State *game) {
  for (int cell = -1; cell <= game_cell_count(&game->game); cell++) {
    State trial = *game;
    Refusal refusal = state_play(&trial, cell);
    if (refusal > BAD_VARIANT)
      assert_non_null(rules_find_code(rules_of(game->variant)->refusals, refusal));
    if (!refusal) assert_int_equal(state_undo(&trial), ACCEPTED);
    expect_same(&trial, game);
  }
}

TEST(a_move_is_refused_by_name_or_can_be_undone) {
  for (Variant variant = 0; variant < VARIANTS; variant++) {
    State over = play_through(variant, try_every_cell);
    assert_int_equal(state_play(&over, 0), GAME_OVER);
    assert_int_equal(state_turn(&over), EMPTY);
  }
}

// Every twelfth position is enough, since a hint on a big board takes a while.
static void ask_the_engine(const State *game) {
  if (game->game.move_count % 12 != 3) return;
  const int steps[] = {MEDIUM_STEP, HARD_STEP, EXPERT_STEP - 1};
  for (int i = 0; i < 3; i++)
    assert_int_equal(state_refusal(game, steps_move(game, steps[i], 1)), ACCEPTED);

  Hint hint;
  coach_hint(game, NULL, &hint);
  assert_int_equal(state_refusal(game, hint.cell), ACCEPTED);
  assert_true(hint.reason < REASONS || rules_find_code(engine_of(game)->reasons, hint.reason));
  Value value = review_assess(game, 1000).value;
  assert_true(value == UNPROVEN || hint.value == UNPROVEN || value == hint.value);
  if (hint.value == WIN) {
    WinningLine line;
    forced_win_line(game, state_turn(game), &line);
    assert_true(line.count > 0);
  }
  Analysis analysis;
  analysis_of(game, 1000, &analysis);
  assert_int_equal(state_refusal(game, analysis.variations[0].cells[0]), ACCEPTED);
  assert_int_equal(state_refusal(game, judge_reply(game, 1).cell), ACCEPTED);
}

TEST(each_engine_gives_legal_moves_and_known_reasons) {
  for (Variant variant = 0; variant < VARIANTS; variant++)
    play_through(variant, ask_the_engine);
}

TEST(each_game_comes_back_from_its_record) {
  void (*const writers[])(const Record *, char *) = {record_write_club, record_write_sgf};
  for (int i = 0; i < 2 * VARIANTS; i++) {
    State played = play_through(i / 2, NULL);
    Record record;
    RecordFile file = record_open("");
    record_next(&file, &record);
    record_follow(&record, &played);
    char text[RECORD_SIZE];
    writers[i % 2](&record, text);
    file = record_open(text);
    record_next(&file, &record);
    assert_int_equal(record.fault, RECORD_WHOLE);
    expect_same(&record.state, &played);
  }
}

static void agrees_with_the_oracle(const Game *game) {
  if (game_check(game) != IN_PLAY) return;
  int score = minimax(game);
  int plies = score > 0 ? 100 - score : -100 - score;
  assert_int_equal(solved_search(AS_STATE(game)), score == 0 ? 0 : plies);
}

TEST(the_plain_search_counts_every_3x3_position_rightly) {
  assert_int_equal(each_position(X, agrees_with_the_oracle), 5478);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_game_is_read_from_its_name),
      cmocka_unit_test(a_move_is_refused_by_name_or_can_be_undone),
      cmocka_unit_test(each_engine_gives_legal_moves_and_known_reasons),
      cmocka_unit_test(each_game_comes_back_from_its_record),
      cmocka_unit_test(the_plain_search_counts_every_3x3_position_rightly),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
