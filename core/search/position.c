#include "search/position.h"

#include <stddef.h>
#include <string.h>

const int SPOT_STEP[DIRECTIONS] = {1, STRIDE, STRIDE + 1, STRIDE - 1};

// Spaced so that the sum over a spot's four lines tells its threat. An open four counts as two
// fours.
enum { TALLY_THREE = 1, TALLY_FOUR = 5, TALLY_FIVE = 41, TALLIES = 4 * TALLY_FIVE + 1 };

// A spot's tally has a byte for each side, and above them a count of lines with a live mark.
enum { THREAT_BYTES = 0xFFFF, TALLY_LIVE = 0x10000 };

static uint32_t tally_of_pair[PATTERNS * PATTERNS];
static uint8_t threat_of_tally[TALLIES];

static void prepare_tallies(void) {
  static const uint8_t TALLY[KINDS] = {
      [OPEN_THREE] = TALLY_THREE, TALLY_FOUR, 2 * TALLY_FOUR, TALLY_FIVE};
  static const uint8_t LEAST_TALLY[THREATS] = {
      0,         TALLY_THREE, 2 * TALLY_THREE, TALLY_FOUR, TALLY_FOUR + TALLY_THREE, 2 * TALLY_FOUR,
      TALLY_FIVE};
  if (threat_of_tally[TALLY_FIVE]) return;
  for (int pair = 0; pair < PATTERNS * PATTERNS; pair++) {
    Kind first = kind_of(pair / PATTERNS);
    Kind second = kind_of(pair % PATTERNS);
    tally_of_pair[pair] =
        TALLY[first] + (TALLY[second] << 8) + (first >= TWO || second >= TWO ? TALLY_LIVE : 0);
  }
  for (int threat = 0; threat < THREATS; threat++)
    memset(threat_of_tally + LEAST_TALLY[threat], threat, TALLIES - LEAST_TALLY[threat]);
}

static inline void set_flip(SpotSet *set, unsigned spot) {
  set->words[spot / 64] ^= bit((int)(spot % 64));
}

