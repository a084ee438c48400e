#include "support.h"

#include "games/classic/tables.h"
#include "mnk/heuristic.h"
#include "player.h"
#include "solver.h"

// Players besides the levels: one attentive look, two children, and the steps of the dial.
enum { GLANCE = EXPERT + 1, TAPS_AT_RANDOM, BLOCKS_HALF_THE_TIME, AT_STEP };

static int winning_cell(const Game *game, Mark player) {
  for (int cell = 0; cell < game_cell_count(game); cell++)
    if (would_win(game, cell, player)) return cell;
  return NO_CELL;
}

static int move_of(int player, const Game *game, unsigned seed, uint64_t *random) {
  if (player > AT_STEP) return player_move_at(game, player - AT_STEP, seed);
  if (player == GLANCE) return heuristic_best_move(mnk_tables(), game, seed);
  if (player == EXPERT && !is_small(game)) // it thinks less than on the page, to keep this quick
    return player_expert_move(game, seed, &(Budget){.limit = 10000});
  if (player <= EXPERT) return player_move(game, player, seed);
  int cell = player == TAPS_AT_RANDOM ? NO_CELL : winning_cell(game, game_turn(game));
  if (cell == NO_CELL && player == BLOCKS_HALF_THE_TIME && random_below(random, 2))
    cell = winning_cell(game, opponent_of(game_turn(game)));
  return cell == NO_CELL ? random_move(game, random) : cell;
}

typedef struct {
  double won, lost; // in percent
} Record;

// They start in turn.
static Record play(int player, int rival, int side, int run, int games) {
  Record record = {0};
  uint64_t random = 12;
  for (int round = 0; round < games; round++) {
    Game game;
    game_new(&game, side, side, run, X + round % 2);
    while (game_check(&game) == IN_PLAY)
      game = after(&game, move_of(game_turn(&game) == X ? player : rival, &game, round, &random));
    record.won += 100.0 * (game_check(&game) == X_WON) / games;
    record.lost += 100.0 * (game_check(&game) == O_WON) / games;
  }
  return record;
}

TEST(a_child_can_beat_easy) {
  double at_random = play(TAPS_AT_RANDOM, EASY, 3, 3, 4000).won;
  double blocking = play(BLOCKS_HALF_THE_TIME, EASY, 3, 3, 4000).won;
  print_message("Against Easy, random taps win %.0f%% and half-blocking %.0f%%\n", at_random,
                blocking);
  assert_true(at_random >= 30 && blocking >= 60);
}

TEST(on_15x15_hard_beats_one_look_and_medium_is_midway) {
  double hard = play(HARD, GLANCE, 15, 5, 200).won;
  double upper = play(HARD, MEDIUM, 15, 5, 200).won;
  double lower = play(MEDIUM, EASY, 15, 5, 200).won;
  print_message(
      "Hard wins %.0f%% against one look and %.0f%% against Medium; Medium %.0f%% against Easy\n",
      hard, upper, lower);
  assert_true(hard >= 85 && upper >= 90 && lower >= 90);
  assert_true(upper - lower < 8 && lower - upper < 8);
}

TEST(each_level_outscores_the_one_below_on_every_preset) {
  static const struct {
    int side, run;
    int expert_games;                // as many as it takes to tell Expert from Hard
    double least_won[EXPERT - EASY]; // in percent, by Medium, Hard and Expert
  } PRESETS[] = {
      {3, 3, 100, {60, 50, 10}}, {4, 4, 300, {55, 25, 1}},  {5, 4, 8, {75, 75, 35}},
      {10, 5, 10, {90, 65, 10}}, {15, 5, 10, {90, 90, 80}},
  };
  static const double MOST_LOST[] = {[MEDIUM] = 25, [HARD] = 15, [EXPERT] = 0};
  for (size_t i = 0; i < sizeof PRESETS / sizeof *PRESETS; i++) {
    for (int level = MEDIUM; level <= EXPERT; level++) {
      int games = level == EXPERT ? PRESETS[i].expert_games : 60;
      Record record = play(level, level - 1, PRESETS[i].side, PRESETS[i].run, games);
      assert_true(record.won >= PRESETS[i].least_won[level - MEDIUM]);
      assert_true(record.lost <= MOST_LOST[level]);
    }
  }
}

