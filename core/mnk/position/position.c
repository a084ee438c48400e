#include "mnk/position/position.h"

#include <assert.h>
#include <stddef.h>
#include <string.h>

const int POSITION_SPOT_STEP[DIRECTIONS] = {1, STRIDE, STRIDE + 1, STRIDE - 1};

#define RAY(step)                                                                                  \
  (step), 2 * (step), 3 * (step), 4 * (step), 5 * (step), 6 * (step), 7 * (step), 8 * (step)
#define BOTH_WAYS(step) RAY(-(step)), RAY(step)
const int16_t POSITION_STEP_IN_VIEW[64] = {BOTH_WAYS(1), BOTH_WAYS(STRIDE), BOTH_WAYS(STRIDE + 1),
                                           BOTH_WAYS(STRIDE - 1)};

static uint32_t tally_of_pattern(int pattern) {
  static const uint8_t TALLY[KINDS] = {
      [OPEN_THREE] = TALLY_THREE,
      [FOUR] = TALLY_FOUR,
      [OPEN_FOUR] = TALLY_OPEN_FOUR,
      [FIVE] = TALLY_FIVE,
  };
  // To a side that is not restricted, a foul's tally is one more fork.
  return is_foul(pattern) ? TALLY_FOUL : TALLY[kind_of(pattern)];
}

static void prepare_tallies(Position *position) {
  static const uint8_t STRENGTH[KINDS] = {[TWO] = 1, 3, 3, 8, 15, 15, 15};
  if (position->tally_of_pair[PATTERNS * PATTERNS - 1]) return;
  for (int pair = 0; pair < PATTERNS * PATTERNS; pair++) {
    int first = pair / PATTERNS;
    int second = pair % PATTERNS;
    uint32_t strength = STRENGTH[kind_of(first)] + STRENGTH[kind_of(second)];
    position->tally_of_pair[pair] = tally_of_pattern(first) + (tally_of_pattern(second) << 8) +
                                    (strength << STRENGTH_SHIFT) +
                                    (STRENGTH[kind_of(first)] << SIDE_0_STRENGTH_SHIFT);
  }
}

static void prepare_threats(uint8_t *threat_of_tally, bool is_restricted) {
  static const uint8_t LEAST_TALLY[THREATS] = {
      [MAKES_THREE] = TALLY_THREE,   [MAKES_TWO_THREES] = 2 * TALLY_THREE,
      [MAKES_FOUR] = TALLY_FOUR,     [MAKES_FOUR_AND_THREE] = TALLY_FOUR + TALLY_THREE,
      [MAKES_FORK] = 2 * TALLY_FOUR, [MAKES_FIVE] = TALLY_FIVE,
  };
  for (int threat = 0; threat < THREATS; threat++)
    memset(threat_of_tally + LEAST_TALLY[threat], threat, TALLIES - LEAST_TALLY[threat]);
  for (int tally = TALLY_FOUR + 2 * TALLY_THREE; is_restricted && tally < TALLY_FIVE; tally++) {
    if (tally != TALLY_OPEN_FOUR && tally != TALLY_OPEN_FOUR + TALLY_THREE)
      threat_of_tally[tally] = MAKES_FOUR;
  }
}

static void prepare_side(Position *position, const Game *game, int side) {
  bool is_restricted = side == position->restricted;
  Patterns *patterns = is_restricted ? &position->restricted_patterns : &position->usual_patterns;
  LineRule usual_rule = game->is_exact ? EXACT_RUN : RUN_OR_MORE;
  patterns_prepare(patterns, game->run, is_restricted ? RESTRICTED : usual_rule);
  position->patterns[side] = patterns;
  prepare_threats(position->threat_of_tally[side], is_restricted);
}

static inline void set_flip(SpotSet *set, unsigned spot) {
  set->words[spot / 64] ^= bit((int)(spot % 64));
}

// Moves a spot to the sets of the threats that a tally stands for.
static void file_spot(Position *position, int spot, uint32_t tally) {
  for (int side = 0; side < 2; side++) {
    int was = position->spots[spot].threat[side];
    int is = position->threat_of_tally[side][threats_in(tally, side)];
    position->spots[spot].threat[side] = (uint8_t)is;
    set_flip(&position->spots_that[side][was], spot);
    set_flip(&position->spots_that[side][is], spot);
    position->count[side][was]--;
    position->count[side][is]++;
  }
}

