#include "games/reasons.h"

void reasons_flag_win(const State *won, Hint *hint) {
  for (int cell = 0; cell < game_cell_count(&won->game); cell++)
    hint->concerned[cell] = state_wins_with(won, cell);
}

bool reasons_wins_game(const State *after, Mark mover) {
  return state_check(after) == win_for(mover);
}

int reasons_reply_that(Achievement *achieves, const State *state, int cell) {
  State next = state_after(state, cell);
  int replies[MAX_CELLS];
  for (int i = state_list_moves(&next, replies); i-- > 0;) {
    State answered = state_after(&next, replies[i]);
    if (achieves(&answered, state_turn(&next))) return replies[i];
  }
  return NO_CELL;
}

bool reasons_flag_moves_allowing(Achievement *achieves, const State *state, Hint *hint) {
  if (reasons_reply_that(achieves, state, hint->cell) != NO_CELL) return false;
  bool has_any = false;
  int cells[MAX_CELLS];
  for (int i = state_list_moves(state, cells); i-- > 0;) {
    hint->concerned[cells[i]] = reasons_reply_that(achieves, state, cells[i]) != NO_CELL;
    has_any |= hint->concerned[cells[i]];
  }
  return has_any;
}

Reason reasons_by_rules(const State *state, Hint *hint) {
  State next = state_after(state, hint->cell);
  if (reasons_wins_game(&next, state_turn(state))) {
    reasons_flag_win(&next, hint);
    return WINS_NOW;
  }
  if (hint->value == WIN) return FORCES_WIN;
  if (reasons_flag_moves_allowing(reasons_wins_game, state, hint)) return AVOIDS_LOSS;
  if (hint->value == UNPROVEN) return LOOKS_BEST;
  return hint->value == LOSS ? BEST_TRY : HOLDS_DRAW;
}
