// Vanishing and Ultimate, against second implementations that share nothing with core/.
#include "support.h"

#include "coach/analysis.h"
#include "coach/coach.h"
#include "coach/forced_win.h"
#include "games/marks.h"
#include "games/ultimate/reasons.h"
#include "games/ultimate/rules.h"
#include "notation.h"
#include "player.h"
#include "players/steps.h"
#include "puzzles/collection.h"
#include "puzzles/judge.h"

static State start(Variant variant, Mark first, const char *moves) {
  State started;
  const Rules *rules = rules_of(variant);
  assert_int_equal(state_new(&started, variant, rules->rows, rules->columns, 3, first), ACCEPTED);
  for (int cell = 0; *moves;) {
    assert_int_equal(notation_take_cell(&started.game, &moves, &cell), ACCEPTED);
    assert_int_equal(state_play(&started, cell), ACCEPTED);
  }
  return started;
}

static Refusal refusal_of(const State *game, const char *name) {
  return state_refusal(game, cell_named(&game->game, name));
}

static const int LINES[8][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                                {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

// X or O if that mark has a line among nine.
static int owner_of(const int nine[9]) {
  for (int i = 0; i < 8; i++) {
    int mark = nine[LINES[i][0]];
    if ((mark == X || mark == O) && mark == nine[LINES[i][1]] && mark == nine[LINES[i][2]])
      return mark;
  }
  return EMPTY;
}

typedef struct {
  int marks[81];
  bool is_legal[81];
  int result;
} Naive;

static Naive naive_vanishing(const Game *game) {
  Naive naive = {{0}};
  int ages[9] = {0};
  for (int move = 0, mover = game->first; move < game->move_count; move++, mover = 3 - mover) {
    naive.marks[game->moves[move]] = mover;
    ages[game->moves[move]] = 0;
    for (int cell = 0; cell < 9; cell++)
      if (naive.marks[cell] == mover && ++ages[cell] == 4) naive.marks[cell] = EMPTY;
  }
  naive.result = owner_of(naive.marks);
  if (!naive.result && game->move_count == 60) naive.result = DRAW;
  for (int cell = 0; cell < 9; cell++)
    naive.is_legal[cell] = !naive.result && !naive.marks[cell];
  return naive;
}

static int naive_board_result(const Naive *naive, int board) {
  int nine[9];
  int taken = 0;
  for (int i = 0; i < 9; i++) {
    nine[i] = naive->marks[(board / 3 * 3 + i / 3) * 9 + board % 3 * 3 + i % 3];
    taken += nine[i] != EMPTY;
  }
  if (owner_of(nine)) return owner_of(nine);
  return taken == 9 ? DRAW : IN_PLAY;
}

static Naive naive_ultimate(const Game *game) {
  Naive naive = {{0}};
  int sent = -1;
  for (int move = 0, mover = game->first; move < game->move_count; move++, mover = 3 - mover) {
    naive.marks[game->moves[move]] = mover;
    sent = game->moves[move] / 9 % 3 * 3 + game->moves[move] % 3;
  }
  int boards[9];
  int counts[4] = {0};
  for (int board = 0; board < 9; board++)
    counts[boards[board] = naive_board_result(&naive, board)]++;
  naive.result = owner_of(boards);
  if (!naive.result && counts[IN_PLAY] == 0)
    naive.result = counts[X] == counts[O] ? DRAW : X + (counts[O] > counts[X]);
  for (int cell = 0; cell < 81; cell++) {
    int board = cell / 27 * 3 + cell % 9 / 3;
    bool is_allowed = sent < 0 || boards[sent] || board == sent;
    naive.is_legal[cell] = !naive.result && !naive.marks[cell] && !boards[board] && is_allowed;
  }
  return naive;
}

static int any_move(const State *game, uint64_t *random) {
  int cells[MAX_CELLS];
  return cells[random_below(random, state_list_moves(game, cells))];
}

static void assert_agrees(const State *game) {
  const Game *inner = &game->game;
  Naive naive = game->variant == VANISHING ? naive_vanishing(inner) : naive_ultimate(inner);
  assert_int_equal(state_check(game), naive.result);
  for (int cell = 0; cell < game_cell_count(inner); cell++) {
    assert_int_equal(inner->board[cell / inner->columns][cell % inner->columns], naive.marks[cell]);
    State trial = *game;
    assert_int_equal(state_play(&trial, cell) == ACCEPTED, naive.is_legal[cell]);
    if (!naive.is_legal[cell]) assert_memory_equal(&trial, game, sizeof trial);
  }
}

TEST(random_games_with_undo_agree_with_naive_rules) {
  uint64_t random = 25;
  for (Variant variant = VANISHING; variant <= ULTIMATE; variant++) {
    int results[DRAW + 1] = {0};
    for (int round = 0; round < (variant == VANISHING ? 3000 : 60); round++) {
      State game = start(variant, X + round % 2, "");
      while (state_check(&game) == IN_PLAY) {
        if (random_below(&random, 8) > 0 || state_undo(&game) != ACCEPTED)
          state_play(&game, any_move(&game, &random));
        assert_agrees(&game);
      }
      results[state_check(&game)]++;
    }
    assert_true(results[X_WON] > 0 && results[O_WON] > 0 && results[DRAW] > 0);
  }
}

// Whether X can force a win with so many more moves. Only the game's list of moves is used.
static bool naive_x_wins(State *game, int moves) {
  Game *inner = &game->game;
  Naive naive = game->variant == VANISHING ? naive_vanishing(inner) : naive_ultimate(inner);
  bool is_x = (inner->move_count % 2 == 0) == (inner->first == X);
  if (naive.result || (is_x && moves == 0)) return naive.result == X_WON;
  for (int cell = 80; cell >= 0; cell--) {
    if (!naive.is_legal[cell]) continue;
    inner->moves[inner->move_count++] = cell;
    bool wins = naive_x_wins(game, moves - is_x);
    inner->move_count--;
    if (wins == is_x) return is_x;
  }
  return !is_x;
}

// Follows every line that the page accepts, and returns the number of right moves.
static int prove_puzzle(State game, int moves) {
  Task task;
  judge_examine(&game, &task);
  assert_int_equal(task.win.moves, moves);
  assert_false(naive_x_wins(&game, moves - 1));
  int cells[MAX_CELLS];
  int keys = 0;
  for (int i = state_list_moves(&game, cells); i-- > 0;) {
    State next = state_after(&game, cells[i]);
    bool is_right = naive_x_wins(&next, moves - 1);
    assert_true(is_right || cells[i] != task.win.cell);
    keys += is_right;
    if (state_check(&next) != IN_PLAY) continue;
    Reply reply = judge_reply(&next, moves - 1);
    assert_int_not_equal(reply.judgement, UNCLEAR);
    assert_int_equal(reply.judgement == IN_TIME, is_right);
    assert_int_equal(state_play(&next, reply.cell), ACCEPTED);
    if (is_right)
      prove_puzzle(next, moves - 1);
    else
      assert_false(naive_x_wins(&next, moves - 1));
  }
  return keys;
}

TEST(every_rung_of_both_games_is_proven_and_has_its_chapters_idea) {
  int counts[VARIANTS] = {0};
  for (int number = COLLECTION_RUNGS + 1; number <= collection_rung_count(); number++) {
    State game;
    const Rung *rung = collection_rung(number, &game);
    assert_int_equal(prove_puzzle(game, rung->puzzle.length), 1);
    Task task;
    judge_examine(&game, &task);
    assert_int_equal(task.idea, rung->chapter);
    counts[game.variant]++;
  }
  assert_true(counts[ULTIMATE] >= 24 && counts[VANISHING] >= 12);
}

TEST(each_week_has_three_proven_puzzles_of_these_games_and_each_day_a_quick_one) {
  for (int week = 0; week < WEEKS; week++) {
    int counts[VARIANTS] = {0};
    for (int day = 0; day < WEEKDAYS; day++) {
      int quick = 0;
      for (int edition = 0; edition < EDITIONS; edition++) {
        State game;
        int moves = collection_daily(FIRST_VARIANT_DAY + week * WEEKDAYS + day, edition, &game);
        if (game.variant != CLASSIC) assert_int_equal(prove_puzzle(game, moves), 1);
        counts[game.variant]++;
        quick += moves <= LONGEST_QUICK_WIN;
      }
      assert_int_equal(quick, 1);
    }
    assert_true(counts[ULTIMATE] == 2 && counts[VANISHING] == 1);
  }
}

static long count_sequences(const Ultimate *game, int length) {
  UltimateMove moves[ULTIMATE_CELLS];
  int count = ultimate_list_moves(game, moves);
  long total = length == 1 ? count : 0;
  for (int i = 0; i < count && length > 1; i++) {
    Ultimate next = *game;
    ultimate_play(&next, moves[i]);
    total += count_sequences(&next, length - 1);
  }
  return total;
}

TEST(ultimate_has_the_known_numbers_of_sequences) {
  const long counts[] = {81, 720, 6336, 55080, 473256, 4020960, 33782544, 281067408};
  for (int length = 1; length <= 8; length++)
    assert_int_equal(count_sequences(&ULTIMATE_START, length), counts[length - 1]);
}

TEST(the_cases_that_other_games_get_wrong) {
  State game = start(VANISHING, X, "a0 b0 a1 b1 c2 c0");
  assert_int_equal(refusal_of(&game, "a0"), TAKEN);
  game = start(VANISHING, X, "a0 b0 a1 b1 c2 c0 a2");
  assert_int_equal(state_check(&game), IN_PLAY);
  assert_int_equal(game.game.board[0][0], EMPTY);

  game = start(ULTIMATE, X, "e4");
  assert_int_equal(refusal_of(&game, "a0"), WRONG_BOARD);
  game = start(ULTIMATE, X, "d4 b4 f4 h4 e4");
  assert_int_equal(refusal_of(&game, "a0"), ACCEPTED);
  assert_int_equal(refusal_of(&game, "d3"), CLOSED_BOARD);

  State before = game;
  assert_int_equal(state_new(&game, VARIANTS, 3, 3, 3, X), BAD_VARIANT);
  assert_int_equal(state_new(&game, VANISHING, 4, 4, 3, X), BAD_SIZE);
  assert_int_equal(state_new(&game, ULTIMATE, 9, 9, 5, X), BAD_RUN);
  assert_int_equal(state_new(&game, ULTIMATE, 9, 9, 3, 0), BAD_PLAYER);
  assert_memory_equal(&game, &before, sizeof game);
}

// Whether `winner` can force a win with so many more moves of their own. Only the rules judge.
static bool forces_win(const State *game, Mark winner, int moves) {
  if (state_check(game) != IN_PLAY) return state_check(game) == win_for(winner);
  bool is_own_turn = state_turn(game) == winner;
  if (is_own_turn && moves == 0) return false;
  int cells[MAX_CELLS];
  for (int i = state_list_moves(game, cells); i-- > 0;) {
    State next = state_after(game, cells[i]);
    if (forces_win(&next, winner, moves - is_own_turn) == is_own_turn) return is_own_turn;
  }
  return !is_own_turn;
}

TEST(vanishing_is_won_in_seven_from_an_edge_and_drawn_from_elsewhere) {
  State game = start(VANISHING, X, "");
  Worth worths[MAX_CELLS];
  coach_rate(&game, worths);
  for (int cell = 0; cell < 9; cell++) {
    assert_int_equal(worths[cell].value, cell % 2 ? WIN : DRAWN);
    assert_int_equal(worths[cell].marks, cell % 2 ? 7 : 0);
  }
  for (unsigned seed = 0; state_check(&game) == IN_PLAY; seed++)
    state_play(&game, steps_move(&game, EXPERT_STEP, seed));
  assert_int_equal(game.game.move_count, 13);
}

// Every proof is true, and no short win is missed.
static void assert_verdict_is_true(const State *game, int sight) {
  const Engine *engine = engine_of(game);
  Verdict verdict = engine->solve(game, &(Budget){.limit = 20000});
  Mark mover = state_turn(game);
  bool is_near =
      verdict.moves > 0 ? verdict.moves <= sight : forces_win(game, opponent_of(mover), 0);
  assert_int_equal(forces_win(game, mover, sight), verdict.value == WIN && is_near);
  assert_int_equal(forces_win(game, opponent_of(mover), sight), verdict.value == LOSS && is_near);
  if (!is_near) return;
  Mark winner = winner_by(game, verdict);
  if (verdict.moves > 1) assert_false(forces_win(game, winner, verdict.moves - 1));
  State next = state_after(game, verdict.cell);
  assert_true(forces_win(&next, winner, verdict.moves - (winner == mover)));
}

TEST(short_wins_agree_with_a_plain_search) {
  uint64_t random = 7;
  for (int round = 0; round < 12; round++) {
    State game = start(VANISHING, X, "");
    // Expert's moves keep a drawn game going, up to the limit on moves.
    for (bool is_long = round % 2; state_check(&game) == IN_PLAY;) {
      assert_verdict_is_true(&game, 3);
      bool is_careful = is_long && game.game.move_count < 50;
      int cell = is_careful ? steps_move(&game, EXPERT_STEP, round) : any_move(&game, &random);
      state_play(&game, game.game.move_count ? cell : 4);
    }
    for (game = start(ULTIMATE, X, ""); state_check(&game) == IN_PLAY;) {
      if (game.game.move_count > 44) assert_verdict_is_true(&game, 2);
      state_play(&game, any_move(&game, &random));
    }
  }
}

// Checks a claim that the winner needs so many more moves, and returns whether it was within reach.
static bool check_length(const State *game, Mark winner, WinLength length) {
  enum { LONGEST_CHECKED = 3 };
  if (length.moves > LONGEST_CHECKED) return false;
  assert_true(forces_win(game, winner, length.moves));
  if (length.is_exact && length.moves > 0) assert_false(forces_win(game, winner, length.moves - 1));
  return true;
}

// Checks the lengths that the coach gives for a position, and returns how many there were.
static int check_lengths(const State *game) {
  Mark mover = state_turn(game);
  int checked = 0;
  Analysis analysis;
  analysis_of(game, 2000, &analysis);
  for (int i = 0; i < analysis.count; i++) {
    const Variation *line = &analysis.variations[i];
    State next = state_after(game, line->cells[0]);
    if (line->length.moves == 0 || state_check(&next) != IN_PLAY) continue;
    bool is_win = line->value == WIN;
    WinLength rest = {line->length.moves - is_win, line->length.is_exact};
    checked += check_length(&next, is_win ? mover : opponent_of(mover), rest);
  }
  Value value = analysis.variations[0].value;
  if (value != WIN && value != LOSS) return checked;
  Mark winner = value == WIN ? mover : opponent_of(mover);
  Hint hint;
  coach_hint(game, NULL, &hint);
  const WinLength lengths[] = {hint.length, forced_win_length(game, winner)};
  for (int i = 0; i < 2; i++)
    checked += lengths[i].moves > 0 && check_length(game, winner, lengths[i]);
  return checked;
}

// When the boards run out, the loser may have to make the move that ends the game.
TEST(the_lengths_of_ultimates_wins_agree_with_a_plain_search) {
  uint64_t random = 39;
  int checked = 0;
  int ended_by_loser = 0;
  while (checked < 300) {
    State game = start(ULTIMATE, X, "");
    while (state_check(&game) == IN_PLAY)
      state_play(&game, any_move(&game, &random));
    Result result = state_check(&game);
    for (int back = 0; back < 5; back++) {
      state_undo(&game);
      ended_by_loser += back == 0 && result == win_for(opponent_of(state_turn(&game)));
      checked += check_lengths(&game);
    }
  }
  assert_true(ended_by_loser > 0);
}

static Result plain_result(const State *game) {
  if (state_check(game) != IN_PLAY) return state_check(game);
  Result best = win_for(opponent_of(state_turn(game)));
  int cells[MAX_CELLS];
  for (int i = state_list_moves(game, cells); i-- > 0 && best != win_for(state_turn(game));) {
    State next = state_after(game, cells[i]);
    Result result = plain_result(&next);
    if (result != win_for(opponent_of(state_turn(game)))) best = result;
  }
  return best;
}

TEST(ultimate_endings_are_solved_as_plain_minimax_solves_them) {
  uint64_t random = 9;
  int results[DRAW + 1] = {0};
  for (int round = 0; round < 80; round++) {
    State game = start(ULTIMATE, X, "");
    while (state_check(&game) == IN_PLAY)
      state_play(&game, any_move(&game, &random));
    if (bit_count(ultimate_of(&game.game).closed) < NINE) continue;
    for (int i = 0; i < 4; i++)
      state_undo(&game);
    Result result = plain_result(&game);
    assert_int_equal(engine_solve(&game, &(Budget){.limit = 400000}), result);
    results[result]++;
  }
  assert_true(results[X_WON] > 0 && results[O_WON] > 0 && results[DRAW] > 0);
}

// Takes a line of three if it can, or else a cell that would give the other player one.
static int take_or_block(const State *game, uint64_t *random) {
  int cells[MAX_CELLS];
  int count = state_list_moves(game, cells);
  int side = game->game.columns;
  for (int turn = 0; turn < 2; turn++) {
    for (int i = 0; i < count; i++) {
      int top = cells[i] / side / 3 * 3;
      int left = cells[i] % side / 3 * 3;
      State next = turn == 0 ? state_after(game, cells[i]) : *game;
      *mark_in(&next.game, cells[i]) = turn ? opponent_of(state_turn(game)) : state_turn(game);
      int nine[9];
      for (int j = 0; j < 9; j++)
        nine[j] = next.game.board[top + j / 3][left + j % 3];
      if (owner_of(nine)) return cells[i];
    }
  }
  return cells[random_below(random, count)];
}

// O's wins in 100 games. A step of 0 is the player above.
static int wins_of(Variant variant, int step, int against) {
  uint64_t random = 1;
  int wins = 0;
  for (int round = 0; round < 100; round++) {
    State game = start(variant, X + round % 2, "");
    while (state_check(&game) == IN_PLAY) {
      int own = state_turn(&game) == O ? step : against;
      state_play(&game, own ? steps_move(&game, own, round) : take_or_block(&game, &random));
    }
    wins += state_check(&game) == O_WON;
  }
  return wins;
}

TEST(each_level_beats_the_one_below_and_easy_loses_to_a_beginner) {
  for (Variant variant = VANISHING; variant <= ULTIMATE; variant++) {
    assert_in_range(wins_of(variant, 0, EASY_STEP), 60, 97);
    assert_in_range(wins_of(variant, MEDIUM_STEP, EASY_STEP), 70, 100);
    assert_in_range(wins_of(variant, HARD_STEP, MEDIUM_STEP), 65, 100);
  }
  assert_in_range(wins_of(VANISHING, EXPERT_STEP, HARD_STEP), 60, 100);
  assert_int_equal(wins_of(VANISHING, HARD_STEP, EXPERT_STEP), 0);
}

TEST(expert_varies_and_is_repeatable) {
  for (Variant variant = VANISHING; variant <= ULTIMATE; variant++) {
    uint64_t lines[4] = {0};
    for (unsigned seed = 0; seed < 4; seed++) {
      State game = start(variant, X, variant == ULTIMATE ? "e4" : "b1");
      for (int move = 0; move < 6; move++) {
        int cell = engine_of(&game)->expert(&game, seed % 3, &(Budget){.limit = 20000}).cell;
        lines[seed] = lines[seed] * MAX_CELLS + cell;
        assert_int_equal(state_play(&game, cell), ACCEPTED);
      }
    }
    assert_true(lines[0] != lines[1] && lines[1] != lines[2] && lines[0] != lines[2]);
    assert_true(lines[0] == lines[3]);
  }
}

TEST(hints_give_reasons) {
  const struct {
    Variant variant;
    int reason;
    const char *moves, *cell;
  } cases[] = {
      {VANISHING, WINS_NOW, "a0 b0 a1 b1", "a2"},
      {VANISHING, BLOCKS, "b1 a0 b0", "b2"},
      {VANISHING, FORCES_WIN, "b2 a1 a0 c2 b1 c0", "c1"},
      {ULTIMATE, WINS_BOARD, "d4 b4 f4 h4", "e4"},
  };
  for (int i = 0; i < 4; i++) {
    State game = start(cases[i].variant, X, cases[i].moves);
    Hint hint;
    coach_hint(&game, NULL, &hint);
    assert_int_equal(hint.cell, cell_named(&game.game, cases[i].cell));
    assert_int_equal(hint.reason, cases[i].reason);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(random_games_with_undo_agree_with_naive_rules),
      cmocka_unit_test(every_rung_of_both_games_is_proven_and_has_its_chapters_idea),
      cmocka_unit_test(each_week_has_three_proven_puzzles_of_these_games_and_each_day_a_quick_one),
      cmocka_unit_test(ultimate_has_the_known_numbers_of_sequences),
      cmocka_unit_test(the_cases_that_other_games_get_wrong),
      cmocka_unit_test(vanishing_is_won_in_seven_from_an_edge_and_drawn_from_elsewhere),
      cmocka_unit_test(short_wins_agree_with_a_plain_search),
      cmocka_unit_test(the_lengths_of_ultimates_wins_agree_with_a_plain_search),
      cmocka_unit_test(ultimate_endings_are_solved_as_plain_minimax_solves_them),
      cmocka_unit_test(each_level_beats_the_one_below_and_easy_loses_to_a_beginner),
      cmocka_unit_test(expert_varies_and_is_repeatable),
      cmocka_unit_test(hints_give_reasons),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
