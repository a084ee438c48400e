// The computer as an opponent: a level and a seed give a move.
#ifndef PLAYER_H
#define PLAYER_H

#include "budget.h"
#include "casual.h"

#ifdef __cplusplus
extern "C" {
#endif

// The cell to play, or NO_CELL when the game is over or the level is not EASY to EXPERT.
int player_move(const Game *game, int level, unsigned seed);

// Strength as one dial, on which the four levels are points.
enum { EASY_STEP = 1, MEDIUM_STEP = 7, HARD_STEP = 12, EXPERT_STEP = 20 };

// 0, for anything but EASY to EXPERT.
static inline int step_of_level(int level) {
  const int steps[] = {EASY_STEP, MEDIUM_STEP, HARD_STEP, EXPERT_STEP};
  return level < EASY || level > EXPERT ? 0 : steps[level - EASY];
}

// As player_move, for a step of that dial.
int player_move_at(const Game *game, int step, unsigned seed);

// Expert's move in a game in play, on a budget of the caller's choosing.
int player_expert_move(const Game *game, unsigned seed, Budget *budget);

#ifdef __cplusplus
}
#endif

#endif
