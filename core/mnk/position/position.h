// The board as the searches see it. For every empty cell it holds the patterns that either player
// would make there. A move changes only the cells in line with it, so the update is incremental.
#ifndef MNK_POSITION_POSITION_H
#define MNK_POSITION_POSITION_H

#include "base/bits.h"
#include "game.h"
#include "mnk/position/patterns.h"

// A spot is a cell of a fixed grid that is larger than any board (a mailbox), so a step in a
// direction adds the same number on every board. NO_SPOT is 0, and lies off the board.
enum { STRIDE = MAX_SIDE + 1, SPOTS = 512, SPOT_WORDS = SPOTS / 64, NO_SPOT = 0 };
extern const int POSITION_SPOT_STEP[DIRECTIONS];

// The threat that a move makes, with all four directions taken together. Its threes are open ones.
// A restricted side's move that looks forbidden is at most MAKES_FOUR: see forbidden.h.
typedef enum {
  NO_THREAT,
  MAKES_THREE,
  MAKES_TWO_THREES,
  MAKES_FOUR,
  MAKES_FOUR_AND_THREE,
  MAKES_FORK, // It makes an open four or two fours, which one move cannot block.
  MAKES_FIVE,
  THREATS,
} Threat;

// A bit set of spots.
typedef struct {
  uint64_t words[SPOT_WORDS];
} SpotSet;

static inline void spot_set_add(SpotSet *set, int spot) {
  set->words[spot / 64] |= bit(spot % 64);
}

static inline void spot_set_merge(SpotSet *set, const SpotSet *more) {
  for (int word = 0; word < SPOT_WORDS; word++)
    set->words[word] |= more->words[word];
}

// Writes a set's spots to `spots`, and returns their number. So do the other position_list
// functions.
int position_list_set(const SpotSet *set, int *spots);

// One of the four lines through a spot. Here and below, a side is 0 for the player who was to move
// when the game was loaded, and 1 for the other.
typedef struct {
  uint8_t views[2][2]; // [side][back, ahead]
  uint32_t pair;       // This is side 0's pattern * PATTERNS + side 1's pattern.
} Line;

// What is known about one cell.
typedef struct {
  Line lines[DIRECTIONS];
  uint32_t tally;    // It sums up the four lines, as described below.
  uint8_t threat[2]; // The Threat that each side would make here.
  bool is_empty;
} Spot;

// Each line adds one of these to a side's threat byte in the tally. They are spaced so that the sum
// over four lines tells the Threat. They also tell an open four, alone or with one three, from
// all that a restricted side may not play.
enum { TALLY_THREE = 1, TALLY_FOUR = 5, TALLY_OPEN_FOUR = 13, TALLY_FOUL = 15, TALLY_FIVE = 61 };
enum { TALLIES = 4 * TALLY_FIVE + 1 };

// From the lowest, a tally's four bytes hold side 0's threats, side 1's threats, the spot's
// strength, and side 0's share of that strength. So one addition updates them all. The tally is 0
// where neither side would make as much as a TWO.
enum { THREAT_BYTES = 0xFFFF, STRENGTH_SHIFT = 16, SIDE_0_STRENGTH_SHIFT = 24 };

static inline int threats_in(uint32_t tally, int side) {
  return (int)(tally >> (8 * side)) & 0xFF;
}

static inline int strength_in(uint32_t tally, int side) {
  int first = (int)(tally >> SIDE_0_STRENGTH_SHIFT);
  return side == 0 ? first : (int)(tally >> STRENGTH_SHIFT & 0xFF) - first;
}

// A spot's strength adds up both sides' patterns on its four lines, and is a cheap filter for move
// generation. A TWO counts 1, an OPEN_TWO or a THREE 3, an OPEN_THREE 8, and anything more 15.
// These thresholds are the strengths of one TWO, of one OPEN_TWO, and of two OPEN_TWOs.
enum { LIVE_STRENGTH = 1, MEDIUM_STRENGTH = 3, HIGH_STRENGTH = 6 };

// An undo record: one line of a spot, and the spot's tally, as they were before a move.
typedef struct {
  Line line;
  uint32_t tally;
  uint16_t spot, direction;
} Change;

enum { NO_SIDE = -1 };

