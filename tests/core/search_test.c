#include "support.h"

#include "games/classic/tables.h"
#include "games/engine.h"
#include "player.h"
#include "solver.h"

#include <string.h>

// Random 15x15 boards, altered mark by mark until X's shortest win by fours had the wanted length.
static const struct {
  int own_moves;
  const char *moves;
} WINS_BY_FOURS[] = {
    {6, "e5 h10 e1 g13 h7 g0 m8 h6 a7 o4 l7 o6 o0 n4 o8 j8 c7 h3 l5 c0 e8 f7 k9 l2 e11 g1 b7 i2 "
        "c10 e9 n3 i14 b6 m10 b2 k3 m11 d0 l10 f12 "},
    {10, "h9 f7 i12 o3 b3 n14 i9 m8 m3 h2 l9 a8 f0 j9 e13 f10 o12 l6 m9 k13 k1 a5 l5 g5 d2 l1 c9 "
         "o9 j0 f13 e10 d8 m10 k4 e4 e3 f8 c14 g14 k11 k2 n9 l8 o8 "},
    {13, "k11 g14 i0 e10 j13 l1 d8 k14 g8 h8 m1 k9 d2 c6 i6 m10 m13 i8 b0 k10 o0 b4 h12 b6 e0 l13 "
         "j6 l11 l5 j5 k13 b13 d4 n14 o7 o2 e2 j10 a11 g3 g11 k7 b10 d10 f0 c5 n10 o3 "},
    {15, "g3 i13 c3 n4 o6 j4 h13 m8 i6 b0 a5 i5 e12 k13 o7 j11 k0 c10 i8 a1 m9 d5 a9 m5 k3 k8 g13 "
         "b6 j8 a11 d3 n10 e14 d9 f6 f2 h14 e5 b3 h10 h9 a3 e9 l10 o0 n2 i3 c7 o2 j10 m2 k4 "},
    {15, "j6 a5 m2 n1 k5 c11 b12 b1 i9 f2 h6 a0 b14 c5 a8 m5 d9 m7 b6 o6 c0 f1 m11 a6 n13 j10 d5 "
         "j14 d11 o7 o3 f10 b13 b3 j13 b9 o2 l4 d1 h5 f11 n3 n14 n11 f6 h11 l2 e2 b8 h4 o11 n10 a7 "
         "o10 a9 g4 "},
    {15, "o0 a2 b8 i2 j3 n3 e0 i7 b12 k12 m4 j14 m13 d11 e8 j0 c14 m14 g14 a14 i9 j6 j10 f2 n10 "
         "e13 h3 n9 g3 f11 d12 a6 l3 j12 n7 k9 j11 l4 n12 a11 g6 i13 m5 b3 h4 e9 m10 k3 l1 l0 n8 "
         "n5 i12 l8 e10 f0 g13 k10 d5 o6 n14 d13 g1 g4 "},
    {18, "o6 j3 c0 m11 m7 d12 m2 a5 n9 n1 h3 m10 k12 o5 i13 a9 m1 e2 d9 o1 b6 g13 d4 h6 a11 n6 f11 "
         "n3 d14 k14 o4 o3 a3 g5 e4 i5 g0 k1 m12 f0 d10 d3 a1 c12 c10 j6 n14 e1 h2 d8 k2 b12 e11 "
         "b10 o0 l1 j0 c8 l6 a7 a4 j12 h12 i8 f13 n4 i10 h4 "},
};

// Against the longest defence, Expert needs no more moves than the fours would take.
TEST(expert_wins_by_fours_or_sooner) {
  for (size_t i = 0; i < sizeof WINS_BY_FOURS / sizeof *WINS_BY_FOURS; i++) {
    Game game = game_of(15, 15, 5, WINS_BY_FOURS[i].moves);
    for (int move = 0; move < WINS_BY_FOURS[i].own_moves && game_check(&game) == IN_PLAY; move++) {
      game = after(&game, player_expert_move(&game, 0, &(Budget){.limit = 60000}));
      if (game_check(&game) != IN_PLAY) break;
      game = after(&game, player_expert_move(&game, 0, &(Budget){.limit = 20000}));
    }
    assert_int_equal(game_check(&game), X_WON);
  }
}

static void expect_one_of(const char *moves, const char *good) {
  Game game = game_of(15, 15, 5, moves);
  Game answers = game_of(15, 15, 8, good);
  Budget budget = {.limit = 20000};
  assert_false(game_is_empty(&answers, player_expert_move(&game, 0, &budget)));
}

TEST(expert_answers_threats) {
  expect_one_of("h6 a0 h7 a14 h8", "h5 h9");         // an open three
  expect_one_of("h5 a0 h6 a14 h8", "h4 h7 h9");      // a split three
  expect_one_of("o11 a0 o12 a14 o13", "o10 o14 o9"); // a three along the edge
  expect_one_of("h6 c3 h7 c4 a0 c5", "c2 c6");       // not its own open three, which is too slow
}

