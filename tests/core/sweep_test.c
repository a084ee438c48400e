#include "support.h"

#include "sweep.h"

TEST(expert_keeps_its_promises_on_a_sample_of_boards) {
  Tally tallies[PROMISES] = {{0}};
  for (uint64_t seed = 0; seed < 18; seed++)
    sweep_board(seed, seed % 6 < 3 ? 40000 : 4000,
                tallies); // runs over five make long, drawn games
  for (Promise promise = 0; promise < PROMISES; promise++) {
    assert_true(tallies[promise].tried >= 4);
    assert_int_equal(tallies[promise].broken, 0);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(expert_keeps_its_promises_on_a_sample_of_boards)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
