#include "support.h"

#include "games/renju/rules.h"
#include "records/record.h"

#include <stdio.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define BAD "\x1A" // a byte that could not be decoded
#define PSQ "Piskvorky 15x15, 11:11, 0\n"
#define STANDARD "[Rule \"Standard\"] "
#define RENJU_TAG "[Rule \"Renju\"] "
#define CARO "[Rule \"Caro\"] "
#define BEFORE_FOUL "g8 a1 i8 a3 h7 a5 h9 a7"
#define PAST_FIVE "a1 a2 b1 b2 c1 c2 d1 d2 e1 e2"
#define PAST_SIX "a1 a15 b1 b15 c1 c15 e1 e14 f1 f14 d1 d15 h8 g13"

static Record read_record(const char *text) {
  Record record;
  RecordFile file = record_open(text);
  record_next(&file, &record);
  return record;
}

// Every game's rule and moves in the clubs' form, or "!" for a faulty one, with " | " between.
static void expect_games(const char *text, const char *expected) {
  char games[1024] = "";
  char moves[RECORD_SIZE];
  Record record;
  for (RecordFile file = record_open(text); record_next(&file, &record);) {
    Tags *tags = &record.tags;
    tags->black[0] = tags->white[0] = tags->date[0] = tags->result[0] = '\0';
    record_write_club(&record, moves);
    size_t length = strlen(games);
    snprintf(games + length, sizeof games - length, "%s%.200s", length ? " | " : "",
             record.fault ? "!" : moves);
  }
  if (strcmp(games, expected) != 0) fail_msg("%s\nwas read as %s", text, games);
}

static void expect_sgf(const Record *record, const char *after_size) {
  const char start[] = "(;FF[4]GM[4]CA[UTF-8]SZ[15]";
  char text[RECORD_SIZE];
  record_write_sgf(record, text);
  assert_memory_equal(text, start, sizeof start - 1);
  assert_string_equal(text + sizeof start - 1, after_size);
}

static void expect_game(const char *text, Game expected) {
  Record record = read_record(text);
  if (record.fault) fail_msg("fault %d at move %d of %s", record.fault, record.move, text);
  assert_memory_equal(&record.state.game, &expected, sizeof expected);
}

TEST(each_form_comes_out_the_right_way_up) {
  static const char *const RECORDS[] = {
      "h8h7j12",
      "\xEF\xBB\xBF H8\r\nH7\r\nJ12\r\n",
      "1. h8 h7 2. j12 1-0",
      "1.h8, 2.h7; 3) j12!? *",
      "[Event \"a4\"]\n# c3\nh8 {a (b1) c2} h7 (g7 g6 (a1)) j12 // d4\n1/2-1/2",
      "Piskvorky 15x15, 11:11, 0\r\n8,8,1\r\n8,9,0\r\n\r\n10,4,31\r\na.exe\r\n-1\r\n0,Freestyle",
      "(;FF[4]GM[4]SZ[15];B[hh];W[hi];B[jd])",
      "( ;gm[4]PB[W[aa\\]]C[a :) b]\n;B [HH](;W[hi]BL[9](;B[jd])(;B[aa]))(;W[bb]))",
      "(;AB[hh][jd]AW[hi]SZ[15])",
      "(;AB[hh]GM[4];W[hi];B[jd])",
      "(;GaMe[4];Black[hh];White[hi];B[jd];W[];B[tt])",
      "(;GM[4];B[hh]C[\x1A\x1A];W[hi](;B[jd])(;B[aa]C[\x1A]x]))",
      "Black: Ann\nWhite: Bob\nh8 h7 j12 resign",
      "h8 h7 j12 swap ½-½",
      "“h8 h7 j12”",
      "1… h8 2… h7 3… j12",
      "1. h8 h7 3. j12#",
      "1,h8,h7\n2,j12",
      "1.\nh8 h7 2.\nj12 {nice :) (;}",
      "Game 2: h8 h7 j12",
      "https://example.org/#/h8h7j12",
      "See https://example.org/board?size=15&moves=h8,h7,j12.",
      "gomocalc.com/#/h8h7j12",
      "https://example.org/a1/club\nh8 h7 j12",
      "My game\nPiskvorky 15x15\n8,8,1\n8,9,0\n10,4,3",
  };
  for (size_t i = 0; i < COUNT(RECORDS); i++)
    expect_game(RECORDS[i], game_of(15, 15, 5, "h7 i7 d9"));
  expect_game("20x20 a1 t20", game_of(20, 20, 5, "t0 a19"));
  expect_game("Piskvorky 9x6, 5:5, 0\n9,1,0", game_of(6, 9, 5, "a8"));
  expect_game("(;SZ[9:6];B[ia])", game_of(6, 9, 5, "a8"));
  expect_game("(;SZ[20];B[tt])", game_of(20, 20, 5, "t19"));
}

