#include "mnk/search/threats.h"

#include <string.h>

enum { MOST_FOURS = 24, MOST_QUICK_FOURS = 8 };

// Returns whether the side to move could lose a win to the opponent's running out of moves.
static bool may_be_stalemated(const Position *position) {
  return position->restricted == !position->side && may_run_out_of_moves(position);
}

int threats_static_win(const Position *position) {
  int side = position->side;
  if (position->count[side][MAKES_FIVE]) return position_find(position, side, MAKES_FIVE);
  if (position->count[!side][MAKES_FIVE]) return NO_SPOT;
  if (may_be_stalemated(position)) return NO_SPOT;
  if (position->count[side][MAKES_FORK]) return position_find(position, side, MAKES_FORK);
  // A restricted side's three may be false, so its wins by threes have to be played out.
  if (side == position->restricted) return NO_SPOT;
  // Two threats in different lines win too, unless the opponent can hit back with a four.
  if (can_make_four(position, !side)) return NO_SPOT;
  int spot = position_find(position, side, MAKES_FOUR_AND_THREE);
  return spot ? spot : position_find(position, side, MAKES_TWO_THREES);
}

int threats_static_plies(const Position *position, int spot) {
  Threat threat = position->spots[spot].threat[position->side];
  if (threat == MAKES_FIVE) return 1;
  return threat == MAKES_FORK ? 3 : 5;
}

// Lists the empty spots where a side would make a four, along those lines through `origin` in which
// it makes at least `least`.
static int spots_in_line(const Position *position, int origin, int side, Kind least, int *spots) {
  int count = 0;
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    if (kind_at(position, origin, direction, side) < least) continue;
    for (int way = 0; way < 2; way++) {
      int spot = origin;
      for (int view = position->spots[origin].lines[direction].views[side][way]; view > 1;
           view /= 2) {
        spot += way ? POSITION_SPOT_STEP[direction] : -POSITION_SPOT_STEP[direction];
        if (position->spots[spot].is_empty && kind_at(position, spot, direction, side) >= FOUR)
          spots[count++] = spot;
      }
    }
  }
  return count;
}

int threats_defences(const Position *position, int *spots) {
  int side = position->side;
  int forks[MAX_CELLS];
  int fork_count = position_list(position, !side, MAKES_FORK, MAKES_FORK, forks);
  uint8_t forks_touched[SPOTS] = {0};
  int touching = 0;
  for (int i = 0; i < fork_count; i++) {
    touching = spots_in_line(position, forks[i], !side, FOUR, spots);
    spots[touching++] = forks[i];
    for (int j = 0; j < touching; j++)
      forks_touched[spots[j]]++;
  }
  int count = 0;
  for (int i = 0; i < touching; i++) {
    if (forks_touched[spots[i]] == fork_count &&
        position->spots[spots[i]].threat[side] < MAKES_FOUR)
      spots[count++] = spots[i];
  }
  return count + position_list(position, side, MAKES_FOUR, MAKES_FORK, spots + count);
}

// The state of one VCF search.
typedef struct {
  Position *position;
  Budget *budget;
  bool thorough;    // It tries every four, and not only those that build on the last.
  VcfTable *failed; // Only a thorough search has a table.
  bool cut_short;   // Some line ran out of depth, so a deeper search may yet win.
  int plies;        // This is the length of the win that was found.
} VcfSearch;

static int list_fours(const VcfSearch *vcf, int previous, int *spots) {
  const Position *position = vcf->position;
  int side = position->side;
  if (position->count[!side][MAKES_FIVE]) { // the block made a four, so this four must block it
    spots[0] = position_find(position, !side, MAKES_FIVE);
    return position->count[!side][MAKES_FIVE] == 1 &&
           position->spots[spots[0]].threat[side] >= MAKES_FOUR;
  }
  if (previous && !vcf->thorough) return spots_in_line(position, previous, side, THREE, spots);
  return position_list(position, side, MAKES_FOUR, MAKES_FOUR_AND_THREE, spots);
}

