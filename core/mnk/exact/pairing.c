#include "mnk/exact/pairing.h"

#include "base/bits.h"

// Returns the open line with the fewest cells left to pair, since it is the first to become
// impossible.
static int tightest(const uint64_t *lines, uint64_t open, uint64_t unpaired) {
  int best = 0;
  int fewest = 65;
  for (; open; open &= open - 1) {
    int cells = bit_count(lines[lowest_bit(open)] & unpaired);
    if (cells < fewest) {
      fewest = cells;
      best = lowest_bit(open);
    }
  }
  return best;
}

bool pairing_defends(const uint64_t *lines, int count, uint64_t empty) {
  if (count >= 64) return false;
  uint64_t lines_through[64] = {0};
  for (int line = 0; line < count; line++) {
    for (uint64_t cells = lines[line] & empty; cells; cells &= cells - 1)
      lines_through[lowest_bit(cells)] |= bit(line);
  }

  uint64_t unpaired = empty;
  for (uint64_t open = bit(count) - 1; open;) {
    // The best pair settles many lines, and takes its cells from few others.
    uint64_t best_pair = 0;
    uint64_t best_settled = 0;
    int best_merit = -1000;
    uint64_t candidates = lines[tightest(lines, open, unpaired)] & unpaired;
    for (uint64_t a = candidates; a; a &= a - 1) {
      for (uint64_t b = a & (a - 1); b; b &= b - 1) {
        uint64_t through_a = lines_through[lowest_bit(a)] & open;
        uint64_t through_b = lines_through[lowest_bit(b)] & open;
        int merit = 4 * bit_count(through_a & through_b) - bit_count(through_a ^ through_b);
        if (merit <= best_merit) continue;
        best_merit = merit;
        best_pair = bit(lowest_bit(a)) | bit(lowest_bit(b));
        best_settled = through_a & through_b;
      }
    }
    if (!best_pair) return false;
    unpaired &= ~best_pair;
    open &= ~best_settled;
  }
  return true;
}
