#include "mnk/position/forbidden.h"

// After a mark that made an open three on `spot`, returns whether an allowed move makes that a
// straight four. The move lies next to the mark's streak. If it also made five, it would not count.
static bool is_real_three(Position *position, int spot, int direction) {
  int side = position->side;
  for (int way = 0; way < 2; way++) {
    int streak = lowest_bit(~(uint64_t)position->spots[spot].lines[direction].views[side][way]);
    int end = spot + (way ? 1 : -1) * (streak + 1) * POSITION_SPOT_STEP[direction];
    if (kind_at(position, end, direction, side) == OPEN_FOUR &&
        position->spots[end].threat[side] != MAKES_FIVE && !is_forbidden(position, end))
      return true;
  }
  return false;
}

bool forbidden_in_fact(Position *position, int spot) {
  int side = position->side;
  int fours = 0;
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    if (is_foul(pattern_at(position, spot, direction, side))) return true;
    fours += kind_at(position, spot, direction, side) >= FOUR;
  }
  if (fours > 1) return true;

  int threes = 0;
  position_play(position, spot);
  position_pass(position);
  for (int direction = 0; direction < DIRECTIONS && threes < 2; direction++) {
    if (kind_at(position, spot, direction, side) == OPEN_THREE)
      threes += is_real_three(position, spot, direction);
  }
  position_pass(position);
  position_undo(position);
  return threes > 1;
}

int forbidden_remove(Position *position, int *spots, int count) {
  if (position->side != position->restricted) return count;
  int kept = 0;
  for (int i = 0; i < count; i++)
    if (!is_forbidden(position, spots[i])) spots[kept++] = spots[i];
  return kept;
}
