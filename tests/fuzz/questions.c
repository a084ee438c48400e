// Any bytes as a game and a question about it: no crash, an answer that fits the buffer, and the
// game left as it was.
#include "wasm/exchange.h"

#include <assert.h>
#include <stdint.h>
#include <string.h>

char *page_buffer(void);
int page_buffer_size(void), page_outcome(int refusal), page_position(void), page_read_cell(void);
int page_read_board(void), page_hint(int winner, int cell), page_analyse(int nodes);
int page_alternative(int nodes);
int page_list_records(int from), page_read_record(int index),
    page_write_record(int node_count, int opening), page_set_up(int turn);
int ttt_new_variant(int variant, int rows, int columns, int run, int first);
int ttt_move(int row, int column);
int page_examine(void), page_reply(int moves);

static int refusal; // The last that the rules gave.

static int outcome(void) {
  return page_outcome(refusal);
}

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
  return page_write_record(5, 2);
}

static int set_up_for_x(void) {
  return page_set_up(X);
}

static int alternative_at_a_glance(void) {
  return page_alternative(1000);
}

// Two bytes choose the game and its board, and the third says how many moves follow. Returns the
// number of bytes that were used.
static size_t hold_game(const uint8_t *data, size_t size) {
  const Variant variant = data[0] % VARIANTS;
  const Rules *rules = rules_of(variant);
  const int rows = rules->rows ? rules->rows : MIN_SIDE + data[1] % 18;
  const int columns = rules->rows ? rules->columns : MIN_SIDE + data[1] / 18;
  const int run = rules->run ? rules->run : MIN_RUN + data[0] / 64;
  ttt_new_variant(CLASSIC, 3, 3, 3, X);
  refusal = ttt_new_variant(variant, rows, columns, run, data[2] % 2 ? X : O);
  size_t used = 3;
  for (int moves = data[2] / 8; moves > 0 && used < size; moves--, used++)
    refusal = ttt_move(data[used] / columns % rows, data[used] % columns);
  return used;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static int (*const EXPORTS[])(void) = {
      outcome,      page_position,       page_read_cell,      page_read_board,
      list_records, read_second_record,  write_record,        write_tree,
      set_up_for_x, hint_in_a_lost_game, analyse_at_a_glance, alternative_at_a_glance,
      page_examine, reply_to_a_defence,  reply_with_two_left};
  enum { QUICK_EXPORTS = 9, ALL_EXPORTS = sizeof EXPORTS / sizeof *EXPORTS };
  if (size < 4 || size >= (size_t)page_buffer_size()) return 0;
  size_t used = 1 + hold_game(data + 1, size - 1);
  char *buffer = page_buffer();
  memcpy(buffer, data + used, size - used);
  buffer[size - used] = '\0';
  const Game game = held_state()->game;
  // The coach takes too long on bigger boards.
  int (*ask)(void) =
      EXPORTS[data[0] % (game_cell_count(&game) <= 16 ? ALL_EXPORTS : QUICK_EXPORTS)];
  int length = ask();
  assert(memcmp(game.board, held_state()->game.board, sizeof game.board) == 0);
  if (length == WRONG_GAME && (ask == set_up_for_x || ask == write_tree)) return 0;
  assert(length >= 2 && length < page_buffer_size());
  assert(buffer[length - 1] == (buffer[0] == '{' ? '}' : ']'));
  return 0;
}
