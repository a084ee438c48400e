#include "solver.h"

#include "engine.h"

// Among many cells the exact search can get lost in a long line and miss a short win.
enum { MANY_CELLS = 32, QUICK_LOOK = 20000 };

// The search cannot prove a draw, but it finds forced wins fast and on a board of any size.
static Result solve_by_search(Engine *engine, const Game *game, int nodes, Budget *budget) {
  Budget part = budget_part(budget, nodes);
  int score = search_best(engine, game, (SearchOptions){0}, &part).score;
  budget->spent += part.spent;
  if (!is_proven(score)) return IN_PLAY;
  return win_for(score > 0 ? game_turn(game) : opponent_of(game_turn(game)));
}

Result solver_solve_with(Engine *engine, const Game *game, Budget *budget) {
  if (game_check(game) != IN_PLAY) return game_check(game);
  LiveLines live_lines;
  if (!live_lines_load(&live_lines, game))
    return solve_by_search(engine, game, budget->limit, budget);
  if (bit_count(live_lines.cells) > MANY_CELLS) {
    int nodes = clamp(budget->limit / 4, 0, QUICK_LOOK);
    Result result = solve_by_search(engine, game, nodes, budget);
    if (result != IN_PLAY) return result;
  }

  // On an empty board the second player cannot have a win: the starter could play the same way,
  // one mark ahead, and an extra mark never hurts.
  const Mark players[] = {live_lines.mover, opponent_of(live_lines.mover)};
  int hopefuls = game->move_count == 0 ? 1 : 2;
  for (int i = 0; i < hopefuls; i++) {
    Answer wins = exact_can_win(&engine->proofs, &live_lines, players[i], ANY_LENGTH, budget);
    if (wins != NO) return wins == YES ? win_for(players[i]) : IN_PLAY;
  }
  return DRAW;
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
  LiveLines live_lines;
  if (!live_lines_load(&live_lines, &next)) return 0;
  for (int marks = 1; marks <= bit_count(live_lines.cells) && !budget_is_spent(budget); marks++)
    if (exact_can_win(&engine->proofs, &live_lines, winner, marks, budget) == YES)
      return marks + (winner == game_turn(game));
  return 0;
}