TEST(a_bonus_sways_the_choice_but_never_against_a_proof) {
  SearchTables *tables = &mnk_tables()->search;
  Game game = game_of(10, 10, 5, "e4 e5");
  int bonuses[MAX_CELLS] = {0};
  int preferred = cell_named(&game, "c2");
  assert_int_not_equal(
      search_best(tables, &game, (SearchOptions){0}, &(Budget){.limit = 5000}).cell, preferred);
  bonuses[preferred] = 2000;
  SearchOptions options = {.bonuses = bonuses};
  assert_int_equal(search_best(tables, &game, options, &(Budget){.limit = 5000}).cell, preferred);

  game = game_of(10, 10, 5, "h3 a0 h4 a9 h5 j9");
  Choice win = search_best(tables, &game, options, &(Budget){.limit = 5000});
  assert_true(win.score >= WON && win.cell != preferred);
}

TEST(traps_are_sought_only_on_a_cramped_board_and_once_for_a_position) {
  Traps *traps = &mnk_tables()->traps;
  SearchTables *tables = &mnk_tables()->search;
  Game cramped = game_of(10, 10, 5, "e4 d3");
  Game roomy = game_of(15, 15, 5, "h7 g6");
  assert_null(traps_find(traps, tables, &roomy, 20, &(Budget){.limit = 100000}));
  assert_null(traps_find(traps, tables, &cramped, 20, &(Budget){.limit = 10000}));

  Budget first = {.limit = 100000, .continues = true};
  const int *bonuses = traps_find(traps, tables, &cramped, 20, &first);
  int favoured = 0;
  for (int cell = 0; cell < game_cell_count(&cramped); cell++) {
    assert_true(bonuses[cell] == 0 || game_is_empty(&cramped, cell));
    favoured += bonuses[cell] > 0;
  }
  assert_in_range(favoured, 1, 8);
  assert_in_range(first.spent, 1, first.limit / 2);
  Budget next = {.limit = 5000, .continues = true};
  assert_ptr_equal(traps_find(traps, tables, &cramped, 20, &next), bonuses);
  assert_int_equal(next.spent, 0);
}

TEST(a_full_bucket_gives_up_its_shallowest_entry_and_in_time_its_deepest) {
  TranspositionTable *table = &mnk_tables()->search.transpositions;
  transposition_clear(table, 0);
  uint64_t apart = table->size; // all its multiples share a bucket
  const int16_t depths[BUCKET_SIZE + 1] = {300, 10, 200, 100, 20};
  for (int i = 0; i <= BUCKET_SIZE; i++)
    transposition_store(table, (Transposition){(i + 1) * apart, .depth = depths[i]});
  for (int i = 0; i <= BUCKET_SIZE; i++)
    assert_int_equal(transposition_find(table, (i + 1) * apart) != NULL, depths[i] != 10);

  transposition_store(table, (Transposition){3 * apart, .depth = 150});
  assert_int_equal(transposition_find(table, 3 * apart)->depth, 150);
  assert_non_null(transposition_find(table, 5 * apart));

  table->generation += 4;
  for (int i = 0; i < BUCKET_SIZE; i++)
    transposition_store(table, (Transposition){(i + 6) * apart, .depth = 1});
  assert_null(transposition_find(table, apart));
}

// Any change to the search, the solver or the weights moves these totals. Renew them only for a
// change that is meant, and that has won its match.
TEST(node_total_of_short_wins) {
  const char *wins_by_threes[] = {"h7 a0 h8 a14 g8 o0", "h7 h8 g8 o0 g6 o14",
                                  "c2 o14 c3 o0 d4 a14 e4 h14"};
  Budget budget = {.limit = 1000000};
  for (int i = 0; i < 3; i++) {
    Game game = game_of(15, 15, 5, wins_by_threes[i]);
    assert_true(search_best(&mnk_tables()->search, &game, (SearchOptions){0}, &budget).score >=
                WON);
  }
  assert_int_equal(budget.spent, 568);
}

static int nodes_to_ponder(const char *moves) {
  Game game = game_of(15, 15, 5, moves);
  Budget budget = {.limit = 200000};
  Choice choice = search_best(&mnk_tables()->search, &game, (SearchOptions){.depth = 12}, &budget);
  assert_false(is_proven(choice.score) || budget_is_spent(&budget));
  return budget.spent;
}

// With nothing to prove, the search goes deep, so the tuned constants all have a say in this.
TEST(node_total_of_quiet_positions) {
  int nodes = 0;
  nodes += nodes_to_ponder("l11 k11 k14 m14 i13 i11");
  nodes += nodes_to_ponder("m3 l5 m5 j7 j2");
  nodes += nodes_to_ponder("m6 l5 h4");
  nodes += nodes_to_ponder("j8 h10 i12 i10 g11 f9");
  nodes += nodes_to_ponder("h6 j8 h8 h10 i9 j10 i10 j9 j7 i7 i8 h9 f8 i5 h5 i6 h4 h7 g8 e8 e7 i3 "
                           "i4 f7 j4 g4 h3 h2 g2 j5");
  assert_int_equal(nodes, 87551);
}

