#include "support.h"

#include "games/classic/puzzle.h"
#include "games/classic/tables.h"
#include "mnk/distance.h"
#include "puzzles/collection.h"
#include "solver.h"

enum { A_MONDAY = 20815, YEAR = WEEKDAYS * WEEKS, MOST_PUZZLES = 950 }; // 28 December 2026

static Task task_of(const Game *game) {
  Task task;
  puzzle_examine(game, &task);
  return task;
}

// The classic ladder comes first. Returns IDEAS past its end.
static Idea classic_rung(int number, Game *game) {
  State position;
  const Rung *rung = collection_rung(number, &position);
  if (!rung || position.variant != CLASSIC) return IDEAS;
  *game = position.game;
  return rung->chapter;
}

static Answer is_within(const Game *game, int moves) {
  return distance_is_within(mnk_tables(), game, X, moves, &(Budget){.limit = INT_MAX});
}

// A win in N, none in fewer, and one first move. Returns N.
static int prove(const Game *game) {
  assert_int_equal(game_turn(game), X);
  assert_int_equal(scan(game, NULL), IN_PLAY);
  Task task = task_of(game);
  int moves = task.win.moves;
  assert_true(task.win.is_shortest);
  assert_int_equal(is_within(game, moves - 1), NO);
  for (int cell = 0; cell < game_cell_count(game); cell++) {
    if (!game_is_empty(game, cell)) continue;
    Game next = after(game, cell);
    bool is_key = cell == task.win.cell;
    assert_int_equal(is_within(&next, moves - 1), is_key ? YES : NO);
    if (moves == 1) assert_int_equal(game_check(&next) == X_WON, is_key);
    if (moves == 2 || moves == 3) assert_int_equal(brute_defence_fails(&next, moves - 1), is_key);
  }
  Game copy = *game;
  if (moves == 2 || moves == 3) assert_false(brute_attack(&copy, moves - 1));
  return moves;
}

// The defence is the longest: each right move and its reply leave exactly one move fewer.
static void play_through(Game game, int moves) {
  for (; moves > 0; moves--) {
    Task task = task_of(&game);
    assert_int_equal(task.win.moves, moves);
    game_play(&game, task.win.cell);
    Reply reply = puzzle_reply(&game, moves - 1);
    assert_int_equal(reply.judgement, IN_TIME);
    if (moves > 1) assert_int_equal(game_play(&game, reply.cell), ACCEPTED);
  }
  assert_int_equal(scan(&game, NULL), X_WON);
}

// One move holds the draw, and every other loses: in the stated number of moves, at the slowest.
static void prove_defence(const Game *game, int length) {
  Task task = task_of(game);
  assert_int_equal(task.idea, ONLY_DEFENCE);
  bool takes_that_long = false;
  for (int cell = 0; cell < game_cell_count(game); cell++) {
    if (!game_is_empty(game, cell)) continue;
    Game next = after(game, cell);
    bool is_key = cell == task.win.cell;
    assert_int_equal(puzzle_reply_to_defence(&next).judgement, is_key ? HOLDS : BACKFIRES);
    assert_int_equal(brute_attack(&next, length), !is_key);
    takes_that_long |= !is_key && (length == 1 || !brute_attack(&next, length - 1));
    if (is_key) assert_int_equal(solver_solve(&next, &(Budget){.limit = INT_MAX}), DRAW);
  }
  assert_true(takes_that_long);
}

TEST(every_rung_is_proven) {
  Game game;
  int rung = 1;
  int longest = 0;
  for (Idea chapter; (chapter = classic_rung(rung, &game)) != IDEAS; rung++) {
    int moves = COLLECTION_LADDER[rung - 1].puzzle.length;
    if (chapter == ONLY_DEFENCE) {
      prove_defence(&game, moves);
      continue;
    }
    assert_int_equal(prove(&game), moves);
    play_through(game, moves);
    assert_int_equal(task_of(&game).idea, chapter);
    if (rung <= 10) assert_true(game.rows == 3 && moves <= 2);
    if (chapter == COMBINATION) assert_true(game.run == 5 && moves >= 6);
    longest = moves > longest ? moves : longest;
  }
  assert_true(rung > 100);
  assert_int_equal(longest, 8);
  assert_int_equal(classic_rung(0, &game), IDEAS);
}

