// Any bytes as a record: no crash, and what is read is a game that survives being written.
#include "records/record.h"

#include <assert.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  // The first byte chooses a beginning, so that all three readers get their share.
  static const char *const STARTS[] = {"", "Piskvorky 15x15\n", "(;", "(;B[hh]AB["};
  if (size == 0) return 0;
  size_t length = strlen(STARTS[data[0] % 4]);
  char *text = calloc(length + size, 1);
  assert(text);
  memcpy(text, STARTS[data[0] % 4], length);
  memcpy(text + length, data + 1, size - 1);
  Record record;
  record_read(&record, text);
  free(text);
  if (record.fault > RECORD_PAST_OVERLINE) return 0;

  char written[RECORD_SIZE];
  Record again;
  record_write_sgf(&record.game, written);
  record_read(&again, written);
  assert(again.fault == RECORD_WHOLE && memcmp(&again.game, &record.game, sizeof(Game)) == 0);
  return 0;
}
