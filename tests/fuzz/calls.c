// Any sequence of calls to the public exports: no crash, and only an accepted change changes the
// game.
#include "base/bits.h"

#include <assert.h>
#include <limits.h>
#include <stddef.h>

int ttt_new(int rows, int columns, int run, int first), ttt_move(int row, int column),
    ttt_undo(void);
int ttt_cell(int row, int column), ttt_check(void), ttt_turn(void);
int ttt_new_variant(int variant, int rows, int columns, int run, int first);
int ttt_legal(int row, int column), ttt_think(int level, int seed), ttt_solve(int max_nodes);

static int rows, columns;

static int number(uint8_t byte) {
  static const int EXTREMES[] = {INT_MIN, -1, INT_MAX, 1 << 16};
  return byte < 252 ? byte % 21 : EXTREMES[byte - 252];
}

static uint64_t fingerprint(void) {
  uint64_t sum = ttt_turn() * 4 + ttt_check();
  for (int cell = 0; cell < (rows + 1) * (columns + 1); cell++)
    sum = scramble(sum + ttt_cell(cell / (columns + 1), cell % (columns + 1)));
  return sum;
}

// Returns whether the call may have changed the game.
static int call(int kind, int a, int b, int c) {
  int is_quick = rows * columns <= 16; // Expert takes too long on bigger boards
  if (kind == 0 && ttt_new(a, b, c, 1 + (a & 1)) == 0) {
    rows = a;
    columns = b;
    return 1;
  }
  int side = a % 2 ? 3 : 9;
  if (kind == 9 && ttt_new_variant(a, side, side, 3, b) == 0) {
    rows = columns = side;
    return 1;
  }
  if (kind == 1) return ttt_undo() == 0;
  if (kind == 2) ttt_solve(a > 20 ? 2000 : a < 0 ? a : a * 100);
  if (kind == 3 && (a != 4 || is_quick)) {
    int cell = ttt_think(a, b);
    assert((cell >= 0) == (a >= 1 && a <= 4 && ttt_check() == 0));
    assert(cell < 0 || ttt_legal(cell / columns, cell % columns));
  }
  if (kind <= 3) return 0;
  int is_legal = ttt_legal(a, b);
  assert((ttt_move(a, b) == 0) == is_legal);
  return is_legal;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  ttt_new(rows = 3, columns = 3, 3, 1);
  for (; size >= 4; data += 4, size -= 4) {
    uint64_t before = fingerprint();
    int changed = call(data[0] % 10, number(data[1]), number(data[2]), number(data[3]));
    assert(changed || fingerprint() == before);
  }
  return 0;
}
