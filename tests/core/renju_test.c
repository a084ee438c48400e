// Renju's rules and engine, against a referee that knows only the definition.
#include "renju_referee.h"
#include "support.h"

#include "coach/analysis.h"
#include "coach/review.h"
#include "games/classic/set_up.h"
#include "games/classic/tables.h"
#include "games/marks.h"
#include "games/renju/rules.h"
#include "players/steps.h"

#include <stdlib.h>
#include <string.h>

// FULL multiplies the samples by this.
static int scale = 1;

static State new_game(void) {
  State made;
  assert_int_equal(state_new(&made, RENJU, SIDE, SIDE, 5, X), ACCEPTED);
  return made;
}

// In the clubs' names the letter is the column, and the number is the row from the bottom.
static int club_cell(const char *name) {
  return (SIDE - (int)strtol(name + 1, NULL, 10)) * SIDE + name[0] - 'a';
}

static void put_marks(Mark *marks, const char *names, Mark mark) {
  for (; *names; names += strcspn(names, " "), names += strspn(names, " "))
    marks[club_cell(names)] = mark;
}

static State state_of(const Mark *marks, Mark turn) {
  State made = new_game();
  set_up_marks(&made.game, marks);
  give_turn(&made.game, turn);
  return made;
}

static State picture(const char *crosses, const char *noughts, Mark turn) {
  Mark marks[MAX_CELLS] = {EMPTY};
  put_marks(marks, crosses, X);
  put_marks(marks, noughts, O);
  return state_of(marks, turn);
}

static const char *description_of(const State *game) {
  static char text[16384];
  Json json = {text, sizeof text - 1, 0};
  json_open(&json, NULL, '{');
  RENJU_RULES.describe(&game->game, &json);
  text[json.length] = '\0';
  return strstr(text, "\"forbidden\"");
}

TEST(x_starts_on_fifteen_by_fifteen) {
  State game;
  assert_int_equal(RENJU, 4);
  assert_int_equal(FORBIDDEN, 13);
  assert_int_equal(state_new(&game, RENJU, 15, 15, 5, O), BAD_PLAYER);
  assert_int_equal(state_new(&game, RENJU, 19, 19, 5, X), BAD_SIZE);
  assert_int_equal(state_new(&game, RENJU, 15, 15, 6, X), BAD_RUN);
}

TEST(the_known_cases_are_ruled_rightly) {
  static const struct {
    const char *crosses, *noughts, *foul; // The foul is how h8 is described, if it is forbidden.
    Result result;
  } CASES[] = {
      {"g8 i8 h7 h9", "", "{\"cell\":112,\"kind\":\"doubleThree\",\"cells\":[97,111,113,127]}"},
      {"g8 i8 h7 h9", "f8"},
      {"g8 i8 h7 h9", "e8 k8"},
      {"g8 i8 h7 h9 d8 l8", ""},
      {"e8 f8 g8 h5 h6 h7", "",
       "{\"cell\":112,\"kind\":\"doubleFour\",\"cells\":[109,110,111,127,142,157]}"},
      {"e8 g8 i8 k8", "", "{\"cell\":112,\"kind\":\"doubleFour\",\"cells\":[109,111,113,115]}"},
      {"e8 f8 g8 i8 j8", "",
       "{\"cell\":112,\"kind\":\"overline\",\"cells\":[109,110,111,113,114]}"},
      {"e8 f8 g8 h6 h7", ""},
      {"f8 g8 i8 j8 h7 h9 g7 i9", "", NULL, X_WON},
  };
  for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
    State game = picture(CASES[i].crosses, CASES[i].noughts, X);
    State before = game;
    const char *foul = CASES[i].foul;
    assert_int_equal(strstr(description_of(&game), foul ? foul : "\"cell\":112") != NULL, !!foul);
    assert_int_equal(state_play(&game, club_cell("h8")), foul ? FORBIDDEN : ACCEPTED);
    assert_int_equal(state_check(&game), CASES[i].result);
    if (foul) assert_memory_equal(&game, &before, sizeof game);
  }
}

TEST(six_win_for_o_and_are_no_part_of_a_win_for_x) {
  State game = picture("", "e8 f8 g8 i8 j8", O);
  assert_int_equal(state_play(&game, club_cell("h8")), ACCEPTED);
  assert_int_equal(state_check(&game), O_WON);
  assert_int_equal(state_winning_line(&game, ROW).length, 6);

  game = picture("e8 f8 g8 i8 j8 h4 h5 h6 h7", "", X);
  assert_int_equal(state_play(&game, club_cell("h8")), ACCEPTED);
  assert_int_equal(state_check(&game), X_WON);
  assert_int_equal(state_winning_line(&game, ROW).length, 0);
  assert_int_equal(state_winning_line(&game, COLUMN).length, 5);
  assert_false(state_wins_with(&game, club_cell("e8")));
  assert_string_equal(description_of(&game), "\"forbidden\":[]");
}

