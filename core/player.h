// The computer as an opponent: a level and a seed give a move. Any thread may call these functions,
// and those of casual.h and solver.h. They take turns, under one lock.
#ifndef TICTACTOE_PLAYER_H
#define TICTACTOE_PLAYER_H

#include "budget.h"
#include "casual.h"

#ifdef __cplusplus
extern "C" {
#endif

// The cell to play, or NO_CELL when the game is over or the level is not EASY to EXPERT.
int player_move(const Game *game, int level, unsigned seed);

// Strength is also a dial of 20 steps, on which the four levels are points.
enum { EASY_STEP = 1, MEDIUM_STEP = 7, HARD_STEP = 12, EXPERT_STEP = 20 };

// The step of a level, or 0 for anything but EASY to EXPERT.
static inline int step_of_level(int level) {
  const int steps[] = {EASY_STEP, MEDIUM_STEP, HARD_STEP, EXPERT_STEP};
  return level < EASY || level > EXPERT ? 0 : steps[level - EASY];
}

// Does what player_move does, for a step of that dial.
int player_move_at(const Game *game, int step, unsigned seed);

// Expert's move on a budget of the caller's choosing, or NO_CELL when the game is over.
int player_expert_move(const Game *game, unsigned seed, Budget *budget);

#ifdef __cplusplus
}
#endif

#endif
