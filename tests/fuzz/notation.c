// Any bytes as a move or a board: no crash, and what is accepted reads back the same.
#include "notation.h"

#include <assert.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  char *text = calloc(size + 1, 1);
  assert(text);
  memcpy(text, data, size);
  Game game;
  game_new(&game, 12, 17, 5, X);
  int cell = NO_CELL;
  if (notation_read_cell(&game, text, &cell) == ACCEPTED) {
    int again = NO_CELL;
    notation_read_cell(&game, notation_name(&game, cell).text, &again);
    assert(again == cell && game_is_empty(&game, cell));
  } else {
    assert(cell == NO_CELL);
  }
  int rows = 0;
  int columns = 0;
  if (notation_read_board(text, &rows, &columns) == ACCEPTED) assert(rows >= 0 && columns >= 0);
  free(text);
  return 0;
}