// Fills a board with marks that make no more than two in a row.
static void fill_without_lines(Mark *marks) {
  for (int cell = 0; cell < CELLS; cell++)
    marks[cell] = (cell % SIDE / 2 + cell / SIDE) % 2 ? X : O;
}

// O's open four would win, if only X had a move.
TEST(the_game_is_drawn_when_x_has_no_legal_move) {
  Mark marks[MAX_CELLS];
  fill_without_lines(marks);
  put_marks(marks, "e5 e6 e7 e9 e10 j5 j6 j7 j9 j10 d8 k8 i11", X);
  put_marks(marks, "f8 g8 h8 e4 e11 j4 j11 g11 i10 c9 b6 l9", O);
  put_marks(marks, "e8 i8 j8", EMPTY);
  State game = state_of(marks, O);
  assert_int_equal(scan(&game.game, NULL), IN_PLAY);
  assert_int_not_equal(review_assess(&game, 1000).value, WIN);
  assert_int_equal(RENJU_ENGINE.distance(&game, O, 2, &(Budget){.limit = 1000}).moves, 0);
  assert_int_equal(state_play(&game, club_cell("i8")), ACCEPTED);
  assert_int_equal(state_check(&game), DRAW);
  assert_int_equal(state_turn(&game), EMPTY);
  assert_int_equal(state_play(&game, club_cell("e8")), GAME_OVER);
}

// Scatters marks over a square, which may touch an edge, and leaves nobody with a line. Unless
// `fives` is set, it leaves nobody a cell that would make one. The rest of the board stays.
static void scatter(Game *game, int side, int crosses, int noughts, bool fives, uint64_t *random) {
  int corner = random_below(random, SIDE - side + 1) * SIDE + random_below(random, SIDE - side + 1);
  for (int i = 0; i < side * side; i++)
    *mark_in(game, corner + i / side * SIDE + i % side) = EMPTY;
  for (int i = 0; i < crosses + noughts; i++) {
    int cell = corner + random_below(random, side) * SIDE + random_below(random, side);
    Mark mark = random_below(random, crosses + noughts) < crosses ? X : O;
    if (!game_is_empty(game, cell) || would_win(game, cell, mark)) continue;
    *mark_in(game, cell) = mark;
    if (!fives && count_wins(game, mark) > 0) *mark_in(game, cell) = EMPTY;
  }
}

static State state_of_board(Game *game, Mark turn) {
  Mark marks[MAX_CELLS];
  for (int cell = 0; cell < CELLS; cell++)
    marks[cell] = *mark_in(game, cell);
  return state_of(marks, turn);
}

// The engine's position is reached by moves, so that its updates are tested too.
static Position *position_after_last_moves(Game game) {
  int moves[2];
  for (int i = 0; i < 2; i++) {
    int cell = 0;
    while (cell < CELLS && *mark_in(&game, cell) != (i ? X : O))
      cell++;
    if (cell == CELLS) return NULL;
    moves[i] = cell;
    *mark_in(&game, cell) = EMPTY;
  }
  Position *position = &mnk_tables()->search.position;
  position_load_as(position, &game, X);
  position_play(position, spot_of(position, moves[1]));
  position_play(position, spot_of(position, moves[0]));
  return position;
}

TEST(the_rules_and_the_engine_forbid_what_the_definition_does) {
  uint64_t random = 1;
  int calls[TWO_THREES_MADE + 1] = {0};
  recursions = (Recursions){0};
  for (int sample = 0; sample < 600 * scale; sample++) {
    Game board = new_game().game;
    int side = 7 + sample % 7;
    scatter(&board, side, side * side * (25 + sample % 20) / 100, 2 + sample % 9, true, &random);
    State game = state_of_board(&board, X);
    Position *position = position_after_last_moves(board);
    for (int cell = 0; position && cell < CELLS; cell++) {
      if (!game_is_empty(&board, cell)) continue;
      Call call = call_on(&board, cell);
      calls[call]++;
      int spot = spot_of(position, cell);
      assert_int_equal(state_refusal(&game, cell), call > FIVE_MADE ? FORBIDDEN : ACCEPTED);
      assert_int_equal(is_forbidden(position, spot), call > FIVE_MADE);
      assert_int_equal(position->spots[spot].threat[0] == MAKES_FIVE, call == FIVE_MADE);
    }
  }
  for (Call call = ALLOWED; call <= TWO_THREES_MADE; call++)
    assert_true(calls[call] >= 200);
  assert_true(recursions.nested >= 200 && recursions.deep >= 20);
}

