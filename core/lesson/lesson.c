#include "lesson/lesson.h"

#include "minimax.h"
#include "solver.h"

#include <string.h>

void lesson_branches(const Game *game, int root, Branches *branches) {
  Game copy = *game;
  Tally plain = {.visited = 1};
  for (int cell = 0; cell < game_cell_count(game); cell++) {
    if (game_play(&copy, cell) != ACCEPTED) continue;
    branches->values[cell] = minimax_value(&copy, &plain);
    game_undo(&copy);
  }
  branches->by_minimax = plain.visited;
  branches->value = minimax_alpha_beta(&copy, -2, 2, &plain);

  while (copy.move_count > root)
    game_undo(&copy);
  Tally pruned = {.watched = game};
  minimax_alpha_beta(&copy, -2, 2, &pruned);
  branches->by_alpha_beta = pruned.visited;
  memcpy(branches->was_tried, pruned.was_tried, sizeof pruned.was_tried);

  Budget budget = {.limit = INT_MAX};
  solver_solve(&copy, &budget);
  branches->by_solver = budget.spent > 0 ? budget.spent : 1; // it has seen that the game is over
}
