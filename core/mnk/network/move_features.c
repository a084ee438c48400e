#include "mnk/network/move_features.h"

static int weigh(int move_feature, const int16_t *weights, MoveFeatures *found) {
  if (found) found->all[found->count++] = (uint16_t)move_feature;
  return weights[move_feature];
}

static int capped_strength(uint32_t tally, int side) {
  int strength = strength_in(tally, side);
  return strength < STRENGTHS ? strength : STRENGTHS - 1;
}

// Under exactly five a view has a fifth cell. The line's kind allows for that cell, so the shape
// leaves it out.
static int shape_of(int view) {
  return view < SHAPES ? view : SHAPES / 2 + view % (SHAPES / 2);
}

// Each kind of line has its own block of features, for the mover and for the opponent. In a block
// the shapes come first, and then the crossings.
static inline int weigh_side(const Position *position, int spot, int side, const int16_t *weights,
                             MoveFeatures *found) {
  const Spot *here = &position->spots[spot];
  int total = 0;
  int first_features[DIRECTIONS], strengths[DIRECTIONS];
  // This masks empty_in_view down to four cells each way, on the lines that hold a mark already.
  uint64_t growing = 0;
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    const Line *line = &here->lines[direction];
    int kind = kind_at(position, spot, direction, side);
    first_features[direction] = (2 * kind + (side != position->side)) * FEATURES_A_LINE;
    for (int way = 0; way < 2; way++)
      total += weigh(first_features[direction] + shape_of(line->views[side][way]), weights, found);
    strengths[direction] = strength_in(position->tally_of_pair[line->pair], side);
    growing |= (uint64_t)(kind >= TWO) * 0x0F0F << (16 * direction);
  }

  for (uint64_t cells = empty_in_view(here, side) & growing; cells; cells &= cells - 1) {
    unsigned index = lowest_bit(cells);
    unsigned direction = index / 16;
    const Spot *there = &position->spots[spot_in_view(spot, index)];
    uint32_t along = position->tally_of_pair[there->lines[direction].pair];
    uint32_t across = there->tally - along;
    bool is_weaker =
        strength_in(along, side) < strengths[direction]; // the same line, seen from there
    int first = first_features[direction] + SHAPES + is_weaker * 2 * STRENGTHS;
    total += weigh(first + capped_strength(across, side), weights, found);
    total += weigh(first + STRENGTHS + capped_strength(across, !side), weights, found);
  }
  return total;
}

int move_features_weigh(const Position *position, int spot, const int16_t *weights,
                        MoveFeatures *found) {
  return weigh_side(position, spot, 0, weights, found) +
         weigh_side(position, spot, 1, weights, found);
}
