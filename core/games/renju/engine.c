// The engine for k in a row plays Renju too, since its positions know X's forbidden moves.
#include "games/classic/engine.h"
#include "games/reasons.h"
#include "games/renju/rules.h"

enum { FORCES_FORBIDDEN = REASONS, BLOCK_IS_FORBIDDEN };

static const OwnCode REASON_CODES[] = {
    {FORCES_FORBIDDEN, "forcesForbidden", "it makes a four that X is forbidden to block"},
    {BLOCK_IS_FORBIDDEN, "blockForbidden", "the cell that blocks O's four is forbidden"},
    {0},
};

// With X to move, finds a forbidden cell on which O would win, and flags it, O's line, and the
// lines that forbid it. Returns whether there is one.
static bool flag_forbidden_block(const State *state, Hint *hint) {
  for (int cell = 0; cell < game_cell_count(&state->game); cell++) {
    if (state_refusal(state, cell) != (Refusal)FORBIDDEN) continue;
    State taken = *state;
    give_turn(&taken.game, O);
    if (state_play(&taken, cell) != ACCEPTED || !reasons_wins_game(&taken, O)) continue;
    reasons_flag_win(&taken, hint);
    renju_flag_foul(&state->game, cell, hint->concerned);
    return true;
  }
  return false;
}

static int reason(const State *state, Hint *hint) {
  int usual = classic_reason(state, hint);
  if (usual == WINS_NOW) return usual;
  if (state_turn(state) == X) return flag_forbidden_block(state, hint) ? BLOCK_IS_FORBIDDEN : usual;
  State next = state_after(state, hint->cell);
  return usual == FORCES_WIN && flag_forbidden_block(&next, hint) ? FORCES_FORBIDDEN : usual;
}

static Impossibility set_up(Game *game, const Mark *marks, Mark turn) {
  (void)turn; // X starts, so the marks always tell whose turn it is.
  return set_up_from_x(game, marks, renju_forbids);
}

const Engine RENJU_ENGINE = {
    CLASSIC_SEARCHES, .reason = reason, .reasons = REASON_CODES, .play_out = classic_play_out,
    .set_up = set_up,
};
