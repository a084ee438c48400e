#include "solver.h"

#include "games/classic/tables.h"
#include "games/engine.h"

static Result result_of(Value value, Mark mover) {
  const Result results[] = {
      [UNPROVEN] = IN_PLAY,
      [LOSS] = win_for(opponent_of(mover)),
      [DRAWN] = DRAW,
      [WIN] = win_for(mover),
  };
  return results[value];
}

Result engine_solve(const State *state, Budget *budget) {
  if (state_check(state) != IN_PLAY) return state_check(state);
  return result_of(engine_of(state)->solve(&state->game, budget).value, state_turn(state));
}

Result solver_solve(const Game *game, Budget *budget) {
  return engine_solve(&(State){CLASSIC, *game}, budget);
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
    if (exact_can_win(&mnk_tables()->proofs, &lines, winner, marks, budget, &cell) == YES)
      return marks + (winner == game_turn(game));
  return 0;
}
