#include "mnk/network/move_features.h"

static int weigh(int clue, const int16_t *weights, Clues *found) {
  if (found) found->all[found->count++] = (uint16_t)clue;
  return weights[clue];
}

static int strength_in(uint32_t tally, int side) {
  int heat = heat_in(tally, side);
  return heat < STRENGTHS ? heat : STRENGTHS - 1;
}

// Under exactly five a view has a fifth cell. The line's kind allows for it, and the clues do not.
static int shape_of(int view) {
  return view < SHAPES ? view : SHAPES / 2 + view % (SHAPES / 2);
}

// Each kind of line has its own clues, for the mover and for the opponent: first the shapes, then
// the crossings.
static inline int weigh_side(const Position *position, int spot, int side, const int16_t *weights,
                             Clues *found) {
  const Spot *here = &position->spots[spot];
  int total = 0;
  int first_clues[DIRECTIONS], heats[DIRECTIONS];
  uint64_t growing =
      0; // four cells each way along lines that hold a mark already, as in empty_in_view
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    const Line *line = &here->lines[direction];
    int kind = kind_at(position, spot, direction, side);
    first_clues[direction] = (2 * kind + (side != position->side)) * CLUES_A_LINE;
    for (int way = 0; way < 2; way++)
      total += weigh(first_clues[direction] + shape_of(line->views[side][way]), weights, found);
    heats[direction] = heat_in(position->tally_of_pair[line->pair], side);
    growing |= (uint64_t)(kind >= TWO) * 0x0F0F << (16 * direction);
  }

  for (uint64_t cells = empty_in_view(here, side) & growing; cells; cells &= cells - 1) {
    unsigned index = lowest_bit(cells);
    unsigned direction = index / 16;
    const Spot *there = &position->spots[spot_in_view(spot, index)];
    uint32_t along = position->tally_of_pair[there->lines[direction].pair];
    uint32_t across = there->tally - along;
    bool is_weaker = heat_in(along, side) < heats[direction]; // the same line, seen from there
    int first = first_clues[direction] + SHAPES + is_weaker * 2 * STRENGTHS;
    total += weigh(first + strength_in(across, side), weights, found);
    total += weigh(first + STRENGTHS + strength_in(across, !side), weights, found);
  }
  return total;
}

int clues_weigh(const Position *position, int spot, const int16_t *weights, Clues *found) {
  return weigh_side(position, spot, 0, weights, found) +
         weigh_side(position, spot, 1, weights, found);
}