static inline void set_tally(Position *position, int spot, uint32_t tally) {
  if ((position->spots[spot].tally ^ tally) & THREAT_BYTES) file_spot(position, spot, tally);
  position->spots[spot].tally = tally;
  position->strength[spot] = (uint8_t)(tally >> STRENGTH_SHIFT);
}

// A taken spot keeps its lines and tally as they were, ready for the undo.
static void set_empty(Position *position, int spot, int side, bool is_empty) {
  position->spots[spot].is_empty = is_empty;
  set_flip(&position->empty, spot);
  position->hash ^= zobrist_key(spot, side);
  file_spot(position, spot, is_empty ? position->spots[spot].tally : 0);
}

// This is the engine's hottest code. A new mark changes a line only for the empty cells that can
// see it: those within reach along each of eight rays, up to a mark of the other side. Here X
// plays on the star:
//
//   along the row       .   .   O   .   *   .   X   .   .
//   distance            4   3   2   1       1   2   3   4
//   helped                          h       h       h   h    X's view from there gains a mark
//   blocked             b   b       b       b                O's view from there now ends at *
//
// All eight rays go through one loop, since a branch that the processor cannot predict costs more
// than the work on a spot.
void position_play(Position *position, int played) {
  assert(position->spots[played].is_empty);
  int mover = position->side;
  Change *change = &position->changes[position->first_change[position->ply]];
  uint64_t helped = empty_in_view(&position->spots[played], mover);
  uint64_t blocked = empty_in_view(&position->spots[played], !mover);
  unsigned own_scale = mover == 0 ? PATTERNS : 1; // of each side's pattern within a pair
  unsigned other_scale = mover == 0 ? 1 : PATTERNS;
  const Patterns *own_patterns = position->patterns[mover];
  const Patterns *other_patterns = position->patterns[!mover];
  set_empty(position, played, mover, false);
  for (uint64_t rest = helped | blocked; rest; rest &= rest - 1) {
    // 1. Find the cell, and keep its line for the undo.
    unsigned index = lowest_bit(rest);
    unsigned direction = index / 16;
    unsigned way = index / 8 % 2;
    unsigned between = index % 8; // cells, from there to the move
    int spot = spot_in_view(played, index);
    Line *line = &position->spots[spot].lines[direction];
    uint32_t tally = position->spots[spot].tally;
    *change++ = (Change){*line, tally, (uint16_t)spot, (uint16_t)direction};

    // 2. Each side's view back to the move gains a mark, or ends there; with 0 it stays as it is.
    unsigned mark = (unsigned)((helped >> index) & 1) << between;
    unsigned end = (unsigned)((blocked >> index) & 1) << between;
    unsigned own = line->views[mover][!way] | mark;
    unsigned other = (line->views[!mover][!way] & (end - 1)) | end;
    line->views[mover][!way] = (uint8_t)own;
    line->views[!mover][!way] = (uint8_t)other;

    // 3. Look up the new patterns, and swap their share into the spot's tally.
    unsigned own_pattern = own_patterns->between[own][line->views[mover][way]];
    unsigned other_pattern = other_patterns->between[other][line->views[!mover][way]];
    unsigned pair = own_pattern * own_scale + other_pattern * other_scale;
    tally += position->tally_of_pair[pair] - position->tally_of_pair[line->pair];
    set_tally(position, spot, tally);
    line->pair = pair;
  }
  position->played[position->ply++] = played;
  position->first_change[position->ply] = (int)(change - position->changes);
  position->side = !mover;
}

void position_undo(Position *position) {
  assert(position->ply > 0);
  int ply = --position->ply;
  const Change *start = &position->changes[position->first_change[ply]];
  const Change *end = &position->changes[position->first_change[ply + 1]];
  for (const Change *change = start; change < end; change++) {
    position->spots[change->spot].lines[change->direction] = change->line;
    set_tally(position, change->spot, change->tally);
  }
  position->side = !position->side;
  set_empty(position, position->played[ply], position->side, true);
}

static int view_from(const Game *game, int cell, int direction, int way, Mark player, int reach) {
  int sign = way ? 1 : -1;
  int marks = 0;
  int seen = 1;
  for (int steps = 1; steps <= reach; steps++, seen *= 2) {
    Mark mark = game_cell(game, cell / game->columns + sign * steps * ROW_STEP[direction],
                          cell % game->columns + sign * steps * COLUMN_STEP[direction]);
    if (mark != player && mark != EMPTY) break;
    if (mark == player) marks |= seen;
  }
  return marks | seen;
}

