// Any bytes as a question from the page: no crash, and an answer that fits the buffer.
#include "wasm/question.h"

#include <assert.h>
#include <stdint.h>
#include <string.h>

char *page_buffer(void);
int page_buffer_size(void), page_replay(void), page_position(void), page_read_cell(void);
int page_read_board(void), page_hint(int winner, int cell), page_analyse(int nodes);
int page_alternative(int nodes);
int page_list_records(int from), page_read_record(int index),
    page_write_record(int tree_length, int opening), page_set_up(int turn);
int page_examine(void), page_reply(int moves);

static int list_records(void) {
  return page_list_records(0);
}

static int read_second_record(void) {
  return page_read_record(1);
}

static int reply_with_two_left(void) {
  return page_reply(2);
}

static int reply_to_a_defence(void) {
  return page_reply(-1);
}

static int hint_in_a_lost_game(void) {
  return page_hint(O_WON, 0);
}

static int analyse_at_a_glance(void) {
  return page_analyse(1000);
}

static int write_record(void) {
  return page_write_record(0, 1);
}

static int write_tree(void) {
  return page_write_record(100, 2);
}

static int set_up_for_x(void) {
  return page_set_up(X);
}

static int alternative_at_a_glance(void) {
  return page_alternative(1000);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static int (*const EXPORTS[])(void) = {
      page_replay,  page_position,       page_read_cell,      page_read_board,
      list_records, read_second_record,  write_record,        write_tree,
      set_up_for_x, hint_in_a_lost_game, analyse_at_a_glance, alternative_at_a_glance,
      page_examine, reply_to_a_defence,  reply_with_two_left};
  enum { QUICK_EXPORTS = 9, ALL_EXPORTS = sizeof EXPORTS / sizeof *EXPORTS };
  if (size == 0 || size >= (size_t)page_buffer_size()) return 0;
  char *buffer = page_buffer();
  memcpy(buffer, data + 1, size - 1);
  buffer[size - 1] = '\0';
  // The coach takes too long on bigger boards.
  Game game = question_read(buffer).state.game;
  int length = EXPORTS[data[0] % (game_cell_count(&game) <= 16 ? ALL_EXPORTS : QUICK_EXPORTS)]();
  assert(length >= 2 && length < page_buffer_size());
  assert(buffer[length - 1] == (buffer[0] == '{' ? '}' : ']'));
  return 0;
}