// Moves a spot to the sets of the threats that a tally stands for.
static void file_spot(Position *position, int spot, uint32_t tally) {
  for (int side = 0; side < 2; side++) {
    int was = position->spots[spot].threat[side];
    int is = threat_of_tally[(tally >> (8 * side)) & 0xFF];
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
}

// A taken spot keeps its lines and tally as they were, ready for the undo.
static void set_empty(Position *position, int spot, int side, bool is_empty) {
  position->spots[spot].is_empty = is_empty;
  set_flip(&position->empty, spot);
  position->hash ^= scramble(spot * 2 + side);
  file_spot(position, spot, is_empty ? position->spots[spot].tally : 0);
}

// The empty cells that a side sees from a spot: a byte for each of the eight rays.
static inline uint64_t empty_in_view(const Spot *spot, int side) {
  uint64_t views = 0;
  for (int ray = 0; ray < 2 * DIRECTIONS; ray++)
    views |= (uint64_t)spot->lines[ray / 2].views[side][ray % 2] << (8 * ray);
  // Spread each closing bit down its byte, to cover the cells before it.
  uint64_t within = (views >> 1) & 0x7F7F7F7F7F7F7F7FU;
  within |= (within >> 1) & 0x7F7F7F7F7F7F7F7FU;
  within |= (within >> 2) & 0x3F3F3F3F3F3F3F3FU;
  within |= (within >> 4) & 0x0F0F0F0F0F0F0F0FU;
  return within & ~views;
}

// This is the engine's hottest code. All eight rays go through one loop, since a branch that the
// processor cannot predict costs more than the work on a spot.
void position_play(Position *position, int played) {
  int mover = position->side;
  Change *change = &position->changes[position->first_change[position->ply]];
  uint64_t helped = empty_in_view(&position->spots[played], mover);
  uint64_t blocked = empty_in_view(&position->spots[played], !mover);
  set_empty(position, played, mover, false);
  for (uint64_t rest = helped | blocked; rest; rest &= rest - 1) {
    unsigned index = lowest_bit(rest);
    unsigned direction = index / 16;
    unsigned way = index / 8 % 2;
    int spot = played + (int)(index % 8 + 1) * SPOT_STEP[direction] * ((int)way * 2 - 1);
    Line *line = &position->spots[spot].lines[direction];
    uint32_t tally = position->spots[spot].tally;
    *change++ = (Change){*line, tally, (uint16_t)spot, (uint16_t)direction};

    // Each side's view back to the move gains a mark, or ends there; with 0 it stays as it is.
    unsigned mark = (unsigned)((helped >> index) & 1) << (index % 8);
    unsigned end = (unsigned)((blocked >> index) & 1) << (index % 8);
    unsigned own = line->views[mover][!way] | mark;
    unsigned other = (line->views[!mover][!way] & (end - 1)) | end;
    line->views[mover][!way] = (uint8_t)own;
    line->views[!mover][!way] = (uint8_t)other;
    unsigned own_pattern = pattern_between[own][line->views[mover][way]];
    unsigned other_pattern = pattern_between[other][line->views[!mover][way]];
    unsigned pair = own_pattern * (mover ? 1 : PATTERNS) + other_pattern * (mover ? PATTERNS : 1);
    set_tally(position, spot, tally + tally_of_pair[pair] - tally_of_pair[line->pair]);
    line->pair = pair;
  }
  position->played[position->ply++] = played;
  position->first_change[position->ply] = (int)(change - position->changes);
  position->side = !mover;
}

void position_undo(Position *position) {
  const Change *end = &position->changes[position->first_change[position->ply--]];
  for (const Change *change = &position->changes[position->first_change[position->ply]];
       change < end; change++) {
    position->spots[change->spot].lines[change->direction] = change->line;
    set_tally(position, change->spot, change->tally);
  }
  position->side = !position->side;
  set_empty(position, position->played[position->ply], position->side, true);
}

static int view_from(const Game *game, int cell, int direction, int way, Mark player) {
  int sign = way ? 1 : -1;
  int marks = 0;
  int seen = 1;
  for (int steps = 1; steps < game->run; steps++, seen *= 2) {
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
      for (int way = 0; way < 2; way++)
        views[way] =
            (uint8_t)view_from(game, cell, direction, way, side ? opponent_of(mover) : mover);
      line->pair = line->pair * PATTERNS + pattern_between[views[0]][views[1]];
    }
    spot->tally += tally_of_pair[line->pair];
  }
  set_empty(position, spot_of(position, cell), 0, true);
}

Position *position_load(const Game *game) {
  static Position position;
  patterns_prepare(game->run);
  prepare_tallies();
  memset(&position, 0, offsetof(Position, changes));
  position.columns = game->columns;
  Mark mover = game_turn(game);
  for (int cell = 0; cell < game->rows * game->columns; cell++) {
    if (game_is_empty(game, cell)) load_spot(&position, game, cell, mover);
  }
  return &position;
}

static int set_list(const SpotSet *set, int *spots) {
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
      count += set_list(&position->spots_that[side][threat], spots + count);
  return count;
}

int position_find(const Position *position, int side, Threat threat) {
  const uint64_t *words = position->spots_that[side][threat].words;
  for (int word = 0; position->count[side][threat] && word < SPOT_WORDS; word++)
    if (words[word]) return word * 64 + lowest_bit(words[word]);
  return NO_SPOT;
}

int position_list_empty(const Position *position, bool quiet, int *spots) {
  int empty_count = set_list(&position->empty, spots);
  int count = 0;
  for (int i = 0; i < empty_count; i++) {
    int spot = spots[count] = spots[i];
    count += (position->spots[spot].tally == 0) == quiet;
  }
  return count;
}