// A position, with all that is needed to take its moves back.
typedef struct {
  int rows, columns;
  int side;       // This side is to move.
  int restricted; // This side has Renju's forbidden moves. In other games it is NO_SIDE.
  int empty_at_load;
  uint64_t hash; // The Zobrist hash of the empty spots at the load, and of the moves since.
  Spot spots[SPOTS];
  uint8_t strength[SPOTS]; // Copied from the tallies, so that eight can be tested at once.
  SpotSet empty;
  SpotSet spots_that[2][THREATS]; // The spots where each side makes each threat, except NO_THREAT.
  int count[2][THREATS];          // The sizes of those sets.

  int ply; // The number of moves made since the load.
  int played[MAX_CELLS];
  int first_change[MAX_CELLS + 1]; // Each move's undo records start at this index.
  Change changes[MAX_CELLS * DIRECTIONS * 2 * (MAX_RUN - 1)];

  // These tables depend on the rule alone, so a load does not clear them.
  Patterns usual_patterns, restricted_patterns;
  const Patterns *patterns[2]; // Each side has one of those two.
  uint32_t tally_of_pair[PATTERNS * PATTERNS];
  uint8_t threat_of_tally[2][TALLIES];
} Position;

// Loads a game in play, into a Position that is all zeros or was loaded before.
void position_load(Position *position, const Game *game);

// Does the same as if it were `mover`'s turn, which shows what that player threatens.
void position_load_as(Position *position, const Game *game, Mark mover);

// These make a move and take the last one back. The spot must be empty, and nobody may have won.
void position_play(Position *position, int spot);
void position_undo(Position *position);

// Makes a null move, which only gives the turn away. A second pass takes the first back.
static inline void position_pass(Position *position) {
  position->side = !position->side;
}

// Returns the last move for an `age` of 0, the one before it for 1, and so on. It returns NO_SPOT
// for a move that was made before the load.
static inline int position_earlier(const Position *position, int age) {
  return age < position->ply ? position->played[position->ply - 1 - age] : NO_SPOT;
}

// Lists the spots where a side makes a threat from `least` to `most`, strongest first.
int position_list(const Position *position, int side, Threat least, Threat most, int *spots);

// Returns one of the spots where a side makes a threat, or NO_SPOT.
int position_find(const Position *position, int side, Threat threat);

// Lists the empty spots of at least a given strength or, if `weaker` is set, all the other empty
// spots.
int position_list_empty(const Position *position, int least_strength, bool weaker, int *spots);

// Finds the lines through a spot in which a side makes the pattern `least` or better, and sets
// flags[cell] for that side's marks in them.
void position_flag_marks(const Position *position, int spot, int side, Kind least, bool *flags);

// Zobrist hashing: each mark has a pseudo-random key, and playing or removing the mark XORs that
// into the hash. The keys are computed, and not kept in a table.
static inline uint64_t zobrist_key(int spot, int side) {
  return scramble(spot * 2 + side);
}

static inline int spot_of(const Position *position, int cell) {
  return (cell / position->columns + 1) * STRIDE + cell % position->columns + 1;
}

static inline int cell_of(const Position *position, int spot) {
  return ((spot - 1) / STRIDE - 1) * position->columns + (spot - 1) % STRIDE;
}

// Returns the empty cells that a side sees from a spot. The set has a byte for each of the eight
// rays, so a bit's index says where its cell is:
//
//   index = direction * 16 + way * 8 + distance - 1          way 0 is back, 1 is ahead
static inline uint64_t empty_in_view(const Spot *spot, int side) {
  uint64_t views = 0;
#pragma GCC unroll 8 // into a few loads
  for (int ray = 0; ray < 2 * DIRECTIONS; ray++)
    views |= (uint64_t)spot->lines[ray / 2].views[side][ray % 2] << (8 * ray);
  // Spread each closing bit down its byte, to cover the cells before it.
  uint64_t within = (views >> 1) & 0x7F7F7F7F7F7F7F7FU;
  within |= (within >> 1) & 0x7F7F7F7F7F7F7F7FU;
  within |= (within >> 2) & 0x3F3F3F3F3F3F3F3FU;
  within |= (within >> 4) & 0x0F0F0F0F0F0F0F0FU;
  return within & ~views;
}

// Returns the spot that a bit of that set stands for.
static inline int spot_in_view(int from, unsigned index) {
  extern const int16_t POSITION_STEP_IN_VIEW[64];
  return from + POSITION_STEP_IN_VIEW[index];
}

// Returns the pattern that a side would make on a spot, along one direction.
static inline int pattern_at(const Position *position, int spot, int direction, int side) {
  const uint8_t *views = position->spots[spot].lines[direction].views[side];
  return position->patterns[side]->between[views[0]][views[1]];
}

static inline Kind kind_at(const Position *position, int spot, int direction, int side) {
  return kind_of(pattern_at(position, spot, direction, side));
}

static inline bool can_make_four(const Position *position, int side) {
  const int *count = position->count[side];
  return count[MAKES_FOUR] + count[MAKES_FOUR_AND_THREE] + count[MAKES_FORK] > 0;
}

#endif