static void load_spot(Position *position, const Game *game, int cell, Mark mover) {
  Spot *spot = &position->spots[spot_of(position, cell)];
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    Line *line = &spot->lines[direction];
    for (int side = 0; side < 2; side++) {
      uint8_t *views = line->views[side];
      Mark player = side == 0 ? mover : opponent_of(mover);
      int reach = patterns_reach(position->patterns[side]);
      for (int way = 0; way < 2; way++)
        views[way] = (uint8_t)view_from(game, cell, direction, way, player, reach);
      line->pair = line->pair * PATTERNS + position->patterns[side]->between[views[0]][views[1]];
    }
    spot->tally += position->tally_of_pair[line->pair];
  }
  position->strength[spot_of(position, cell)] = (uint8_t)(spot->tally >> STRENGTH_SHIFT);
  set_empty(position, spot_of(position, cell), 0, true);
}

void position_load_as(Position *position, const Game *game, Mark mover) {
  prepare_tallies(position);
  memset(position, 0, offsetof(Position, changes));
  position->rows = game->rows;
  position->columns = game->columns;
  position->restricted = game->restricts_x ? mover != X : NO_SIDE;
  position->empty_at_load = game_cell_count(game) - game->move_count;
  prepare_side(position, game, 0);
  prepare_side(position, game, 1);
  for (int cell = 0; cell < game_cell_count(game); cell++) {
    if (game_is_empty(game, cell)) load_spot(position, game, cell, mover);
  }
}

void position_load(Position *position, const Game *game) {
  position_load_as(position, game, game_turn(game));
}

int position_list_set(const SpotSet *set, int *spots) {
  int count = 0;
  for (int word = 0; word < SPOT_WORDS; word++) {
    for (uint64_t bits = set->words[word]; bits; bits &= bits - 1)
      spots[count++] = word * 64 + lowest_bit(bits);
  }
  return count;
}

int position_list(const Position *position, int side, Threat least, Threat most, int *spots) {
  int count = 0;
  for (int threat = most; threat >= (int)least; threat--)
    if (position->count[side][threat])
      count += position_list_set(&position->spots_that[side][threat], spots + count);
  return count;
}

int position_find(const Position *position, int side, Threat threat) {
  const uint64_t *words = position->spots_that[side][threat].words;
  for (int word = 0; position->count[side][threat] && word < SPOT_WORDS; word++)
    if (words[word]) return word * 64 + lowest_bit(words[word]);
  return NO_SPOT;
}

// Returns a bit for each of eight strengths, set where it is at least `least`. No strength is over
// 120, so adding 128 - least sets the top bit of just those bytes. The product gathers the top
// bits.
static uint64_t strong_among(const uint8_t *strengths, int least) {
  uint64_t bytes = 0;
#pragma GCC unroll 8 // into one load
  for (int i = 0; i < 8; i++)
    bytes |= (uint64_t)strengths[i] << (8 * i);
  uint64_t tops = (bytes + (128 - least) * 0x0101010101010101U) & 0x8080808080808080U;
  return tops * 0x0002040810204081U >> 56;
}

int position_list_empty(const Position *position, int least_strength, bool weaker, int *spots) {
  SpotSet chosen = position->empty;
  for (int word = 0; word < SPOT_WORDS; word++) {
    uint64_t strong = 0;
    for (int i = 0; i < 64 && chosen.words[word]; i += 8)
      strong |= strong_among(&position->strength[word * 64 + i], least_strength) << i;
    chosen.words[word] &= weaker ? ~strong : strong;
  }
  return position_list_set(&chosen, spots);
}

void position_flag_marks(const Position *position, int spot, int side, Kind least, bool *flags) {
  for (int ray = 0; ray < 2 * DIRECTIONS; ray++) {
    Kind kind = kind_at(position, spot, ray / 2, side);
    int view = position->spots[spot].lines[ray / 2].views[side][ray % 2];
    for (int index = 8 * ray; kind >= least && view > 1; index++, view /= 2) {
      if (view % 2)
        flags[cell_of(position, spot_in_view(spot, index))] = true;
      else if (kind == FIVE)
        break; // a mark beyond a gap is no part of it
    }
  }
}
