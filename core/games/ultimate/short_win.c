#include "games/ultimate/short_win.h"

#include <limits.h>

bool ultimate_wins_within(const Ultimate *game, int side, int own_moves, Budget *budget) {
  if (!budget_spend(budget)) return false;
  UltimateResult result = ultimate_result(game);
  if (result != GOES_ON) return result == (side ? SECOND_WON : STARTER_WON);
  bool is_own_turn = game->side == side;
  if (is_own_turn && own_moves == 0) return false;
  UltimateMove moves[ULTIMATE_CELLS];
  for (int i = ultimate_list_moves(game, moves); i-- > 0;) {
    Ultimate next = *game;
    ultimate_play(&next, moves[i]);
    if (ultimate_wins_within(&next, side, own_moves - is_own_turn, budget) == is_own_turn)
      return is_own_turn;
  }
  return !is_own_turn;
}

bool ultimate_forces_win(const Ultimate *game, int side, int own_moves) {
  return ultimate_wins_within(game, side, own_moves, &(Budget){.limit = INT_MAX});
}

int ultimate_settling_move(const Ultimate *game, bool to_win, int own_moves) {
  UltimateMove moves[ULTIMATE_CELLS];
  for (int i = ultimate_list_moves(game, moves); i-- > 0;) {
    Ultimate next = *game;
    ultimate_play(&next, moves[i]);
    if (ultimate_forces_win(&next, to_win ? game->side : next.side, own_moves) == to_win)
      return ultimate_cell_of(moves[i]);
  }
  return NO_CELL;
}