static void expect_win_to_play_out(State game, Mark winner) {
  WinningLine line;
  forced_win_line(&game, winner, &line);
  for (int i = 0; i < line.count; i++)
    assert_int_equal(state_play(&game, line.cells[i]), ACCEPTED);
  assert_int_equal(state_check(&game), win_for(winner));
}

// Checks a win that is claimed within so many moves, and returns whether the referee could.
static bool check_win(const State *game, Mark winner, int moves, int cell, int longest) {
  if (moves > longest) return false;
  State next = *game;
  bool has_first_move = winner == state_turn(game);
  if (has_first_move) assert_int_equal(state_play(&next, cell), ACCEPTED);
  if (state_check(&next) == IN_PLAY)
    assert_true(naive_wins_within(&next.game, winner, moves - has_first_move));
  else
    assert_int_equal(state_check(&next), win_for(winner));
  return true;
}

// Asks each search, and has the referee check its claims of up to `longest` moves. Counts those by
// the winner.
static void check_proofs(State game, int longest, int *checked) {
  if (state_check(&game) != IN_PLAY) return;
  Verdict verdict = RENJU_ENGINE.solve(&game, &(Budget){.limit = 3000});
  assert_int_not_equal(verdict.value, DRAWN);
  if (verdict.value != UNPROVEN) {
    Mark winner = winner_by(&game, verdict);
    checked[winner] += check_win(&game, winner, verdict.moves, verdict.cell, longest);
    expect_win_to_play_out(game, winner);
  }
  for (Mark winner = X; winner <= O; winner++) {
    Distance win = RENJU_ENGINE.distance(&game, winner, longest, &(Budget){.limit = 20000});
    if (win.moves) check_win(&game, winner, win.moves, win.cell, longest);
    if (win.is_shortest && win.moves > 1)
      assert_false(naive_wins_within(&game.game, winner, win.moves - 1));
  }
}

// The square has few empty cells, so that the referee can follow every game to its end.
TEST(proofs_on_a_nearly_full_board_agree_with_a_naive_search) {
  uint64_t random = 2;
  int checked[O + 1] = {0};
  for (int sample = 0; sample < 300 * scale; sample++) {
    Mark marks[MAX_CELLS];
    fill_without_lines(marks);
    Game board = state_of(marks, X).game;
    scatter(&board, 6, 26, 22, true, &random);
    check_proofs(state_of_board(&board, X + sample % 2), 4, checked);
  }
  assert_true(checked[X] >= 20 && checked[O] >= 20);
}

// With room to spare, wins are also proven by the patterns and by passes. Half the board is full,
// to spare the referee. Wins that are too long for it are only played out.
TEST(proofs_on_an_open_board_agree_with_a_naive_search) {
  uint64_t random = 3;
  int checked[O + 1] = {0};
  for (int sample = 0; sample < 100 * scale; sample++) {
    Mark marks[MAX_CELLS];
    fill_without_lines(marks);
    Game board = state_of(marks, X).game;
    scatter(&board, 10, 12, 10, false, &random);
    check_proofs(state_of_board(&board, X + sample % 2), 3, checked);
  }
  assert_true(checked[X] >= 10 && checked[O] >= 10);
}

// O's four on the diagonal can be blocked only on h8, which would make two threes.
static State before_the_trap(void) {
  return picture("g8 i8 h7 h9 c3", "d4 e5 f6 a15", O);
}

TEST(o_aims_at_a_forbidden_block_and_the_hint_says_so) {
  State game = before_the_trap();
  Hint hint;
  coach_hint(&game, NULL, &hint);
  assert_int_equal(hint.cell, club_cell("g7"));
  assert_true(hint.value == WIN && hint.length.moves == 2 && hint.length.is_exact);
  assert_string_equal(rules_find_code(RENJU_ENGINE.reasons, hint.reason)->name, "forcesForbidden");

  assert_int_equal(state_play(&game, hint.cell), ACCEPTED);
  coach_hint(&game, NULL, &hint);
  assert_true(hint.value == LOSS && hint.length.moves == 1);
  assert_string_equal(rules_find_code(RENJU_ENGINE.reasons, hint.reason)->name, "blockForbidden");
  Mark concerned[MAX_CELLS] = {EMPTY};
  put_marks(concerned, "d4 e5 f6 g7 h8 g8 i8 h7 h9", X);
  for (int cell = 0; cell < CELLS; cell++)
    assert_int_equal(hint.concerned[cell], concerned[cell] == X);
}

