#include "search/threats.h"

#include <string.h>

enum { MOST_FOURS = 24, QUICK_FOURS = 8, FAILURES = 1 << 15 };

int threats_plain_win(const Lines *lines) {
  int side = lines->side;
  if (lines->count[side][MAKES_FIVE]) return lines_find(lines, side, MAKES_FIVE);
  if (lines->count[!side][MAKES_FIVE]) return NO_SPOT;
  if (lines->count[side][MAKES_FORK]) return lines_find(lines, side, MAKES_FORK);
  // Two threats in different lines win too, unless the opponent can hit back with a four.
  if (can_make_four(lines, !side)) return NO_SPOT;
  int spot = lines_find(lines, side, MAKES_FOUR_AND_THREE);
  return spot ? spot : lines_find(lines, side, MAKES_TWO_THREES);
}

// The empty spots where a side would make a four, along those lines through `origin` in which it
// makes at least `least`.
static int spots_in_line(const Lines *lines, int origin, int side, Kind least, int *spots) {
  int count = 0;
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    if (kind_at(lines, origin, direction, side) < least) continue;
    for (int way = 0; way < 2; way++) {
      int spot = origin;
      for (int view = lines->spots[origin].lines[direction].views[side][way]; view > 1; view /= 2) {
        spot += way ? SPOT_STEP[direction] : -SPOT_STEP[direction];
        if (lines->spots[spot].is_empty && kind_at(lines, spot, direction, side) >= FOUR)
          spots[count++] = spot;
      }
    }
  }
  return count;
}

int threats_answers(const Lines *lines, int *spots) {
  int side = lines->side;
  int forks[MAX_CELLS];
  int fork_count = lines_list(lines, !side, MAKES_FORK, MAKES_FORK, forks);
  uint8_t forks_touched[SPOTS] = {0};
  int touching = 0;
  for (int i = 0; i < fork_count; i++) {
    touching = spots_in_line(lines, forks[i], !side, FOUR, spots);
    spots[touching++] = forks[i];
    for (int j = 0; j < touching; j++)
      forks_touched[spots[j]]++;
  }
  int count = 0;
  for (int i = 0; i < touching; i++) {
    if (forks_touched[spots[i]] == fork_count && lines->spots[spots[i]].threat[side] < MAKES_FOUR)
      spots[count++] = spots[i];
  }
  return count + lines_list(lines, side, MAKES_FOUR, MAKES_FORK, spots + count);
}

// Fours can be played in many orders. Remembering the positions that failed saves trying each.
static uint64_t failures[FAILURES];

typedef struct {
  Lines *lines;
  Budget *budget;
  bool thorough;
  bool cut_short; // some line ran out of depth, so a deeper look may yet win
} Attack;

static int list_fours(const Attack *attack, int previous, int *spots) {
  const Lines *lines = attack->lines;
  int side = lines->side;
  if (lines->count[!side][MAKES_FIVE]) { // the block made a four, so this four must block it
    spots[0] = lines_find(lines, !side, MAKES_FIVE);
    return lines->count[!side][MAKES_FIVE] == 1 &&
           lines->spots[spots[0]].threat[side] >= MAKES_FOUR;
  }
  if (previous && !attack->thorough) return spots_in_line(lines, previous, side, THREE, spots);
  return lines_list(lines, side, MAKES_FOUR, MAKES_FOUR_AND_THREE, spots);
}

// Whether a four leaves anything to go on with: another line that can become a four.
static bool leads_on(const Lines *lines, int spot) {
  int strong_lines = 0;
  for (int direction = 0; direction < DIRECTIONS; direction++)
    strong_lines += kind_at(lines, spot, direction, lines->side) >= THREE;
  return strong_lines > 1;
}

static int attack_with_fours(Attack *attack, int previous, int depth) {
  Lines *lines = attack->lines;
  int side = lines->side;
  int win = threats_plain_win(lines);
  if (win && (!attack->thorough || lines->spots[win].threat[side] >= MAKES_FORK)) return win;
  if (depth == 0) {
    attack->cut_short = true;
    return NO_SPOT;
  }
  uint64_t key = lines->hash + (uint64_t)depth;
  if (attack->thorough && failures[key % FAILURES] == key) return NO_SPOT;

  int spots[MAX_CELLS];
  int count = list_fours(attack, previous, spots);
  bool is_block = lines->count[!side][MAKES_FIVE] > 0;
  for (int i = 0; i < count; i++) {
    int spot = spots[i]; // NOLINT(clang-analyzer-core.uninitialized.Assign): list_fours sets it
    if (!attack->thorough && !is_block && !leads_on(lines, spot)) continue;
    if (!budget_spend(attack->budget)) return NO_SPOT;
    if (lines->spots[spot].threat[side] >= MAKES_FORK) return spot;
    lines_play(lines, spot);
    lines_play(lines, lines_find(lines, side, MAKES_FIVE));
    win = attack_with_fours(attack, spot, depth - 1);
    lines_undo(lines);
    lines_undo(lines);
    if (win) return spot;
  }
  if (attack->thorough) failures[key % FAILURES] = key;
  return NO_SPOT;
}

int threats_win_by_fours(Lines *lines, Budget *budget) {
  if (can_make_four(lines, lines->side)) memset(failures, 0, sizeof failures);
  Attack attack = {lines, budget, .thorough = true, .cut_short = true};
  int win = NO_SPOT;
  for (int depth = 1; depth <= MOST_FOURS && attack.cut_short && !win; depth++) {
    attack.cut_short = false;
    win = attack_with_fours(&attack, NO_SPOT, depth);
  }
  return win;
}

bool threats_quick_fours(Lines *lines, Budget *budget) {
  Attack attack = {lines, budget, .thorough = false};
  return attack_with_fours(&attack, NO_SPOT, QUICK_FOURS) != NO_SPOT;
}