TEST(the_board_and_the_starter_are_as_the_record_says) {
  static const char *const ON_19[] = {
      "(19x19) k10 l11",
      "Club night, 19×19\nk10 l11",
      "# 19x19\nk10 l11",
      "Size: 19\nk10 l11",
      "Board: 19 x 19\nk10 l11",
      "https://example.org/?size=19#k10l11",
      "(;GM[4]SiZe[19];B[kj];W[li])",
      "(;Sz[19];B[kj];W[li])",
  };
  for (size_t i = 0; i < COUNT(ON_19); i++)
    expect_games(ON_19[i], "19x19 k10 l11");
  expect_games("[GameType \"61,19\"]\nk10 l11", STANDARD "19x19 k10 l11");
  expect_games("(;GM[4];Black[jj];White[kk];B[aa])", "j6 k5 a15");
  expect_games("(;GM[4]SZ[15]AB[hh]AW[ig]PL[W])", "O: i9 h8");
  expect_games("(;AB[hh:hi]AW[aa])", "h8 a15 h7");
  expect_games("3x3/3 O: a3 a2", "3x3/3 O: a3 a2");
}

TEST(games_are_told_apart) {
  static const char *const TWO_GAMES[] = {
      "h8 i9 g7 1-0\n\nj10 k11 l9 0-1",
      "h8 i9 g7 1-0 j10 k11 l9",
      "h8 i9 g7 resign\nj10 k11 l9\n\nThanks for playing",
      "[Black \"A\"]\n\nh8 i9 g7\n[Black \"B\"]\n\nj10 k11 l9",
      "Black: A\nh8 i9 g7\nResult: 1-0\nBlack: B\nj10 k11 l9",
      "1. h8 i9 2. g7\n1. j10 k11 2. l9",
      "Round one\nh8 i9 g7\n\nRound two\nj10 k11 l9",
      "https://example.org/#h8i9g7\nhttps://example.org/#j10k11l9",
      "(;GM[4];B[hh];W[ig](;B[gi])(;B[aa]))(;GM[4];B[jf];W[ke];B[lg])",
      "Piskvorky 15x15\n8,8,0\n9,7,0\n7,9,0\n-1\nPiskvorky 15x15\n10,6,0\n11,5,0\n12,7,0\n",
  };
  for (size_t i = 0; i < COUNT(TWO_GAMES); i++)
    expect_games(TWO_GAMES[i], "h8 i9 g7 | j10 k11 l9");
  expect_games("h8 i9 g7\n\nh8 k11 l9", "h8 i9 g7 | h8 k11 l9");
  expect_games("h8h7i8\r\nh8i9j10", "h8 h7 i8 | h8 i9 j10");
  expect_games("h8 h8 g7 1-0\nj10 k11", "! | j10 k11");
  expect_games("(;B[aa];B[bb])(;B[hh])", "! | h8");

  char lines[256];
  snprintf(lines, sizeof lines, "h8 i9 g7\nh8 %150s", "k11");
  expect_games(lines, "h8 i9 g7 | h8 k11");
  assert_true(read_record(lines).remarks[REMARK_LINES].is_made);
}

