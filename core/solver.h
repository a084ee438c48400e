// Proves what a position comes to under best play, or says that it could not.
#ifndef TICTACTOE_SOLVER_H
#define TICTACTOE_SOLVER_H

#include "budget.h"
#include "game.h"

#include <limits.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

// Boards of up to this many cells are solved fast enough to be played perfectly.
enum { SMALL_BOARD = 25 };

// What a result means to one player. Each is better than the one before it.
typedef enum { UNPROVEN, LOSS, DRAWN, WIN } Value;

static inline bool is_small(const Game *game) {
  return game_cell_count(game) <= SMALL_BOARD;
}

// A budget of so many nodes. A small board gets no limit, so that play on it is always perfect.
static inline Budget budget_for(const Game *game, int nodes) {
  Budget budget = {is_small(game) ? INT_MAX : nodes, 0, NULL, false};
  return budget;
}

// What a result means to a player. It is UNPROVEN if there is no result, or no such player.
static inline Value value_of(Result result, Mark player) {
  if (result == IN_PLAY || (player != X && player != O)) return UNPROVEN;
  if (result == DRAW) return DRAWN;
  return result == win_for(player) ? WIN : LOSS;
}

// The result under best play, or IN_PLAY when it is not proven within the budget.
Result solver_solve(const Game *game, Budget *budget);

// What a move is worth to its player, using at most `nodes` of the budget. It is UNPROVEN if that
// is too few, or if the move is not legal.
Value solver_value_of_move(const Game *game, int cell, int nodes, Budget *budget);

// The fewest marks with which `winner` can force a win after a move, that move included if it is
// theirs. It is 0 if no win is proven within the budget, or if the move or the winner is not legal.
int solver_marks_to_win(const Game *game, int cell, Mark winner, Budget *budget);

#ifdef __cplusplus
}
#endif

#endif
