// The board as the computer sees it: for every empty cell, the patterns that either player would
// make there. A move changes only the cells in line with it, so only those are looked at again.
#ifndef MNK_POSITION_POSITION_H
#define MNK_POSITION_POSITION_H

#include "base/bits.h"
#include "game.h"
#include "mnk/position/patterns.h"

// A spot is a cell of a fixed, larger grid (a mailbox), so a step in a direction is the same on
// every board.
enum { STRIDE = MAX_SIDE + 1, SPOTS = 512, SPOT_WORDS = SPOTS / 64, NO_SPOT = 0 };
extern const int POSITION_SPOT_STEP[DIRECTIONS];

// What a move makes in all four directions together.
typedef enum {
  NO_THREAT,
  MAKES_THREE,
  MAKES_TWO_THREES,
  MAKES_FOUR,
  MAKES_FOUR_AND_THREE,
  MAKES_FORK, // an open four or two fours
  MAKES_FIVE,
  THREATS,
} Threat;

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

// Returns the count.
int position_list_set(const SpotSet *set, int *spots);

// Arrays of two are indexed by side: 0 is the player to move when the game was loaded.
typedef struct {
  uint8_t views[2][2]; // [side][back, ahead]
  uint32_t pair;       // side 0's pattern * PATTERNS + side 1's
} Line;

typedef struct {
  Line lines[DIRECTIONS];
  uint32_t tally; // both sides' patterns in one sum; 0 for a quiet spot, in line with no live mark
  uint8_t threat[2];
  bool is_empty;
} Spot;

// Spaced so that the sum over a spot's four lines tells its threat. An open four counts as two
// fours.
enum { TALLY_THREE = 1, TALLY_FOUR = 5, TALLY_FIVE = 41, TALLIES = 4 * TALLY_FIVE + 1 };

// A spot's tally has a byte for each side's threats, one for its strength, and one for side 0's
// share of that.
enum { THREAT_BYTES = 0xFFFF, STRENGTH_SHIFT = 16, SIDE_0_STRENGTH_SHIFT = 24 };

static inline int threats_in(uint32_t tally, int side) {
  return (int)(tally >> (8 * side)) & 0xFF;
}

static inline int strength_in(uint32_t tally, int side) {
  int first = (int)(tally >> SIDE_0_STRENGTH_SHIFT);
  return side == 0 ? first : (int)(tally >> STRENGTH_SHIFT & 0xFF) - first;
}

// The least strength of a spot in line with a live mark; with room for a three; and with two such
// lines.
enum { LIVE_STRENGTH = 1, MEDIUM_STRENGTH = 3, HIGH_STRENGTH = 6 };

// A line of a spot as it was before a move.
typedef struct {
  Line line;
  uint32_t tally;
  uint16_t spot, direction;
} Change;

typedef struct {
  int rows, columns;
  int side;      // who is to move
  uint64_t hash; // stands for the position in tables
  Spot spots[SPOTS];
  uint8_t strength[SPOTS]; // how strong both sides' patterns are there; at most 120
  SpotSet empty;
  SpotSet spots_that[2][THREATS]; // NO_THREAT is not kept
  int count[2][THREATS];

  int ply; // moves made since loading
  int played[MAX_CELLS];
  int first_change[MAX_CELLS + 1]; // where each move's changes start
  Change changes[MAX_CELLS * DIRECTIONS * 2 * (MAX_RUN - 1)];

  // Tables that depend on the rule alone, and so outlast a load.
  Patterns patterns;
  uint32_t tally_of_pair[PATTERNS * PATTERNS];
  uint8_t threat_of_tally[TALLIES];
} Position;

// Loads a game in play, into a Position that is all zeros or was loaded before.
void position_load(Position *position, const Game *game);

// The same as if it were `mover`'s turn, to see what that player threatens.
void position_load_as(Position *position, const Game *game, Mark mover);

// The spot must be empty, and nobody may have won.
void position_play(Position *position, int spot);
void position_undo(Position *position);

// Gives the turn away without a move. A second pass takes the first back.
static inline void position_pass(Position *position) {
  position->side = !position->side;
}

// The last move, or the one that many before it. NO_SPOT if that came before the load.
static inline int position_earlier(const Position *position, int age) {
  return age < position->ply ? position->played[position->ply - 1 - age] : NO_SPOT;
}

// Lists the spots where a side makes a threat from `least` to `most`, strongest first.
int position_list(const Position *position, int side, Threat least, Threat most, int *spots);

// One of the spots where a side makes a threat, or NO_SPOT.
int position_find(const Position *position, int side, Threat threat);

// Lists the empty spots of at least some strength, or else all the weaker ones.
int position_list_empty(const Position *position, int least_strength, bool weaker, int *spots);

// Flags by cell a side's marks in those lines through a spot in which it makes at least `least`.
void position_flag_marks(const Position *position, int spot, int side, Kind least, bool *flags);

static inline uint64_t zobrist_key(int spot, int side) {
  return scramble(spot * 2 + side);
}

static inline int spot_of(const Position *position, int cell) {
  return (cell / position->columns + 1) * STRIDE + cell % position->columns + 1;
}

static inline int cell_of(const Position *position, int spot) {
  return ((spot - 1) / STRIDE - 1) * position->columns + (spot - 1) % STRIDE;
}

// The empty cells that a side sees from a spot. It is a set of 64 bits, a byte for each of the
// eight rays, so a bit's index says where its cell is:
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

static inline int spot_in_view(int from, unsigned index) {
  extern const int16_t POSITION_STEP_IN_VIEW[64];
  return from + POSITION_STEP_IN_VIEW[index];
}

static inline Kind kind_at(const Position *position, int spot, int direction, int side) {
  const uint8_t *views = position->spots[spot].lines[direction].views[side];
  return kind_of(position->patterns.between[views[0]][views[1]]);
}

static inline bool can_make_four(const Position *position, int side) {
  const int *count = position->count[side];
  return count[MAKES_FOUR] + count[MAKES_FOUR_AND_THREE] + count[MAKES_FORK] > 0;
}

#endif