TEST(a_doubtful_reading_is_remarked_on) {
  static const struct {
    const char *text, *moves;
    RemarkKind kind;
    const char *quote;
  } CASES[] = {
      {"I7\nh8 i9 h7", "h8 i9 h7", REMARK_TITLE, "I7"},
      {"Club night\nI7\nh8 i9", "h8 i9", REMARK_TITLE, "I7"},
      {"a1\n1. h8 i9", "h8 i9", REMARK_TITLE, "a1"},
      {"i7\nh8 i9 h7", "i7 h8 i9 h7", REMARK_FIRST_MOVE, "i7"},
      {"Club night, round 2\nh8 i9", "h8 i9", REMARK_TITLE, "Club night, round 2"},
      {"2nd round, table B4\nh8 i9", "h8 i9", REMARK_TITLE, "2nd round, table B4"},
      {"Club night (;B[hh])", "h8", REMARK_TITLE, "Club night"},
      {"h8 i9 out of time", "h8 i9", REMARK_FOOTER, "out of time"},
      {"h8 i9\n\ng7", "h8 i9 g7", REMARK_JOINED, ""},
      {"h8 i9 g7\n\nh8", "h8 i9 g7 | h8", REMARK_PARAGRAPHS, ""},
      {"(;GM[1];B[hh])", "h8", REMARK_ANOTHER_GAME, "GM[1]"},
      {"(;GM[5];B[hh])", "h8", REMARK_ANOTHER_GAME, "GM[5]"},
      {"(;RU[Caro];B[hh])", CARO "h8", REMARK_OTHER_RULES, "Caro"},
      {CARO "h8", CARO "h8", REMARK_OTHER_RULES, "Caro"},
      {PSQ "8,8,0\n-1\n4,Caro2\n", CARO "h8", REMARK_OTHER_RULES, "Caro"},
      {RENJU_TAG "19x19 h8", RENJU_TAG "19x19 h8", REMARK_OTHER_RULES, "Renju"},
      {PSQ "8,8,0\n8,8,5\nA\nB\n-1\n", "h8", REMARK_ILLEGAL_END, "8,8,5"},
      {PSQ "8,8,0\n16,8,5\n", "h8", REMARK_ILLEGAL_END, "16,8,5"},
      {PSQ "8,8,0\nalone.exe\n-1\n", "h8", REMARK_FOOTER, "alone.exe"},
      {"(;FF[4]AP[x];B[hh]BL[9])", "h8", REMARK_PROPERTIES, "BL[9]"},
      {"(;TE[Black wins];B[hh])", "h8", REMARK_PROPERTIES, "TE[Black wins]"},
      {"(;FF[4]\n5A[gg][hh]SZ[15];B[hh])", "h8", REMARK_PROPERTIES, "5A[gg]"},
      {"(;B[hh](;W[aa])(;W[hh]))", "h8 a15", REMARK_VARIATIONS, ""},
  };
  for (size_t i = 0; i < COUNT(CASES); i++) {
    expect_games(CASES[i].text, CASES[i].moves);
    Record record = read_record(CASES[i].text);
    for (RemarkKind kind = 0; kind < REMARK_KINDS; kind++)
      if (record.remarks[kind].is_made != (kind == CASES[i].kind))
        fail_msg("remark %d on %s", kind, CASES[i].text);
    assert_string_equal(record.remarks[CASES[i].kind].quote, CASES[i].quote);
  }
}

TEST(a_renju_record_opens_under_its_rule_and_a_last_forbidden_move_loses) {
  static const char *const RECORDS[] = {
      RENJU_TAG BEFORE_FOUL " h8",
      "Renju, round 2\n" BEFORE_FOUL " h8 0-1",
      "(;RU[4];B[gh];W[ao];B[ih];W[am];B[hi];W[ak];B[hg];W[ai](;B[hh])(;B[aa];W[hh]))",
      PSQ "7,8,0\n1,15,0\n9,8,0\n1,13,0\n8,9,0\n1,11,0\n8,7,0\n1,9,0\n8,8,0\n-1\n1,Renju\n",
  };
  for (size_t i = 0; i < COUNT(RECORDS); i++) {
    expect_games(RECORDS[i], RENJU_TAG BEFORE_FOUL " h8");
    Record record = read_record(RECORDS[i]);
    assert_string_equal(rules_of(record.state.variant)->name, "renju");
    assert_int_equal(record.state.game.move_count, 8);
    assert_int_equal(record_result(&record), O_WON);
    assert_string_equal(record.remarks[REMARK_FOUL_END].quote, "h8");
    assert_false(record.remarks[REMARK_PAST_END].is_made);
  }

  Record record = read_record(RENJU_TAG BEFORE_FOUL " h8 a9");
  assert_int_equal(record.refusal, FORBIDDEN);
  assert_int_equal(record.move, 9);
  assert_string_equal(record.quote, "h8");
  assert_int_equal(record_result(&record), IN_PLAY);
  record = read_record(BEFORE_FOUL " h8");
  assert_int_equal(record.state.game.move_count, 9);
}

