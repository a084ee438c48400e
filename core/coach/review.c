#include "coach/review.h"

#include "lines/distance.h"
#include "lines/scaled_budget.h"
#include "players/tables.h"

enum { ESTIMATE_NODES = 6000, SHORT_WIN = 2 };

// A win in one or two is what people notice that they have missed.
static Verdict with_short_win(const Game *game, Verdict verdict) {
  Mark winner = verdict.value == WIN ? game_turn(game) : opponent_of(game_turn(game));
  Budget budget = {.limit = ESTIMATE_NODES};
  Distance win = distance_within(line_tables(), game, winner, SHORT_WIN, &budget);
  if (win.moves) verdict.moves = win.moves;
  if (win.cell != NO_CELL) verdict.cell = win.cell;
  return verdict;
}

Verdict review_assess(const Game *game, int nodes) {
  Budget budget = scaled_budget(game, nodes);
  Verdict verdict = line_solver_verdict(line_tables(), game, &budget);
  if (verdict.value == WIN || verdict.value == LOSS) return with_short_win(game, verdict);
  if (verdict.value == DRAWN || verdict.cell != NO_CELL) return verdict;
  // The exact search gives no estimate.
  budget = scaled_budget(game, ESTIMATE_NODES);
  return verdict_of(search_best(&line_tables()->search, game, (SearchOptions){0}, &budget));
}

Verdict review_alternative(const Game *game, const bool avoided[MAX_CELLS], int nodes) {
  // With moves to skip, the search takes it that nobody can win at once.
  Position *position = load_position(line_tables(), game);
  int five = position_find(position, 0, MAKES_FIVE);
  if (five) return (Verdict){WIN, cell_of(position, five), .moves = 1};

  // It would also make a forced block, even when told to skip it.
  int block = position_find(position, 1, MAKES_FIVE);
  if (block && avoided[cell_of(position, block)]) return (Verdict){LOSS, NO_CELL, .moves = 1};

  Budget budget = {.limit = scaled_nodes(game, nodes)};
  return verdict_of(
      search_best(&line_tables()->search, game, (SearchOptions){.skipped = avoided}, &budget));
}
