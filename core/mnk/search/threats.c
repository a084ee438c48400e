#include "mnk/search/threats.h"

#include <string.h>

enum { MOST_FOURS = 24, QUICK_FOURS = 8 };

int threats_plain_win(const Position *position) {
  int side = position->side;
  if (position->count[side][MAKES_FIVE]) return position_find(position, side, MAKES_FIVE);
  if (position->count[!side][MAKES_FIVE]) return NO_SPOT;
  if (position->count[side][MAKES_FORK]) return position_find(position, side, MAKES_FORK);
  // Two threats in different lines win too, unless the opponent can hit back with a four.
  if (can_make_four(position, !side)) return NO_SPOT;
  int spot = position_find(position, side, MAKES_FOUR_AND_THREE);
  return spot ? spot : position_find(position, side, MAKES_TWO_THREES);
}

int threats_plain_plies(const Position *position, int spot) {
  Threat threat = position->spots[spot].threat[position->side];
  if (threat == MAKES_FIVE) return 1;
  return threat == MAKES_FORK ? 3 : 5;
}

// The empty spots where a side would make a four, along those lines through `origin` in which it
// makes at least `least`.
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

int threats_answers(const Position *position, int *spots) {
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

typedef struct {
  Position *position;
  Budget *budget;
  bool thorough;
  FailedAttacks *failed; // only when thorough
  bool cut_short;        // some line ran out of depth, so a deeper look may yet win
  int plies;             // of the win that was found
} Attack;

static int list_fours(const Attack *attack, int previous, int *spots) {
  const Position *position = attack->position;
  int side = position->side;
  if (position->count[!side][MAKES_FIVE]) { // the block made a four, so this four must block it
    spots[0] = position_find(position, !side, MAKES_FIVE);
    return position->count[!side][MAKES_FIVE] == 1 &&
           position->spots[spots[0]].threat[side] >= MAKES_FOUR;
  }
  if (previous && !attack->thorough) return spots_in_line(position, previous, side, THREE, spots);
  return position_list(position, side, MAKES_FOUR, MAKES_FOUR_AND_THREE, spots);
}

// Whether a four leaves anything to go on with: another line that can become a four.
static bool leads_on(const Position *position, int spot) {
  int strong_lines = 0;
  for (int direction = 0; direction < DIRECTIONS; direction++)
    strong_lines += kind_at(position, spot, direction, position->side) >= THREE;
  return strong_lines > 1;
}

static int attack_with_fours(Attack *attack, int previous, int depth) {
  Position *position = attack->position;
  int side = position->side;
  int win = threats_plain_win(position);
  if (win) attack->plies = threats_plain_plies(position, win);
  if (win && (!attack->thorough || position->spots[win].threat[side] >= MAKES_FORK)) return win;
  if (depth == 0) {
    attack->cut_short = true;
    return NO_SPOT;
  }
  uint64_t key = position->hash + (uint64_t)depth;
  if (attack->thorough && attack->failed->keys[key % FAILED_ATTACKS] == key) return NO_SPOT;

  int spots[MAX_CELLS];
  int count = list_fours(attack, previous, spots);
  bool is_block = position->count[!side][MAKES_FIVE] > 0;
  for (int i = 0; i < count; i++) {
    int spot = spots[i]; // NOLINT(clang-analyzer-core.uninitialized.Assign): list_fours sets it
    if (!attack->thorough && !is_block && !leads_on(position, spot)) continue;
    if (!budget_spend(attack->budget)) return NO_SPOT;
    attack->plies = threats_plain_plies(position, spot);
    if (position->spots[spot].threat[side] >= MAKES_FORK) return spot;
    position_play(position, spot);
    position_play(position, position_find(position, side, MAKES_FIVE));
    win = attack_with_fours(attack, spot, depth - 1);
    position_undo(position);
    position_undo(position);
    attack->plies += 2;
    if (win) return spot;
  }
  if (attack->thorough) attack->failed->keys[key % FAILED_ATTACKS] = key;
  return NO_SPOT;
}

int threats_win_by_fours(Position *position, FailedAttacks *failed, Budget *budget, int *plies) {
  if (can_make_four(position, position->side)) memset(failed, 0, sizeof *failed);
  Attack attack = {position, budget, .thorough = true, .failed = failed, .cut_short = true};
  int win = NO_SPOT;
  for (int depth = 1; depth <= MOST_FOURS && attack.cut_short && !win; depth++) {
    attack.cut_short = false;
    win = attack_with_fours(&attack, NO_SPOT, depth);
  }
  *plies = attack.plies;
  return win;
}

int threats_quick_fours(Position *position, Budget *budget) {
  Attack attack = {position, budget, .thorough = false};
  return attack_with_fours(&attack, NO_SPOT, QUICK_FOURS) ? attack.plies : 0;
}