TEST(node_total_of_the_solver) {
  Budget budget = {.limit = 1000000};
  const Game boards[] = {game_of(5, 5, 4, ""), game_of(6, 5, 4, ""), game_of(4, 6, 4, "b2")};
  for (int i = 0; i < 3; i++)
    assert_int_not_equal(solver_solve(&boards[i], &budget), IN_PLAY);
  assert_int_equal(budget.spent, 13375);
}

TEST(used_tables_answer_like_new_ones) {
  static MnkTables used;
  uint64_t random = 8;
  for (int sample = 0; sample < 12; sample++) {
    int run = 3 + sample % 6;
    Game game = random_game(5 + sample, 9, run, 2 * run - 2, &random);
    Budget budgets[2] = {{.limit = 3000}, {.limit = 3000}};
    int cell = player_expert_move(&game, 1, &budgets[0]);
    used = *mnk_tables();
    memset(mnk_tables(), 0, sizeof(MnkTables));
    assert_int_equal(player_expert_move(&game, 1, &budgets[1]), cell);
    *mnk_tables() = used;
    assert_int_equal(budgets[0].spent, budgets[1].spent);
  }
}

static int nodes_two_moves_later(const char *moves, bool keeps) {
  static SearchTables tables;
  search_forget(&tables);
  Game game = game_of(15, 15, 5, moves);
  Budget budget = {.limit = 200000, .continues = keeps};
  game_play(&game, search_best(&tables, &game, (SearchOptions){.depth = 12}, &budget).cell);
  game_play(&game,
            search_best(&mnk_tables()->search, &game, (SearchOptions){.depth = 11}, &budget).cell);
  budget.spent = 0;
  search_best(&tables, &game, (SearchOptions){.depth = 9}, &budget);
  return budget.spent;
}

// One position may cost more with the table than without, so this sums over many.
TEST(kept_transpositions_spare_work_two_moves_later) {
  const char *openings[] = {"m3 l5 m5 j7 j2",          "m6 l5 h4",
                            "l11 k11 k14 m14 i13 i11", "j8 h10 i12 i10 g11 f9",
                            "c14 f12 e9 f10 g10 d10",  "l13 j9 l12 k13",
                            "j8 h9 i7 h7 e8",          "c5 d8 b6 f6 e5",
                            "a2 d4 f2 d2 d5",          "m10 j6 n9",
                            "i4 f4 i3 i2 e1",          "a2 b2 b4"};
  int nodes[2] = {0};
  for (size_t i = 0; i < 2 * sizeof openings / sizeof *openings; i++)
    nodes[i % 2] += nodes_two_moves_later(openings[i / 2], i % 2);
  assert_in_range(nodes[1], 0, nodes[0] * 3 / 4);
}

TEST(a_search_in_slices_gets_about_as_deep_as_a_whole_one) {
  State states[3] = {{CLASSIC, game_of(15, 15, 5, "m3 l5 m5 j7 j2")},
                     {CLASSIC, game_of(12, 12, 6, "f5 g6 f6")}};
  state_new(&states[2], ULTIMATE, 9, 9, 3, X);
  state_play(&states[2], 40);
  for (size_t i = 0; i < sizeof states / sizeof *states; i++) {
    const Engine *engine = engine_of(&states[i]);
    const State *game = &states[i];
    int whole = engine->expert(game, 0, &(Budget){.limit = 40000}).depth;
    int depth = engine->expert(game, 0, &(Budget){.limit = 2000}).depth;
    assert_true(depth < whole - 1);
    depth = 0;
    for (int slice = 0; slice < 30; slice++) {
      int deeper = engine->expert(game, 0, &(Budget){.limit = 2000, .continues = true}).depth;
      assert_true(deeper >= depth);
      depth = deeper;
    }
    assert_true(depth >= whole - 2); // one iteration goes up to two moves deeper
  }
}

TEST(what_is_kept_from_one_game_proves_nothing_in_another) {
  const char *moves = "h7 a0 h8 a14 g8 o0";
  Game games[] = {game_of(15, 15, 5, moves), game_of(15, 15, 7, moves), game_of(15, 15, 5, moves)};
  for (int i = 0; i < 3; i++) {
    Budget budget = {.limit = 5000, .continues = true};
    int score = search_best(&mnk_tables()->search, &games[i], (SearchOptions){0}, &budget).score;
    assert_int_equal(is_proven(score), games[i].run == 5);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(expert_wins_by_fours_or_sooner),
      cmocka_unit_test(expert_answers_threats),
      cmocka_unit_test(a_bonus_sways_the_choice_but_never_against_a_proof),
      cmocka_unit_test(traps_are_sought_only_on_a_cramped_board_and_once_for_a_position),
      cmocka_unit_test(a_full_bucket_gives_up_its_shallowest_entry_and_in_time_its_deepest),
      cmocka_unit_test(node_total_of_short_wins),
      cmocka_unit_test(node_total_of_quiet_positions),
      cmocka_unit_test(node_total_of_the_solver),
      cmocka_unit_test(kept_transpositions_spare_work_two_moves_later),
      cmocka_unit_test(a_search_in_slices_gets_about_as_deep_as_a_whole_one),
      cmocka_unit_test(what_is_kept_from_one_game_proves_nothing_in_another),
      cmocka_unit_test(used_tables_answer_like_new_ones),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
