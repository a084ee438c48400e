#include "coach/coach.h"

#include "coach/reasons.h"
#include "coach/review.h"

#include <string.h>

enum { HINT_NODES = 300000, CHECKING_NODES = 100000, BEST_FEW = 3, RATING_NODES = 100000 };

static Verdict best_move(const State *state) {
  const Analyst *analyst = analyst_of(state);
  const Game *game = &state->game;
  Budget budget = analyst->budget(game, HINT_NODES);
  Verdict verdict = analyst->expert(game, 0, &budget);
  bool was_forced = verdict.value == UNPROVEN && budget.spent == 0 && game->move_count > 0;
  if (was_forced) verdict.value = analyst->solve(game, &budget).value;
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
  const Game *game = &state->game;
  Verdict verdict = proven ? with_proofs(state, best_move(state), proven) : best_move(state);
  hint->cell = verdict.cell;
  hint->value = verdict.value;
  if (verdict.value == WIN || verdict.value == LOSS) {
    const Analyst *analyst = analyst_of(state);
    Budget budget = analyst->budget(game, CHECKING_NODES);
    Distance distance = analyst->distance(game, winner_by(state, verdict), LONGEST_WIN, &budget);
    hint->length =
        (WinLength){distance.moves ? distance.moves : verdict.moves, distance.is_shortest};
    if (distance.cell != NO_CELL) hint->cell = distance.cell;
  }
  hint->reason =
      state->variant == CLASSIC ? reason_by_lines(game, hint) : reason_by_rules(state, hint);
}

static Worth worth_of(const State *state, int cell) {
  Mark mover = state_turn(state);
  State next = state_after(state, cell);
  Budget budget = {.limit = INT_MAX};
  Worth worth = {value_of(analyst_solve(&next, &budget), mover)};
  if (worth.value == DRAWN || game_cell_count(&next.game) > MIN_SIDE * MIN_SIDE) return worth;
  Mark winner = worth.value == WIN ? mover : opponent_of(mover);
  worth.marks = winner == mover;
  if (state_check(&next) == IN_PLAY)
    worth.marks += analyst_of(state)->distance(&next.game, winner, LONGEST_WIN, &budget).moves;
  return worth;
}

static void rate_best_few(const State *state, const Proven *proven, Worth *worths) {
  Hint hint;
  coach_hint(state, proven, &hint);
  bool rated[MAX_CELLS] = {false};
  for (int cell = 0; proven && cell < game_cell_count(&state->game); cell++) {
    rated[cell] = proven->loses[cell];
    if (rated[cell]) worths[cell].value = LOSS;
  }
  worths[hint.cell] = (Worth){.value = hint.value, .rank = 1};
  rated[hint.cell] = true;
  for (int rank = 2; rank <= BEST_FEW && hint.value != WIN && hint.value != LOSS; rank++) {
    Verdict next = review_alternative(state, rated, RATING_NODES);
    // A move that is known to lose is no second best.
    if (next.cell == NO_CELL || rated[next.cell] || next.value == LOSS) return;
    rated[next.cell] = true;
    worths[next.cell] = (Worth){.value = next.value, .rank = rank};
  }
}

void coach_rate(const State *state, const Proven *proven, Worth worths[MAX_CELLS]) {
  memset(worths, 0, MAX_CELLS * sizeof *worths);
  int cells[MAX_CELLS];
  int count = state_list_moves(state, cells);
  if (count > 0 && !analyst_of(state)->is_solved(&state->game)) {
    rate_best_few(state, proven, worths);
    return;
  }
  for (int i = 0; i < count; i++)
    worths[cells[i]] = worth_of(state, cells[i]);
}
