#include "support.h"

#include "notation.h"

TEST(every_name_reads_back) {
  Game game = game_of(20, 20, 5, "");
  assert_string_equal(notation_name(&game, 399).text, "t19");
  for (int cell = 0; cell < MAX_CELLS; cell++)
    assert_int_equal(cell_named(&game, notation_name(&game, cell).text), cell);
}

TEST(cells_as_people_type_them) {
  Game game = game_of(3, 3, 3, "");
  const char *typed[] = {"b1",  "B1",   " b1 ", "b 1", "1b",     "1 B",       "b,1",
                         "b-1", "b, 1", "1-b",  "b1.", "b1\r\n", "\tb\u00A01"};
  for (size_t i = 0; i < sizeof typed / sizeof *typed; i++)
    assert_int_equal(cell_named(&game, typed[i]), 4);
}

TEST(a_bad_cell_names_its_cause) {
  Game game = game_of(3, 3, 3, "");
  const struct {
    const char *text;
    Refusal cause;
  } cases[] = {{"", UNREADABLE},     {"b", UNREADABLE},          {"11", UNREADABLE},
               {"b1b", UNREADABLE},  {"b--1", UNREADABLE},       {"b1 a0", UNREADABLE},
               {"b1.5", UNREADABLE}, {"b1 1", UNREADABLE},       {"d0", OFF_BOARD},
               {"a3", OFF_BOARD},    {"a4294967296", OFF_BOARD}, {"а0", CYRILLIC},
               {"с2", CYRILLIC}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    int cell = NO_CELL;
    assert_int_equal(notation_read_cell(&game, cases[i].text, &cell), cases[i].cause);
    assert_int_equal(cell, NO_CELL);
  }
}

TEST(boards_and_their_usual_runs) {
  int rows = 0;
  int columns = 0;
  assert_int_equal(notation_read_board(" 4 X 17", &rows, &columns), ACCEPTED);
  assert_true(rows == 4 && columns == 17);
  assert_int_equal(notation_read_board("3×3", &rows, &columns), ACCEPTED);
  assert_int_equal(notation_read_board("3х3", &rows, &columns), CYRILLIC);
  assert_int_equal(notation_read_board("3x", &rows, &columns), UNREADABLE);
  assert_int_equal(notation_read_board("3x3x3", &rows, &columns), UNREADABLE);
  const int usual[][2] = {{3, 3}, {4, 4}, {5, 4}, {10, 5}, {15, 5}};
  for (int i = 0; i < 5; i++)
    assert_int_equal(notation_usual_run(usual[i][0], usual[i][0]), usual[i][1]);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_name_reads_back),
      cmocka_unit_test(cells_as_people_type_them),
      cmocka_unit_test(a_bad_cell_names_its_cause),
      cmocka_unit_test(boards_and_their_usual_runs),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
