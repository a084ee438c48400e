#include "solver.h"

#include "exact/exact.h"
#include "search/search.h"

#include <stddef.h>

// Among many cells the exact search can get lost in a long line and miss a short win.
enum { MANY_CELLS = 32, QUICK_LOOK = 20000 };

// The search cannot prove a draw, but it finds forced wins fast and on a board of any size.
static Result solve_by_search(const Game *game, int nodes, Budget *budget) {
  Budget part = budget_part(budget, nodes);
  int score = search_best(game, 0, NULL, &part).score;
  budget->spent += part.spent;
  if (!is_proven(score)) return IN_PLAY;
  return win_for(score > 0 ? game_turn(game) : opponent_of(game_turn(game)));
}

Result solver_solve(const Game *game, Budget *budget) {
  if (game_check(game) != IN_PLAY) return game_check(game);
  LiveLines live_lines;
  if (!live_lines_load(&live_lines, game)) return solve_by_search(game, budget->limit, budget);
  if (bit_count(live_lines.cells) > MANY_CELLS) {
    Result result = solve_by_search(
        game, budget->limit / 4 < QUICK_LOOK ? budget->limit / 4 : QUICK_LOOK, budget);
    if (result != IN_PLAY) return result;
  }

  // On an empty board the second player cannot have a win: the starter could play the same way,
  // one mark ahead, and an extra mark never hurts.
  const Mark players[] = {live_lines.mover, opponent_of(live_lines.mover)};
  for (int i = 0; i < (game->move_count == 0 ? 1 : 2); i++) {
    Answer wins = exact_can_win(&live_lines, players[i], ANY_LENGTH, budget);
    if (wins != NO) return wins == YES ? win_for(players[i]) : IN_PLAY;
  }
  return DRAW;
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
  LiveLines live_lines;
  if (!live_lines_load(&live_lines, &next)) return 0;
  for (int marks = 1; marks <= bit_count(live_lines.cells) && !budget_is_spent(budget); marks++)
    if (exact_can_win(&live_lines, winner, marks, budget) == YES)
      return marks + (winner == game_turn(game));
  return 0;
}
