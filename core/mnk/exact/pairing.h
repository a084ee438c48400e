// Looks for a pairing strategy, which proves without search that a player cannot complete any line.
#ifndef MNK_EXACT_PAIRING_H
#define MNK_EXACT_PAIRING_H

#include <stdbool.h>
#include <stdint.h>

// Looks for pairs of empty cells, no cell in two pairs, such that every line holds a whole pair.
// The defender then answers a move on one cell of a pair by taking the other, and no line is ever
// completed. Lines are sets of cells. The choice of pairs is greedy, so false does not prove that
// there is no pairing.
bool pairing_defends(const uint64_t *lines, int count, uint64_t empty);

#endif
