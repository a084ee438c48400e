#include "games/ultimate/reasons.h"

#include "games/ultimate/rules.h"

const OwnCode ULTIMATE_REASONS[] = {
    {WINS_GAME, "winsGame", "it wins now"},
    {WINS_BOARD, "winsBoard", "it wins a small board"},
    {SAVES_BOARD, "savesBoard", "it blocks a line in a small board"},
    {SENDS_SAFELY, "sendsSafely", "some other moves would give a small board away"},
    {0},
};

static bool wins_board(const State *after, Mark mover) {
  const Game *game = &after->game;
  int board = ultimate_move_at(game->moves[game->move_count - 1]).board;
  return ultimate_board_result(game, board) == win_for(mover);
}

int ultimate_reason(const State *state, Hint *hint) {
  Reason general = reasons_by_rules(state, hint);
  if (general == WINS_NOW) return WINS_GAME;
  if (general != LOOKS_BEST) return (int)general;

  State next = state_after(state, hint->cell);
  if (wins_board(&next, state_turn(state))) return WINS_BOARD;
  Ultimate ultimate = ultimate_of(&state->game);
  UltimateMove move = ultimate_move_at(hint->cell);
  if (has_three(ultimate.marks[!ultimate.side][move.board] | 1U << move.square)) return SAVES_BOARD;
  if (reasons_flag_moves_allowing(wins_board, state, hint)) return SENDS_SAFELY;
  return LOOKS_BEST;
}