TEST(after_a_swap_the_names_and_the_result_go_with_the_stones) {
  static const struct {
    const char *text, *moves;
    bool is_swapped;
  } CASES[] = {
      {"1. h8 i9 2. j8 black 3. i7 i8", STANDARD "h8 i9 j8 i7 i8", true},
      {"1. h8 i9 2. j13 white 3. -- h12", STANDARD "h8 i9 j13 h12", false},
      {"1. h8 i9 2. j8 a1 3. b2 -- 4. black c3", STANDARD "h8 i9 j8 a1 b2 c3", false},
      {"1. h8 i9 2. j8 a1 3. b2 -- 4. white -- 5. c3", STANDARD "h8 i9 j8 a1 b2 c3", true},
      {"h8 i9 j8 Black resigns", "h8 i9 j8", false},
  };
  for (size_t i = 0; i < COUNT(CASES); i++) {
    char text[128];
    snprintf(text, sizeof text, "[Black \"Ann\"]\n[White \"Bob\"]\n\n%s 0-1", CASES[i].text);
    expect_games(text, CASES[i].moves);
    Record record = read_record(text);
    assert_string_equal(record.tags.black, CASES[i].is_swapped ? "Bob" : "Ann");
    assert_int_equal(record_result(&record), CASES[i].is_swapped ? X_WON : O_WON);
    assert_int_equal(record.remarks[REMARK_SWAPPED].is_made, CASES[i].is_swapped);
  }
}

TEST(a_fault_is_named_with_its_line_its_move_and_its_word) {
  static const struct {
    const char *text;
    RecordFault fault;
    Refusal refusal;
    int line, move;
    const char *quote;
  } CASES[] = {
      {"h8\r\nh7\rh8", RECORD_REFUSED, TAKEN, 3, 3, "h8"},
      {"h8 p7", RECORD_REFUSED, OFF_BOARD, 1, 2, "p7"},
      {"h8 h0", RECORD_REFUSED, OFF_BOARD, 1, 2, "h0"},
      {"h8 h4294967304", RECORD_REFUSED, OFF_BOARD, 1, 2, "h4294967304"},
      {"h8 oops g7", RECORD_REFUSED, UNREADABLE, 1, 2, "oops"},
      {"h8 9 g7", RECORD_REFUSED, UNREADABLE, 1, 2, "9"},
      {"h8 i9 g", RECORD_REFUSED, UNREADABLE, 1, 3, "g"},
      {"h8 h7 i 7", RECORD_REFUSED, UNREADABLE, 1, 3, "i 7"},
      {"h8 h7 i-7 1-0", RECORD_REFUSED, UNREADABLE, 1, 3, "i-7"},
      {"h8 h7 then 7 i", RECORD_REFUSED, UNREADABLE, 1, 3, "7 i"},
      {"h 8 h7 i7", RECORD_REFUSED, UNREADABLE, 1, 1, "h 8"},
      {STANDARD PAST_FIVE, RECORD_REFUSED, GAME_OVER, 1, 10, "e2"},
      {CARO PAST_FIVE " e2", RECORD_REFUSED, TAKEN, 1, 11, "e2"},
      {CARO PAST_FIVE " p2", RECORD_REFUSED, OFF_BOARD, 1, 11, "p2"},
      {PSQ "8,8,0\n8,8,1\n9,9,0\n", RECORD_REFUSED, TAKEN, 3, 2, "8,8,1"},
      {"hh8\ni9\ng7", RECORD_REFUSED, UNREADABLE, 1, 1, "hh8"},
      {"1. oops i9 2. g7", RECORD_REFUSED, UNREADABLE, 1, 1, "oops"},
      {"h8\nWhite: i9", RECORD_REFUSED, UNREADABLE, 2, 2, "White: i9"},
      {"8h 7h", RECORD_REFUSED, UNREADABLE, 1, 1, "8h"},
      {"h8 с7", RECORD_REFUSED, CYRILLIC, 1, 2, "с7"},
      {"h8 " BAD "7 g7", RECORD_UNDECODED, ACCEPTED, 1, 2, "?7"},
      {"h8 {h7", RECORD_CUT_SHORT, ACCEPTED, 1, 2, "{h7"},
      {"1. h8 i9\n7. g7", RECORD_MISNUMBERED, ACCEPTED, 2, 3, "7."},
      {"k10 l11 (19x19)", RECORD_LATE_SIZE, ACCEPTED, 1, 3, "(19x19)"},
      {"a1 a2 b1 b2 c1 c2 d1 d2 e1 e2", RECORD_REFUSED, GAME_OVER, 1, 10, "e2"},
      {PAST_SIX " h8", RECORD_REFUSED, TAKEN, 1, 15, "h8"},
      {"30x30 a1", RECORD_REFUSED, BAD_SIZE, 1, 0, "30x30"},
      {"", RECORD_NO_MOVES, ACCEPTED, 0, 0, ""},
      {"8,8,0\n9,9,0", RECORD_NO_MOVES, ACCEPTED, 0, 0, ""},
      {PSQ "8,8,0\n9,?,0\n-1", RECORD_REFUSED, UNREADABLE, 3, 2, "9,?,0"},
      {PSQ ",8,10\n", RECORD_REFUSED, UNREADABLE, 2, 1, ",8,10"},
      {PSQ "8,8,0\n8,,10\n", RECORD_REFUSED, UNREADABLE, 3, 2, "8,,10"},
      {PSQ "8,8,0\noops\n7,7,0", RECORD_REFUSED, UNREADABLE, 3, 2, "oops"},
      {PSQ "9,7,10\n7,1", RECORD_CUT_SHORT, ACCEPTED, 3, 2, "7,1"},
      {PSQ "9,7,10\n7,", RECORD_CUT_SHORT, ACCEPTED, 3, 2, "7"},
      {"(;AB[aa][bb];W[cc])", RECORD_UNEVEN_SETUP, ACCEPTED, 1, 1, "[bb]"},
      {"(;AB[aa]PL[B])", RECORD_UNEVEN_SETUP, ACCEPTED, 1, 1, "PL[B]"},
      {"(;B[aa];AW[bb])", RECORD_UNEVEN_SETUP, ACCEPTED, 1, 2, "AW[bb]"},
      {"(;B[aa];B[bb])", RECORD_OUT_OF_TURN, ACCEPTED, 1, 2, "B[bb]"},
      {"(;B[aa];W[];B[bb])", RECORD_PASS, ACCEPTED, 1, 2, "W[]"},
      {"(;B[aa]SZ[19])", RECORD_LATE_SIZE, ACCEPTED, 1, 2, "SZ[19]"},
      {"(;B[aa]\n;W[b", RECORD_CUT_SHORT, ACCEPTED, 2, 2, "W[b"},
      {"(;B[hh]C[see [1] :)];W[ii];B[jj])", RECORD_BROKEN_SGF, ACCEPTED, 1, 2, ":"},
      {"(;B[hh]C[(see [1])];W[ii])", RECORD_BROKEN_SGF, ACCEPTED, 1, 2, "];W[ii])"},
      {"(;B[hh]C[open;W[ii])", RECORD_BROKEN_SGF, ACCEPTED, 1, 2, "C[open;W[ii]"},
      {"(;B[hh]C[" BAD "\\];W[ii])", RECORD_UNDECODED, ACCEPTED, 1, 2, "C[?\\];W[ii]"},
      {"(;B[hh]C[" BAD "]x];W[ii])", RECORD_UNDECODED, ACCEPTED, 1, 2, "x]"},
  };
  for (size_t i = 0; i < COUNT(CASES); i++) {
    Record record;
    RecordFile file = record_open(CASES[i].text);
    record_next(&file, &record);
    int line = record_line(&file, &record);
    if (record.fault != CASES[i].fault || record.refusal != CASES[i].refusal ||
        line != CASES[i].line || record.move != CASES[i].move ||
        strcmp(record.quote, CASES[i].quote) != 0)
      fail_msg("%s: %d, %d, line %d, move %d, %s", CASES[i].text, record.fault, record.refusal,
               line, record.move, record.quote);
  }
}