TEST(every_day_has_a_quick_puzzle_and_a_hard_one_and_both_are_proven) {
  for (int day = 0; day < YEAR; day++) {
    int quick = 0;
    for (int edition = 0; edition < EDITIONS; edition++) {
      State daily;
      int moves = collection_daily(A_MONDAY - YEAR + day, edition, &daily);
      assert_int_equal(prove(&daily.game), moves);
      play_through(daily.game, moves);
      assert_true(moves >= 2);
      quick += moves <= 3;
    }
    assert_int_equal(quick, 1);
  }
}

static State turned(const State *position, int symmetry) {
  const Game *game = &position->game;
  State copy;
  state_new(&copy, position->variant, game->rows, game->columns, game->run, game->first);
  for (int i = 0; i < game->move_count; i++)
    state_play(&copy, turned_cell(game->moves[i], game->rows, symmetry));
  return copy;
}

TEST(no_puzzle_comes_twice_in_any_year) {
  static State puzzles[MOST_PUZZLES];
  const int first_days[] = {A_MONDAY - 3, -200, 2900000};
  for (int year = 0; year < 3; year++) {
    int count = 0;
    while (collection_rung(count + 1, &puzzles[count]))
      count++;
    for (int day = 0; day < YEAR * EDITIONS; day++)
      collection_daily(first_days[year] + day / EDITIONS, day % EDITIONS, &puzzles[count++]);
    for (int i = 0; i < count * SYMMETRIES; i++) {
      State one = turned(&puzzles[i / SYMMETRIES], i % SYMMETRIES);
      for (int other = 0; other < i / SYMMETRIES; other++)
        assert_false(collection_is_same(&one, &puzzles[other]));
    }
  }
}

// What minimax says of a move is what the reply must say, and the reply must really hold.
static void judges_like_minimax(const Game *game) {
  if (game_turn(game) != X || minimax(game) <= 0) return;
  int moves = (101 - minimax(game)) / 2;
  for (int cell = 0; cell < game_cell_count(game); cell++) {
    if (!game_is_empty(game, cell)) continue;
    Game next = after(game, cell);
    if (game_check(&next) != IN_PLAY) continue;
    int value = minimax(&next); // for O
    Judgement expected = value > 0 ? BACKFIRES : HELD;
    if (value < 0) expected = (100 + value) / 2 < moves ? IN_TIME : SLOWER;
    Reply reply = puzzle_reply(&next, moves - 1);
    assert_int_equal(reply.judgement, expected);
    Game answered = after(&next, reply.cell);
    assert_int_equal(minimax_result(&answered), minimax_result(&next));
    if (expected == SLOWER) assert_int_equal(is_within(&answered, moves - 1), NO);
  }
}

TEST(every_move_on_3x3_is_judged_rightly) {
  each_position(X, judges_like_minimax);
}

TEST(a_wrong_move_on_the_ladder_meets_a_defence_that_holds) {
  uint64_t random = 1;
  Game game;
  for (int rung = 1; classic_rung(rung, &game) != IDEAS; rung++) {
    Task task = task_of(&game);
    int cell = random_move(&game, &random);
    if (cell == task.win.cell || task.idea == ONLY_DEFENCE) continue;
    game_play(&game, cell);
    Reply reply = puzzle_reply(&game, task.win.moves - 1);
    assert_true(reply.judgement != IN_TIME && reply.judgement != UNCLEAR);
    assert_int_equal(game_play(&game, reply.cell), ACCEPTED);
    assert_int_equal(is_within(&game, task.win.moves - 1), NO);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_rung_is_proven),
      cmocka_unit_test(every_day_has_a_quick_puzzle_and_a_hard_one_and_both_are_proven),
      cmocka_unit_test(no_puzzle_comes_twice_in_any_year),
      cmocka_unit_test(every_move_on_3x3_is_judged_rightly),
      cmocka_unit_test(a_wrong_move_on_the_ladder_meets_a_defence_that_holds),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