// Returns whether a four also makes a three in another line, which could become the next four.
static bool has_follow_up(const Position *position, int spot) {
  int strong_lines = 0;
  for (int direction = 0; direction < DIRECTIONS; direction++)
    strong_lines += kind_at(position, spot, direction, position->side) >= THREE;
  return strong_lines > 1;
}

// Returns whether a four's block looks forbidden to the opponent.
static bool aims_at_foul(const Position *position, int spot) {
  if (position->restricted != !position->side) return false;
  int blocks[MAX_CELLS];
  for (int i = spots_in_line(position, spot, position->side, FOUR, blocks); i-- > 0;)
    if (looks_forbidden(position, blocks[i])) return true;
  return false;
}

static int search_vcf(VcfSearch *vcf, int previous, int depth);

// Plays a four and its block, and returns whether a VCF follows or the block is forbidden.
static bool four_wins(VcfSearch *vcf, int spot, int depth) {
  Position *position = vcf->position;
  position_play(position, spot);
  int block = position_find(position, !position->side, MAKES_FIVE);
  bool wins = is_forbidden(position, block);
  vcf->plies = 1;
  if (!wins) {
    position_play(position, block);
    wins = search_vcf(vcf, spot, depth - 1);
    position_undo(position);
  }
  position_undo(position);
  vcf->plies += 2;
  return wins;
}

// Returns the first move of a VCF that needs at most `depth` more fours before a static win, or
// NO_SPOT. `previous` is the attacker's last four.
static int search_vcf(VcfSearch *vcf, int previous, int depth) {
  Position *position = vcf->position;
  int side = position->side;
  int win = threats_static_win(position);
  if (win) vcf->plies = threats_static_plies(position, win);
  if (win && (!vcf->thorough || position->spots[win].threat[side] >= MAKES_FORK)) return win;
  if (may_be_stalemated(position)) return NO_SPOT;
  if (depth == 0) {
    vcf->cut_short = true;
    return NO_SPOT;
  }
  uint64_t key = position->hash + (uint64_t)depth;
  if (vcf->thorough && vcf->failed->keys[key % VCF_ENTRIES] == key) return NO_SPOT;

  int spots[MAX_CELLS];
  int count = list_fours(vcf, previous, spots);
  bool is_block = position->count[!side][MAKES_FIVE] > 0;
  for (int i = 0; i < count; i++) {
    int spot = spots[i]; // NOLINT(clang-analyzer-core.uninitialized.Assign): list_fours sets it
    bool is_worth_trying =
        vcf->thorough || is_block || has_follow_up(position, spot) || aims_at_foul(position, spot);
    if (!is_worth_trying || is_forbidden(position, spot)) continue;
    if (!budget_spend(vcf->budget)) return NO_SPOT;
    vcf->plies = threats_static_plies(position, spot);
    if (position->spots[spot].threat[side] >= MAKES_FORK || four_wins(vcf, spot, depth))
      return spot;
  }
  if (vcf->thorough) vcf->failed->keys[key % VCF_ENTRIES] = key;
  return NO_SPOT;
}

int threats_vcf(Position *position, VcfTable *failed, Budget *budget, int *plies) {
  if (can_make_four(position, position->side)) memset(failed, 0, sizeof *failed);
  VcfSearch vcf = {position, budget, .thorough = true, .failed = failed, .cut_short = true};
  int win = NO_SPOT;
  for (int depth = 1; depth <= MOST_FOURS && vcf.cut_short && !win; depth++) {
    vcf.cut_short = false;
    win = search_vcf(&vcf, NO_SPOT, depth);
  }
  *plies = vcf.plies;
  return win;
}

int threats_quick_vcf(Position *position, Budget *budget) {
  VcfSearch vcf = {position, budget, .thorough = false};
  return search_vcf(&vcf, NO_SPOT, MOST_QUICK_FOURS) ? vcf.plies : 0;
}
