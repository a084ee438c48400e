#include "coach/coach.h"

#include "coach/review.h"
#include "games/reasons.h"

#include <string.h>

enum { HINT_NODES = 300000, CHECKING_NODES = 100000 };

static Verdict best_move(const State *state) {
  const Engine *engine = engine_of(state);
  Budget budget = engine->budget(state, HINT_NODES);
  Verdict verdict = engine->expert(state, 0, &budget);
  bool was_forced = verdict.value == UNPROVEN && budget.spent == 0 && state->game.move_count > 0;
  if (was_forced) verdict.value = engine->solve(state, &budget).value;
  return verdict;
}

static Verdict with_proofs(const State *state, Verdict verdict, const Proven *proven) {
  if (verdict.value != UNPROVEN) return verdict;
  verdict.value = proven->value;
  if (proven->cell != NO_CELL) {
    verdict.cell = proven->cell;
  } else if (proven->value != LOSS && proven->loses[verdict.cell]) {
    Verdict other = review_alternative(state, proven->loses, HINT_NODES);
    if (other.value != UNPROVEN) verdict.value = other.value;
    if (other.cell != NO_CELL) verdict.cell = other.cell;
  }
  return verdict;
}

void coach_hint(const State *state, const Proven *proven, Hint *hint) {
  *hint = (Hint){.cell = NO_CELL};
  if (state_check(state) != IN_PLAY) return;
  Verdict verdict = proven ? with_proofs(state, best_move(state), proven) : best_move(state);
  hint->cell = verdict.cell;
  hint->value = verdict.value;
  const Engine *engine = engine_of(state);
  if (verdict.value == WIN || verdict.value == LOSS) {
    Budget budget = engine->budget(state, CHECKING_NODES);
    Distance distance = engine->distance(state, winner_by(state, verdict), LONGEST_WIN, &budget);
    hint->length =
        (WinLength){distance.moves ? distance.moves : verdict.moves, distance.is_shortest};
    if (distance.cell != NO_CELL) hint->cell = distance.cell;
  }
  hint->reason = engine->reason ? engine->reason(state, hint) : (int)reasons_by_rules(state, hint);
}

static Worth worth_of(const State *state, int cell) {
  Mark mover = state_turn(state);
  State next = state_after(state, cell);
  Budget budget = {.limit = INT_MAX};
  Worth worth = {value_of(engine_solve(&next, &budget), mover)};
  if (worth.value == DRAWN || game_cell_count(&next.game) > MIN_SIDE * MIN_SIDE) return worth;
  Mark winner = worth.value == WIN ? mover : opponent_of(mover);
  worth.marks = winner == mover;
  if (state_check(&next) == IN_PLAY)
    worth.marks += engine_of(state)->distance(&next, winner, LONGEST_WIN, &budget).moves;
  return worth;
}

void coach_rate(const State *state, Worth worths[MAX_CELLS]) {
  memset(worths, 0, MAX_CELLS * sizeof *worths);
  if (!engine_of(state)->is_solved(state)) return;
  int cells[MAX_CELLS];
  int count = state_list_moves(state, cells);
  for (int i = 0; i < count; i++)
    worths[cells[i]] = worth_of(state, cells[i]);
}