TEST(a_record_that_names_exactly_five_or_plays_past_six_opens_under_that_rule) {
  Record record = read_record(PAST_SIX);
  assert_true(record.remarks[REMARK_OVERLINE].is_made);
  assert_int_equal(record.state.game.move_count, 14);
  assert_int_equal(state_check(&record.state), IN_PLAY);
  char text[RECORD_SIZE];
  record_write_sgf(&record, text);
  expect_games(text, "[Rule \"Standard\"] " PAST_SIX);

  static const char *const NAMED[] = {"(;RU[Standard];B[hh])", "(;RU[1];B[hh])",
                                      "Rules: exactly five\nh8", PSQ "8,8,0\n-1\n2,Standard\n"};
  for (size_t i = 0; i < COUNT(NAMED); i++) {
    expect_games(NAMED[i], "[Rule \"Standard\"] h8");
    assert_false(read_record(NAMED[i]).remarks[REMARK_OTHER_RULES].is_made);
  }
}

TEST(the_other_games_have_records_too) {
  expect_games("(;RU[Ultimate];B[ee];W[dd])", "[Rule \"Ultimate\"] 9x9/3 e5 d6");
  expect_games("(;RU[Ultimate];B[ee];W[aa])", "!");
  const char *reuses_a_cell = "[Rule \"Vanishing\"] 3x3/3 a3 b3 c3 a2 c2 b2 a1 a3";
  expect_games(reuses_a_cell, reuses_a_cell);
}

