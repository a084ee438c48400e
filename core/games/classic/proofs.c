#include "games/classic/proofs.h"

#include "games/classic/tables.h"
#include "games/engine.h"

Value classic_value_of_move(const Game *game, int cell, int nodes, Budget *budget) {
  State next = {CLASSIC, *game};
  state_play(&next, cell);
  Budget part = budget_part(budget, nodes);
  Result result = engine_solve(&next, &part);
  budget->spent += part.spent;
  return value_of(result, game_turn(game));
}

int classic_marks_to_win(const Game *game, int cell, Mark winner, Budget *budget) {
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