static void expect_legal_answers(const State *game) {
  for (int step = EASY_STEP; step <= 15; step++)
    assert_int_equal(state_refusal(game, steps_move(game, step, step)), ACCEPTED);
  int cell = RENJU_ENGINE.expert(game, 0, &(Budget){.limit = 2000}).cell;
  assert_int_equal(state_refusal(game, cell), ACCEPTED);
  cell = review_assess(game, 1000).cell;
  assert_true(cell == NO_CELL || state_refusal(game, cell) == ACCEPTED);
  Analysis analysis;
  analysis_of(game, 500, &analysis);
  assert_true(analysis.count > 0);
  for (int i = 0; i < analysis.count; i++) {
    State played = *game;
    for (int move = 0; move < analysis.variations[i].count; move++)
      assert_int_equal(state_play(&played, analysis.variations[i].cells[move]), ACCEPTED);
  }
}

TEST(x_plays_elsewhere_when_the_only_block_is_forbidden) {
  State trap = before_the_trap();
  State game = state_after(&trap, club_cell("g7"));
  expect_legal_answers(&game);
  for (int turn = 0; turn < 2; turn++)
    assert_int_equal(state_play(&game, steps_move(&game, EXPERT_STEP, 0)), ACCEPTED);
  assert_int_equal(state_check(&game), O_WON);
}

TEST(every_level_and_line_keeps_off_the_forbidden_cells) {
  uint64_t random = 4;
  for (int sample = 0; sample < 12 * scale; sample++) {
    Game board = new_game().game;
    scatter(&board, 7, 14, 10, false, &random);
    State game = state_of_board(&board, X);
    expect_legal_answers(&game);
  }
}

static Impossibility set_up(const char *crosses, const char *noughts, State *game) {
  Mark marks[MAX_CELLS] = {EMPTY};
  put_marks(marks, crosses, X);
  put_marks(marks, noughts, O);
  *game = new_game();
  return RENJU_ENGINE.set_up(&game->game, marks, O);
}

TEST(a_picture_is_set_up_by_allowed_moves) {
  State game;
  assert_int_equal(set_up("f8 g8 h8 h9 h10", "a1 c1 e1 g1 i1", &game), IS_POSSIBLE);
  assert_int_equal(state_turn(&game), X);
  State replayed = new_game();
  for (int move = 0; move < game.game.move_count; move++)
    assert_int_equal(state_play(&replayed, game.game.moves[move]), ACCEPTED);
  assert_memory_equal(replayed.game.board, game.game.board, sizeof game.game.board);

  assert_int_equal(set_up("h8", "a1 c1", &game), UNEVEN_MARKS);
  assert_int_equal(set_up("e8 f8 g8 h8 i8 j8", "a1 c1 e1 g1 i1", &game), NEEDS_FORBIDDEN_MOVE);
  assert_int_equal(set_up("e8 f8 g8 h8 i8", "a1 c1 e1 g1 i1", &game), PLAYED_PAST_WIN);
}

TEST(the_fair_openings_are_legal_and_even) {
  int count = 0;
  for (; RENJU_OPENINGS[count].side; count++) {
    Game opened = new_game().game;
    opening_play(RENJU_OPENINGS, &opened, count * SYMMETRIES + count % SYMMETRIES);
    State game = new_game();
    for (int move = 0; move < opened.move_count; move++)
      assert_int_equal(state_play(&game, opened.moves[move]), ACCEPTED);
    Verdict verdict = RENJU_ENGINE.search(&game, NULL, 0, &(Budget){.limit = 3000});
    assert_true(opened.move_count >= 3 && verdict.value == UNPROVEN && abs(verdict.score) < 200);
  }
  assert_int_equal(count, 24);
}

int main(void) {
  if (getenv("FULL")) scale = 20;
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(x_starts_on_fifteen_by_fifteen),
      cmocka_unit_test(the_known_cases_are_ruled_rightly),
      cmocka_unit_test(six_win_for_o_and_are_no_part_of_a_win_for_x),
      cmocka_unit_test(the_game_is_drawn_when_x_has_no_legal_move),
      cmocka_unit_test(the_rules_and_the_engine_forbid_what_the_definition_does),
      cmocka_unit_test(proofs_on_a_nearly_full_board_agree_with_a_naive_search),
      cmocka_unit_test(proofs_on_an_open_board_agree_with_a_naive_search),
      cmocka_unit_test(o_aims_at_a_forbidden_block_and_the_hint_says_so),
      cmocka_unit_test(x_plays_elsewhere_when_the_only_block_is_forbidden),
      cmocka_unit_test(every_level_and_line_keeps_off_the_forbidden_cells),
      cmocka_unit_test(a_picture_is_set_up_by_allowed_moves),
      cmocka_unit_test(the_fair_openings_are_legal_and_even),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
