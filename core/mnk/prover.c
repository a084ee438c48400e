#include "mnk/prover.h"

// Among many cells the exact search can get lost in a long line and miss a short win, so a short
// alpha-beta search runs first.
enum { MANY_CELLS = 32, PRESEARCH_NODES = 20000 };

static const Verdict NOTHING_PROVEN = {UNPROVEN, NO_CELL};

// The alpha-beta search cannot prove a draw, but it finds forced wins fast on a board of any size.
static Verdict solve_by_search(MnkTables *tables, const Game *game, int nodes, Budget *budget) {
  Budget part = budget_part(budget, nodes);
  Choice choice = search_best(&tables->search, game, (SearchOptions){0}, &part);
  budget->spent += part.spent;
  return verdict_of(choice);
}

Verdict prover_verdict(MnkTables *tables, const Game *game, Budget *budget) {
  LiveLines lines;
  if (!live_lines_load(&lines, game)) return solve_by_search(tables, game, budget->limit, budget);
  if (bit_count(lines.cells) > MANY_CELLS) {
    Verdict verdict =
        solve_by_search(tables, game, clamp(budget->limit / 4, 0, PRESEARCH_NODES), budget);
    if (verdict.value != UNPROVEN) return verdict;
  }

  int cell = NO_CELL;
  Answer wins = exact_can_win(&tables->proofs, &lines, lines.mover, ANY_LENGTH, budget, &cell);
  if (wins != NO) return wins == YES ? (Verdict){WIN, cell} : NOTHING_PROVEN;
  // Strategy stealing: on an empty board the second player cannot have a win, since the starter
  // could play the same way one mark ahead. That fails if an extra mark can make a line too long.
  if (game->move_count == 0 && !game->is_exact) return (Verdict){DRAWN, NO_CELL};
  Answer loses =
      exact_can_win(&tables->proofs, &lines, opponent_of(lines.mover), ANY_LENGTH, budget, &cell);
  if (loses == UNKNOWN) return NOTHING_PROVEN;
  return (Verdict){loses == YES ? LOSS : DRAWN, NO_CELL};
}
