#include "games/reasons.h"
#include "games/ultimate/rules.h"

static void flag_win(const State *won, Hint *hint) {
  for (int cell = 0; cell < game_cell_count(&won->game); cell++)
    hint->concerned[cell] = state_wins_with(won, cell);
}

typedef bool Outcome(const State *after, Mark mover);

static bool wins_game(const State *after, Mark mover) {
  return state_check(after) == win_for(mover);
}

static bool wins_board(const State *after, Mark mover) {
  const Game *game = &after->game;
  int board = ultimate_move_at(game->moves[game->move_count - 1]).board;
  return ultimate_board_result(game, board) == win_for(mover);
}

// A reply to a move that has that outcome, or NO_CELL.
static int reply_that(Outcome *outcome, const State *state, int cell) {
  State next = state_after(state, cell);
  int replies[MAX_CELLS];
  for (int i = state_list_moves(&next, replies); i-- > 0;) {
    State answered = state_after(&next, replies[i]);
    if (outcome(&answered, state_turn(&next))) return replies[i];
  }
  return NO_CELL;
}

// Flags the moves that allow such a reply, unless the hint does too. Returns one, or NO_CELL.
static int flag_moves_allowing(Outcome *outcome, const State *state, Hint *hint) {
  if (reply_that(outcome, state, hint->cell) != NO_CELL) return NO_CELL;
  int found = NO_CELL;
  int cells[MAX_CELLS];
  for (int i = state_list_moves(state, cells); i-- > 0;) {
    hint->concerned[cells[i]] = reply_that(outcome, state, cells[i]) != NO_CELL;
    if (hint->concerned[cells[i]]) found = cells[i];
  }
  return found;
}

static Reason reason_by_boards(const State *state, Hint *hint) {
  State next = state_after(state, hint->cell);
  if (wins_board(&next, state_turn(state))) return WINS_BOARD;
  Ultimate ultimate = ultimate_of(&state->game);
  UltimateMove move = ultimate_move_at(hint->cell);
  if (has_three(ultimate.marks[!ultimate.side][move.board] | 1U << move.square)) return SAVES_BOARD;
  return flag_moves_allowing(wins_board, state, hint) == NO_CELL ? NO_REASON : SENDS_SAFELY;
}

Reason reason_by_rules(const State *state, Hint *hint) {
  State next = state_after(state, hint->cell);
  if (wins_game(&next, state_turn(state))) {
    flag_win(&next, hint);
    return state->variant == ULTIMATE ? WINS_GAME : WINS_NOW;
  }
  if (hint->value == WIN) return FORCES_WIN;

  int careless = flag_moves_allowing(wins_game, state, hint);
  if (careless != NO_CELL) {
    if (state->variant == ULTIMATE || reply_that(wins_game, state, careless) != hint->cell)
      return AVOIDS_LOSS;
    State lost = state_after(state, careless);
    state_play(&lost, hint->cell);
    flag_win(&lost, hint);
    return BLOCKS;
  }
  if (hint->value != UNPROVEN) return hint->value == LOSS ? BEST_TRY : HOLDS_DRAW;
  Reason reason = state->variant == ULTIMATE ? reason_by_boards(state, hint) : NO_REASON;
  return reason ? reason : LOOKS_BEST;
}
