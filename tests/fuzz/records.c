// Any bytes as a record: no crash, and what is read is a game that survives being written.
#include "records/record.h"

#include <assert.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static void read_back(const char *text, const Record *record, Record *again) {
  RecordFile file = record_open(text);
  record_next(&file, again);
  const Game *one = &record->state.game;
  const Game *other = &again->state.game;
  assert(!again->fault && again->state.variant == record->state.variant);
  assert(one->rows == other->rows && one->columns == other->columns && one->run == other->run);
  assert(one->first == other->first && one->move_count == other->move_count);
  assert(memcmp(one->moves, other->moves, one->move_count * sizeof *one->moves) == 0);
  assert(again->beyond == record->beyond && again->rule.variant == record->rule.variant);
  assert(strcmp(again->tags.black, record->tags.black) == 0);
}

static void check_writing(const Record *record) {
  char text[RECORD_SIZE];
  Record again;
  record_write_club(record, text);
  if (record->state.game.move_count > 0) read_back(text, record, &again);
  record_write_sgf(record, text);
  read_back(text, record, &again);
  assert(again.node_count == record->node_count && again.rule.source == record->rule.source);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  // The first byte chooses a beginning, so that all three readers get their share.
  static const char *const STARTS[] = {"", "Piskvorky 15x15\n", "(;", "(;B[hh]AB["};
  if (size == 0) return 0;
  size_t length = strlen(STARTS[data[0] % 4]);
  char *text = calloc(length + size, 1);
  assert(text);
  memcpy(text, STARTS[data[0] % 4], length);
  memcpy(text + length, data + 1, size - 1);
  RecordFile file = record_open(text);
  if (data[0] >= 192) file.choice = (RecordRule){data[0] / 4 % VARIANTS, RULE_CHOSEN};
  Record record;
  for (size_t count = 0; record_next(&file, &record); count++) {
    assert(count < length + size); // every game takes up some of the text
    record_line(&file, &record);
    if (!record.fault) check_writing(&record);
  }
  free(text);
  return 0;
}
