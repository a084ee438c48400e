#include "mnk/search/linear.h"

#include "mnk/network/network.h"

#include <stdlib.h>

// These weigh each Kind. A threat is worth more to the player who can carry it out at once.
static const int8_t WORTH_TO_MOVE[KINDS] = {0, 0, 1, 2, 4, 10, 24, 28, 60, 60};
static const int8_t WORTH_WAITING[KINDS] = {0, 0, 1, 2, 4, 7, 15, 18, 30, 30};

// These weigh each pattern: its kind's weight, and a little more for each grade. They are spelt out
// because the policy is asked of every cell.
#define GRADED(policy) (policy), (policy) + 2, (policy) + 4
static const int16_t POLICY_TO_MAKE[PATTERNS] = {GRADED(0),   GRADED(1),  GRADED(3),  GRADED(8),
                                                 GRADED(20),  GRADED(30), GRADED(62), GRADED(50),
                                                 GRADED(200), GRADED(400)};
static const int16_t POLICY_TO_SPOIL[PATTERNS] = {GRADED(0),   GRADED(1),  GRADED(2),  GRADED(6),
                                                  GRADED(14),  GRADED(20), GRADED(44), GRADED(32),
                                                  GRADED(120), GRADED(300)};

enum { DOUBLE_THREAT_TO_MOVE = 90, DOUBLE_THREAT_WAITING = 35 };

static void add_line(LinearSums *sums, const Line *line, int sign) {
  Kind first = kind_of((int)line->pair / PATTERNS);
  Kind second = kind_of((int)line->pair % PATTERNS);
  sums->lead[0] += sign * (WORTH_TO_MOVE[first] - WORTH_WAITING[second]);
  sums->lead[1] += sign * (WORTH_TO_MOVE[second] - WORTH_WAITING[first]);
}

static void add_spot(LinearSums *sums, const Spot *spot, int sign) {
  for (int direction = 0; direction < DIRECTIONS; direction++)
    add_line(sums, &spot->lines[direction], sign);
}

LinearSums linear_sums(const Position *position) {
  LinearSums sums = {{0}};
  for (const Spot *spot = position->spots; spot < position->spots + SPOTS; spot++)
    if (spot->is_empty) add_spot(&sums, spot, 1);
  return sums;
}

LinearSums linear_update(const Position *position, LinearSums before) {
  int ply = position->ply;
  LinearSums sums = before;
  add_spot(&sums, &position->spots[position->played[ply - 1]], -1);
  for (int i = position->first_change[ply - 1]; i < position->first_change[ply]; i++) {
    const Change *change = &position->changes[i];
    add_line(&sums, &change->line, -1);
    add_line(&sums, &position->spots[change->spot].lines[change->direction], 1);
  }
  return sums;
}

static int double_threats(const Position *position, int side) {
  return position->count[side][MAKES_TWO_THREES] + position->count[side][MAKES_FOUR_AND_THREE];
}

int linear_score(const Position *position, LinearSums sums) {
  int side = position->side;
  int score = sums.lead[side] + DOUBLE_THREAT_TO_MOVE * double_threats(position, side) -
              DOUBLE_THREAT_WAITING * double_threats(position, !side);
  return clamp(score, -MAX_SCORE, MAX_SCORE);
}

int linear_policy(const Position *position, int spot) {
  const int16_t *for_first = position->side == 0 ? POLICY_TO_MAKE : POLICY_TO_SPOIL;
  const int16_t *for_second = position->side == 0 ? POLICY_TO_SPOIL : POLICY_TO_MAKE;
  int policy = 0;
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    uint32_t pair = position->spots[spot].lines[direction].pair;
    policy += for_first[pair / PATTERNS] + for_second[pair % PATTERNS];
  }
  // Among equal moves, the more central one comes first.
  int down = abs(2 * (spot / STRIDE) - 1 - position->rows);
  int across = abs(2 * (spot % STRIDE) - 1 - position->columns);
  return policy - (down + across) / 2;
}