TEST(variations_and_their_comments_are_read_and_written) {
  const char *tree = "C[start];B[hh](;W[ii]C[main];B[jj](;W[aa])(;W[bb]C[deep];B[cc]))"
                     "(;W[gg]C[other](;B[ii])(;B[jj])))";
  char text[256];
  snprintf(text, sizeof text, "(;%s", tree);
  Record record = read_record(text);
  assert_int_equal(record.state.game.move_count, 4);
  expect_sgf(&record, tree);

  record = read_record("(;AB[hh](;W[ii])(;C[why];W[gg]C[not]))");
  expect_sgf(&record, "AB[hh]PL[W](;W[ii])(;W[gg]C[why\nnot]))");
  record = read_record("(;B[hh](;W[ii])(;W[gg];B[gg]C[lost](;W[aa]))(;W[ff]))");
  expect_sgf(&record, ";B[hh](;W[ii])(;W[gg])(;W[ff]))");
}

TEST(set_up_stones_and_other_facts_are_written_back) {
  const char *kept = "EV[Club cup]BR[3d]AW[aa][bb]AB[hh][ii]PL[W]C[Who wins?];W[cc])";
  char text[256];
  snprintf(text, sizeof text, "(;%s", kept);
  Record record = read_record(text);
  assert_int_equal(record.opening, 4);
  expect_sgf(&record, kept);
}

TEST(labels_and_signs_join_the_comment_of_their_move) {
  Record record = read_record("(;TR[cc][dd:ee]B[cc]C[Or A.]LB[ab:A\\]]TE[1]"
                              "(;W[dd]AR[aa:ii]N[Trap])(;CR[bb];W[ee]BM[2]))");
  expect_sgf(&record, ";B[cc]C[Or A.\nc13: △\nd12–e11: △\na14: A\\]\n!]"
                      "(;W[dd]C[Trap\na15 → i7])(;W[ee]C[b14: ○\n?]))");
  record = read_record("(;LB[aa:hi]SZ[9];B[cc])");
  assert_string_equal(record.comments + record.nodes[0].comment, "a9: hi");
  assert_true(record.remarks[REMARK_SIGNS].is_made);
}

TEST(letters_that_were_not_decoded_are_remarked_on_in_their_own_game_alone) {
  RecordFile file = record_open("(;PB[A" BAD "n];B[hh])(;PB[Bob];B[hh])");
  Record record;
  for (int game = 0; game < 2; game++) {
    assert_true(record_next(&file, &record));
    assert_int_equal(record.remarks[REMARK_UNDECODED].is_made, game == 0);
  }
}

TEST(a_new_tree_hangs_on_the_game_and_never_replaces_it) {
  const char *source = "(;PB[Ann]RE[B+R];B[hh];W[ii])";
  Record record = read_record(source);
  assert_true(record_set_tree(
      &record, (TreeNode[]){{0, 0, "hi"}, {1, 112, ""}, {2, 128, ""}, {2, 0, "a]"}}, 4));
  expect_sgf(&record, "PB[Ann]RE[B+R]C[hi];B[hh](;W[ii])(;W[aa]C[a\\]]))");
  assert_true(record_set_tree(
      &record, (TreeNode[]){{0, 0, ""}, {1, 112, ""}, {2, 128, ""}, {3, 0, ""}, {3, 1, ""}}, 5));
  expect_sgf(&record, "PB[Ann]RE[B+R];B[hh];W[ii](;)(;B[aa])(;B[ba]))");
  assert_false(record_set_tree(
      &record, (TreeNode[]){{0, 0, ""}, {1, 112, ""}, {2, 0, ""}, {2, 128, ""}}, 4));
  assert_false(record_set_tree(
      &record, (TreeNode[]){{0, 0, ""}, {1, 112, ""}, {2, 128, ""}, {3, 112, ""}}, 4));
}

