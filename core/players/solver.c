#include "solver.h"

#include "players/engine.h"

// Among many cells the exact search can get lost in a long line and miss a short win.
enum { MANY_CELLS = 32, QUICK_LOOK = 20000 };

static const Verdict NOTHING_PROVEN = {UNPROVEN, NO_CELL};

// The search cannot prove a draw, but it finds forced wins fast and on a board of any size.
static Verdict solve_by_search(Engine *engine, const Game *game, int nodes, Budget *budget) {
  Budget part = budget_part(budget, nodes);
  Choice choice = search_best(engine, game, (SearchOptions){0}, &part);
  budget->spent += part.spent;
  return verdict_of(choice);
}

Verdict solver_verdict(Engine *engine, const Game *game, Budget *budget) {
  LiveLines lines;
  if (!live_lines_load(&lines, game)) return solve_by_search(engine, game, budget->limit, budget);
  if (bit_count(lines.cells) > MANY_CELLS) {
    Verdict verdict =
        solve_by_search(engine, game, clamp(budget->limit / 4, 0, QUICK_LOOK), budget);
    if (verdict.value != UNPROVEN) return verdict;
  }

  int cell = NO_CELL;
  Answer wins = exact_can_win(&engine->proofs, &lines, lines.mover, ANY_LENGTH, budget, &cell);
  if (wins != NO) return wins == YES ? (Verdict){WIN, cell} : NOTHING_PROVEN;
  // On an empty board the second player cannot have a win: the starter could play the same way,
  // one mark ahead, and an extra mark never hurts.
  if (game->move_count == 0) return (Verdict){DRAWN, NO_CELL};
  Answer loses =
      exact_can_win(&engine->proofs, &lines, opponent_of(lines.mover), ANY_LENGTH, budget, &cell);
  if (loses == UNKNOWN) return NOTHING_PROVEN;
  return (Verdict){loses == YES ? LOSS : DRAWN, NO_CELL};
}

Result solver_solve_with(Engine *engine, const Game *game, Budget *budget) {
  if (game_check(game) != IN_PLAY) return game_check(game);
  Mark mover = game_turn(game);
  const Result results[] = {
      [UNPROVEN] = IN_PLAY,
      [LOSS] = win_for(opponent_of(mover)),
      [DRAWN] = DRAW,
      [WIN] = win_for(mover),
  };
  return results[solver_verdict(engine, game, budget).value];
}

Value solver_value_of_move_with(Engine *engine, const Game *game, int cell, int nodes,
                                Budget *budget) {
  Game next = *game;
  game_play(&next, cell);
  Budget part = budget_part(budget, nodes);
  Result result = solver_solve_with(engine, &next, &part);
  budget->spent += part.spent;
  return value_of(result, game_turn(game));
}

int solver_marks_to_win_with(Engine *engine, const Game *game, int cell, Mark winner,
                             Budget *budget) {
  Game next = *game;
  game_play(&next, cell);
  if (game_check(&next) != IN_PLAY) return game_check(&next) == win_for(winner);
  LiveLines lines;
  if (!live_lines_load(&lines, &next)) return 0;
  for (int marks = 1; marks <= bit_count(lines.cells) && !budget_is_spent(budget); marks++)
    if (exact_can_win(&engine->proofs, &lines, winner, marks, budget, &cell) == YES)
      return marks + (winner == game_turn(game));
  return 0;
}
