#include "solver.h"

#include "lines/line_solver.h"
#include "players/tables.h"

Result solver_solve(const Game *game, Budget *budget) {
  if (game_check(game) != IN_PLAY) return game_check(game);
  Mark mover = game_turn(game);
  const Result results[] = {
      [UNPROVEN] = IN_PLAY,
      [LOSS] = win_for(opponent_of(mover)),
      [DRAWN] = DRAW,
      [WIN] = win_for(mover),
  };
  return results[line_solver_verdict(line_tables(), game, budget).value];
}

Value solver_value_of_move(const Game *game, int cell, int nodes, Budget *budget) {
  Game next = *game;
  game_play(&next, cell);
  Budget part = budget_part(budget, nodes);
  Result result = solver_solve(&next, &part);
  budget->spent += part.spent;
  return value_of(result, game_turn(game));
}

int solver_marks_to_win(const Game *game, int cell, Mark winner, Budget *budget) {
  Game next = *game;
  game_play(&next, cell);
  if (game_check(&next) != IN_PLAY) return game_check(&next) == win_for(winner);
  LiveLines lines;
  if (!live_lines_load(&lines, &next)) return 0;
  for (int marks = 1; marks <= bit_count(lines.cells) && !budget_is_spent(budget); marks++)
    if (exact_can_win(&line_tables()->proofs, &lines, winner, marks, budget, &cell) == YES)
      return marks + (winner == game_turn(game));
  return 0;
}