TEST(the_rule_and_its_source_are_found_and_survive_being_written) {
  static const struct {
    const char *text;
    RecordRule rule;
  } CASES[] = {
      {"h8 i9", {CLASSIC, RULE_ASSUMED}},
      {PSQ "8,8,0\nA\nB\n-1\n", {CLASSIC, RULE_ASSUMED}},
      {"h8 i9 j8 Black resigns", {CLASSIC, RULE_ASSUMED}},
      {PSQ "8,8,0\n-1\n2,Freestyle15_1\n", {CLASSIC, RULE_STATED}},
      {PSQ "8,8,0\n-1\n1,Standard1\n", {EXACTLY_FIVE, RULE_STATED}},
      {"(;RU[Standard1];B[hh])", {EXACTLY_FIVE, RULE_STATED}},
      {"(;RU[10];B[hh])", {VARIANTS, RULE_STATED}},
      {"[Site \"PlayOK\"] h8", {EXACTLY_FIVE, RULE_OF_SITE}},
      {"1. h8 i9 2. j13 white 3. -- h12", {EXACTLY_FIVE, RULE_OF_SITE}},
      {"[Site \"PlayOK\"] [Rule \"Freestyle\"] h8", {CLASSIC, RULE_STATED}},
      {PAST_SIX, {EXACTLY_FIVE, RULE_OF_MOVES}},
      {CARO PAST_SIX, {VARIANTS, RULE_STATED}},
      {PAST_FIVE "\nRule: Caro", {VARIANTS, RULE_STATED}},
  };
  for (size_t i = 0; i < COUNT(CASES); i++) {
    Record record = read_record(CASES[i].text);
    for (int reading = 0; reading < 2; reading++) {
      if (record.fault || record.rule.variant != CASES[i].rule.variant ||
          record.rule.source != CASES[i].rule.source)
        fail_msg("reading %d of %s", reading, CASES[i].text);
      char text[RECORD_SIZE];
      record_write_sgf(&record, text);
      record = read_record(text);
    }
  }
}

TEST(the_board_gives_no_result_where_the_rule_is_in_doubt) {
#define ENDS_IN_SIX "a1 a15 b1 b15 c1 c15 e1 e14 f1 f14 d1"
  static const char *const TEXTS[] = {"[Rule \"Freestyle\"] " ENDS_IN_SIX, ENDS_IN_SIX,
                                      CARO ENDS_IN_SIX, CARO PAST_FIVE};
  for (size_t i = 0; i < COUNT(TEXTS); i++) {
    Record record = read_record(TEXTS[i]);
    assert_int_equal(record_result(&record), i == 0 ? X_WON : IN_PLAY);
  }
}

TEST(the_names_of_piskvork_and_the_facts_of_playok_are_kept) {
  Record record = read_record(PSQ "8,8,0\nONE.zip\n5TWO.zip\n-1\n1,Standard1\n");
  expect_sgf(&record, "PB[ONE.zip]PW[5TWO.zip]EV[Standard1]RU[Standard];B[hh])");
  record = read_record("[Site \"PlayOK\"][Round \"-\"][BlackElo \"1200\"] h8 h7 h6 black h5");
  expect_sgf(&record, "PC[PlayOK]WR[1200]RU[Standard]RS[site];B[hh];W[hi];B[hj];W[hk])");
  record = read_record("(;TE[Black wins];B[hh])");
  expect_sgf(&record, ";B[hh])");
}

TEST(a_tag_that_is_cut_is_remarked_on) {
  static const char *const FORMS[] = {"(;EV[%0*d];B[hh])", "[Black \"%0*d\"] h8",
                                      PSQ "8,8,0\nA\n%0*d.\n", "(;B[hh]LB[aa:%0*d])"};
  for (size_t i = 0; i < 2 * COUNT(FORMS); i++) {
    char text[256];
    snprintf(text, sizeof text, FORMS[i / 2], i % 2 ? TAG_SIZE : 100, 0);
    assert_int_equal(read_record(text).remarks[REMARK_LONG_TAG].is_made, i % 2);
  }
}

TEST(tags_and_comments_are_written_as_text) {
  Record record = read_record(
      "[Date \"2021.11.07\"]\nBlack: A];B[aa], White: Боб\n{x\\y} h8 i9 {one} {two;W[ii} 0-1");
  const char *sgf =
      "PB[A\\];B\\[aa\\]]PW[Боб]DT[2021-11-07]RE[W+]C[x\\\\y];B[hh];W[ig]C[one\ntwo;W\\[ii])";
  expect_sgf(&record, sgf);
  char text[RECORD_SIZE];
  record_write_sgf(&record, text);
  record = read_record(text);
  expect_sgf(&record, sgf);
}

