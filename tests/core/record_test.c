#include "support.h"

#include "records/record.h"

#include <string.h>

static Record read_record(const char *text) {
  Record record;
  record_read(&record, text);
  return record;
}

static void expect_game(const char *text, Game expected) {
  Record record = read_record(text);
  if (record.fault) fail_msg("fault %d at move %d of %s", record.fault, record.move, text);
  assert_memory_equal(&record.game, &expected, sizeof expected);
}

TEST(each_form_comes_out_the_right_way_up) {
  static const char *const RECORDS[] = {
      "h8h7j12",
      "\xEF\xBB\xBF H8\r\nH7\r\nJ12\r\n",
      "1. h8 h7 2. j12 1-0",
      "1.h8, 2.h7; 3) j12!? *",
      "[Event \"a4\"]\n# c3\nh8 {a (b1) c2} h7 (g7 g6 (a1)) j12 // d4\n1/2-1/2",
      "Piskvorky 15x15, 11:11, 0\r\n8,8,1\r\n8,9,0\r\n\r\n10,4,31\r\na.exe\r\n-1\r\n2,Standard",
      "(;FF[4]GM[4]SZ[15];B[hh];W[hi];B[jd])",
      "( ;gm[4]PB[W[aa\\]]C[a :) b]\n;B [HH](;W[hi]BL[9](;B[jd])(;B[aa]))(;W[bb]))",
      "(;AB[hh][jd]AW[hi]SZ[15])",
      "(;AB[hh]GM[4];W[hi];B[jd])",
  };
  for (size_t i = 0; i < sizeof RECORDS / sizeof *RECORDS; i++)
    expect_game(RECORDS[i], game_of(15, 15, 5, "h7 i7 d9"));
  expect_game("20x20 a1 t20", game_of(20, 20, 5, "t0 a19"));
  expect_game("Piskvorky 9x6, 5:5, 0\n9,1,0", game_of(6, 9, 5, "a8"));
  expect_game("(;SZ[9:6];B[ia])", game_of(6, 9, 5, "a8"));
  expect_game("(;SZ[20];B[tt])", game_of(20, 20, 5, "t19"));
}

TEST(a_fault_is_named_with_its_move) {
  static const struct {
    const char *text;
    RecordFault fault;
    Refusal refusal;
    int move;
  } CASES[] = {
      {"h8 h7 h8", RECORD_REFUSED, TAKEN, 3},
      {"h8 p7", RECORD_REFUSED, OFF_BOARD, 2},
      {"h8 h0", RECORD_REFUSED, OFF_BOARD, 2},
      {"h8 h4294967304", RECORD_REFUSED, OFF_BOARD, 2},
      {"h8 swap", RECORD_REFUSED, UNREADABLE, 2},
      {"8h 7h", RECORD_REFUSED, UNREADABLE, 1},
      {"h8 с7", RECORD_REFUSED, CYRILLIC, 2},
      {"h8 {h7", RECORD_CUT_SHORT, ACCEPTED, 2},
      {"a1 a2 b1 b2 c1 c2 d1 d2 e1 e2", RECORD_REFUSED, GAME_OVER, 10},
      {"30x30 a1", RECORD_REFUSED, BAD_SIZE, 0},
      {"", RECORD_NO_MOVES, ACCEPTED, 0},
      {"8,8,0\n9,9,0", RECORD_NO_MOVES, ACCEPTED, 0},
      {"Piskvorky 15x15\n8,8,0\n9,?,0\n7,7,0", RECORD_REFUSED, UNREADABLE, 2},
      {"(;GM[1]SZ[19];B[dd])", RECORD_ANOTHER_GAME, ACCEPTED, 0},
      {"(;AB[aa][bb];W[cc])", RECORD_UNEVEN_SETUP, ACCEPTED, 0},
      {"(;B[aa];AW[bb])", RECORD_UNEVEN_SETUP, ACCEPTED, 2},
      {"(;B[aa];B[bb])", RECORD_OUT_OF_TURN, ACCEPTED, 2},
      {"(;B[aa];W[])", RECORD_PASS, ACCEPTED, 2},
      {"(;B[aa];W[b", RECORD_CUT_SHORT, ACCEPTED, 2},
  };
  for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
    Record record = read_record(CASES[i].text);
    if (record.fault != CASES[i].fault || record.refusal != CASES[i].refusal ||
        record.move != CASES[i].move)
      fail_msg("%s: %d, %d, move %d", CASES[i].text, record.fault, record.refusal, record.move);
  }
}

TEST(a_game_that_went_on_past_six_in_a_row_is_read_that_far) {
  Record record = read_record("a1 a3 b1 c3 c1 e3 e1 g3 f1 i3 d1 k3 h8");
  assert_int_equal(record.fault, RECORD_PAST_OVERLINE);
  assert_int_equal(record.game.move_count, 11);
  assert_int_equal(game_check(&record.game), X_WON);
}

TEST(a_million_open_brackets_need_no_stack) {
  static char text[1 << 20];
  memset(text, '(', sizeof text - 1);
  assert_int_equal(read_record(text).fault, RECORD_CUT_SHORT);
  text[1] = ';';
  assert_int_equal(read_record(text).fault, RECORD_CUT_SHORT);
}

TEST(what_is_written_reads_back) {
  uint64_t random = 15;
  char text[RECORD_SIZE];
  for (int sample = 0; sample < 300; sample++) {
    int run = 3 + sample % 6;
    Game game;
    game_new(&game, 3 + random_below(&random, 18), run + random_below(&random, 21 - run), run,
             X + sample % 5 / 4);
    while (game_check(&game) == IN_PLAY)
      game_play(&game, random_move(&game, &random));
    record_write_sgf(&game, text);
    expect_game(text, game);
    record_write_club(&game, text);
    if (game.first == X) expect_game(text, game);
  }
  Game game = game_of(15, 15, 5, "h7 i7 d9");
  record_write_club(&game, text);
  assert_string_equal(text, "h8 h7 j12");
  record_write_sgf(&game, text);
  assert_string_equal(text, "(;FF[4]GM[4]SZ[15];B[hh];W[hi];B[jd])");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_form_comes_out_the_right_way_up),
      cmocka_unit_test(a_fault_is_named_with_its_move),
      cmocka_unit_test(a_game_that_went_on_past_six_in_a_row_is_read_that_far),
      cmocka_unit_test(a_million_open_brackets_need_no_stack),
      cmocka_unit_test(what_is_written_reads_back),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
