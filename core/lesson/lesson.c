#include "lesson/lesson.h"

#include "games/classic/levels.h"
#include "minimax.h"
#include "players/steps.h"

// What X and O are sure of, as in minimax_alpha_beta.
typedef struct {
  int alpha, beta;
} Window;

static const Window OPEN_WINDOW = {-2, 2};

// Runs one turn of the loop in minimax_alpha_beta, which the lesson needs to see from inside.
static Branch try_move(Game *game, int cell, Window *window) {
  bool is_x = game_turn(game) == X;
  game_play(game, cell);
  Branch branch = {cell, minimax_alpha_beta(game, -2, 2, &(Tally){0}), SKIPPED};
  if (window->alpha < window->beta) {
    Tally tally = {0};
    int found = minimax_alpha_beta(game, window->alpha, window->beta, &tally);
    branch = (Branch){cell, branch.value, VALUED, tally.visited, tally_skipped(&tally)};
    if (branch.skipped && found <= window->alpha) branch.finding = is_x ? NO_BETTER : GOOD_ENOUGH;
    if (branch.skipped && found >= window->beta) branch.finding = is_x ? GOOD_ENOUGH : NO_BETTER;
    if (is_x && found > window->alpha) window->alpha = found;
    if (!is_x && found < window->beta) window->beta = found;
  }
  game_undo(game);
  return branch;
}

// The window narrows with each move that is tried on the way from the root.
static Window window_at(const Game *game, int root) {
  if (game->move_count <= root) return OPEN_WINDOW;
  Game earlier = *game;
  game_undo(&earlier);
  Window window = window_at(&earlier, root);
  for (int cell = 0; cell < game->moves[earlier.move_count]; cell++)
    if (game_is_empty(&earlier, cell)) try_move(&earlier, cell, &window);
  return window;
}

static Branch try_in_full(Game *game, int cell) {
  Tally tally = {0};
  game_play(game, cell);
  int value = minimax_value(game, &tally);
  game_undo(game);
  return (Branch){cell, value, VALUED, tally.visited};
}

TreeLevel lesson_level(const Game *game, int root, bool is_pruned) {
  Game copy = *game;
  TreeLevel level = {.by_minimax = 1, .by_alpha_beta = 1};
  Window window = window_at(game, root);
  for (int cell = 0; cell < game_cell_count(game) && game_check(game) == IN_PLAY; cell++) {
    if (!game_is_empty(game, cell)) continue;
    Branch plain = try_in_full(&copy, cell);
    Branch pruned = try_move(&copy, cell, &window);
    level.by_minimax += plain.visited;
    level.by_alpha_beta += pruned.visited;
    level.branches[level.count++] = is_pruned ? pruned : plain;
  }
  Budget budget = {.limit = INT_MAX};
  engine_solve(&(State){CLASSIC, *game}, &budget);
  level.by_solver = budget.spent > 0 ? budget.spent : 1; // it has seen that the game is over
  return level;
}

Decision lesson_explain(const Game *game, int step, unsigned seed) {
  int cell = steps_move(&(State){CLASSIC, *game}, step, seed);
  Decision unexplained = {{cell, NO_MOTIVE}, {NO_CELL, NO_MOTIVE}};
  if (cell == NO_CELL || !is_small(game)) return unexplained;
  Level level = steps_level(game, step, seed);
  return level == EXPERT ? unexplained : classic_decide(game, level, seed);
}
