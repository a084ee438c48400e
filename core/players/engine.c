#include "players/engine.h"

Engine *engine_default(void) {
  static Engine engine;
  return &engine;
}

int casual_move(const Game *game, Level level, unsigned seed) {
  return casual_move_with(engine_default(), game, level, seed);
}

int player_move(const Game *game, int level, unsigned seed) {
  return player_move_with(engine_default(), game, level, seed);
}

int player_expert_move(const Game *game, unsigned seed, Budget *budget) {
  return player_expert_move_with(engine_default(), game, seed, budget);
}

Result solver_solve(const Game *game, Budget *budget) {
  return solver_solve_with(engine_default(), game, budget);
}

Value solver_value_of_move(const Game *game, int cell, int nodes, Budget *budget) {
  return solver_value_of_move_with(engine_default(), game, cell, nodes, budget);
}

int solver_marks_to_win(const Game *game, int cell, Mark winner, Budget *budget) {
  return solver_marks_to_win_with(engine_default(), game, cell, winner, budget);
}