TEST(on_any_board_hard_and_expert_miss_no_five_and_easy_tries) {
  uint64_t random = 5;
  int chances[2] = {0}; // to win, to block
  int taken_by_easy[2] = {0};
  for (int sample = 0; sample < 120; sample++) {
    int run = 3 + sample % 6;
    int rows = 3 + random_below(&random, 12);
    Game game = game_of(rows, run + random_below(&random, 7), run, "");
    for (; game_check(&game) == IN_PLAY; game_play(&game, player_move(&game, EASY, sample))) {
      Mark mover = game_turn(&game);
      bool is_block = count_wins(&game, mover) == 0;
      Mark wanted = is_block ? opponent_of(mover) : mover;
      if (count_wins(&game, wanted) == 0) continue;
      for (Level level = is_block ? HARD : MEDIUM; level <= EXPERT; level++)
        assert_true(would_win(&game, player_move(&game, level, sample), wanted));
      chances[is_block]++;
      taken_by_easy[is_block] += would_win(&game, player_move(&game, EASY, sample), wanted);
    }
  }
  assert_true(taken_by_easy[0] > chances[0] * 3 / 4);
  assert_in_range(taken_by_easy[1], chances[1] / 4, chances[1] * 3 / 4);
}

TEST(the_levels_are_points_on_the_dial_and_every_step_moves) {
  static const int STEP_OF[] = {0, EASY_STEP, MEDIUM_STEP, HARD_STEP, EXPERT_STEP};
  Game game = game_of(4, 4, 4, "b1");
  for (unsigned seed = 0; seed < 5; seed++) {
    for (int level = EASY; level <= EXPERT; level++)
      assert_int_equal(player_move_at(&game, STEP_OF[level], seed),
                       player_move(&game, level, seed));
  }
  game = game_of(15, 15, 5, "h7 g7");
  for (int step = EASY_STEP; step < EXPERT_STEP; step++)
    assert_true(game_is_empty(&game, player_move_at(&game, step, 0)));
  assert_int_equal(player_move_at(&game, EASY_STEP - 1, 0), NO_CELL);
  assert_int_equal(player_move_at(&game, EXPERT_STEP + 1, 0), NO_CELL);
}

// The upper steps think too long for a test. tests/bench/steps.c measures them all.
TEST(on_15x15_each_step_up_to_hard_outscores_the_one_below) {
  for (int step = EASY_STEP + 1; step <= HARD_STEP; step++) {
    Record record = play(AT_STEP + step, AT_STEP + step - 1, 15, 5, 100);
    assert_true(record.won > record.lost && record.won < 85);
  }
}

TEST(traps_let_expert_beat_hard_on_10x10_without_the_first_move) {
  int results[DRAW + 1] = {0};
  for (unsigned seed = 0; seed < 8; seed++) {
    Game game = game_of(10, 10, 5, "");
    while (game_check(&game) == IN_PLAY)
      game_play(&game, game_turn(&game) == X
                           ? player_move(&game, HARD, seed)
                           : player_expert_move(&game, seed, &(Budget){.limit = 100000}));
    results[game_check(&game)]++;
  }
  print_message("Expert wins %d of 8 games\n", results[O_WON]);
  assert_true(results[O_WON] >= 2 && results[X_WON] == 0);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_child_can_beat_easy),
      cmocka_unit_test(the_levels_are_points_on_the_dial_and_every_step_moves),
      cmocka_unit_test(on_15x15_each_step_up_to_hard_outscores_the_one_below),
      cmocka_unit_test(on_15x15_hard_beats_one_look_and_medium_is_midway),
      cmocka_unit_test(each_level_outscores_the_one_below_on_every_preset),
      cmocka_unit_test(on_any_board_hard_and_expert_miss_no_five_and_easy_tries),
      cmocka_unit_test(traps_let_expert_beat_hard_on_10x10_without_the_first_move),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