TEST(a_changed_game_keeps_only_what_is_still_true) {
  Record record = read_record("(;PB[Ann]RE[B+R];C[first]B[hh];W[hi]C[second])");
  Game game = game_of(15, 15, 5, "h7 a0");
  record_follow(&record, AS_STATE(&game));
  expect_sgf(&record, "PB[Ann];B[hh]C[first];W[aa])");

  record = read_record("(;B[hh](;W[hi](;B[ii])(;B[jj]))(;W[bb]C[note]))");
  game = game_of(15, 15, 5, "h7 i7 i8 a0");
  record_follow(&record, AS_STATE(&game));
  expect_sgf(&record, ";B[hh](;W[hi](;B[ii];W[aa])(;B[jj]))(;W[bb]C[note]))");
  game = game_of(15, 15, 5, "h7");
  record_follow(&record, AS_STATE(&game));
  expect_sgf(&record, ";B[hh](;)(;W[bb]C[note]))");
}

TEST(long_text_is_cut_between_characters) {
  static char text[4 * COMMENTS_SIZE];
  char *end = text + sprintf(text, "(;B[hh]C[");
  for (int i = 0; i < COMMENTS_SIZE; i++)
    end += sprintf(end, "五");
  sprintf(end, "];W[ii]C[more])");
  Record record = read_record(text);
  assert_int_equal(record.state.game.move_count, 2);
  assert_true(record.remarks[REMARK_LONG_COMMENTS].is_made);
  assert_string_equal(record.comments + record.comments_length - 3, "五");
}

TEST(a_million_open_brackets_need_no_stack) {
  static char text[1 << 20];
  memset(text, '(', sizeof text - 1);
  assert_int_equal(read_record(text).fault, RECORD_CUT_SHORT);
  memcpy(text, (char[]){'(', ';', 'C', '[', ']'}, 5);
  assert_int_equal(read_record(text).fault, RECORD_TOO_DEEP);
}

TEST(what_is_written_reads_back) {
  uint64_t random = 15;
  char text[RECORD_SIZE];
  for (int sample = 0; sample < 300; sample++) {
    int run = 3 + sample % 6;
    Record record = read_record("");
    Game *game = &(Game){0};
    game_new(game, 3 + random_below(&random, 18), run + random_below(&random, 21 - run), run,
             X + sample % 5 / 4);
    while (game_check(game) == IN_PLAY)
      game_play(game, random_move(game, &random));
    record_follow(&record, AS_STATE(game));
    record_write_sgf(&record, text);
    expect_game(text, *game);
    record_write_club(&record, text);
    expect_game(text, *game);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_form_comes_out_the_right_way_up),
      cmocka_unit_test(the_board_and_the_starter_are_as_the_record_says),
      cmocka_unit_test(games_are_told_apart),
      cmocka_unit_test(a_doubtful_reading_is_remarked_on),
      cmocka_unit_test(a_renju_record_opens_under_its_rule_and_a_last_forbidden_move_loses),
      cmocka_unit_test(after_a_swap_the_names_and_the_result_go_with_the_stones),
      cmocka_unit_test(a_fault_is_named_with_its_line_its_move_and_its_word),
      cmocka_unit_test(a_record_that_names_exactly_five_or_plays_past_six_opens_under_that_rule),
      cmocka_unit_test(the_other_games_have_records_too),
      cmocka_unit_test(variations_and_their_comments_are_read_and_written),
      cmocka_unit_test(set_up_stones_and_other_facts_are_written_back),
      cmocka_unit_test(labels_and_signs_join_the_comment_of_their_move),
      cmocka_unit_test(letters_that_were_not_decoded_are_remarked_on_in_their_own_game_alone),
      cmocka_unit_test(a_new_tree_hangs_on_the_game_and_never_replaces_it),
      cmocka_unit_test(the_rule_and_its_source_are_found_and_survive_being_written),
      cmocka_unit_test(the_board_gives_no_result_where_the_rule_is_in_doubt),
      cmocka_unit_test(the_names_of_piskvork_and_the_facts_of_playok_are_kept),
      cmocka_unit_test(a_tag_that_is_cut_is_remarked_on),
      cmocka_unit_test(tags_and_comments_are_written_as_text),
      cmocka_unit_test(a_changed_game_keeps_only_what_is_still_true),
      cmocka_unit_test(long_text_is_cut_between_characters),
      cmocka_unit_test(a_million_open_brackets_need_no_stack),
      cmocka_unit_test(what_is_written_reads_back),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
