// The front door of the C library: the functions of casual.h, player.h and solver.h. Each refuses
// what it cannot answer, and then takes the lock that guards the engine's tables. Nothing in the
// engine calls them, so the lock is never taken twice, and wasm is built without this file.
#include "games/classic/proofs.h"
#include "players/steps.h"

#include <pthread.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static _Thread_local bool is_thinking;

// Returns false for a call from a budget's time_is_up, whose own search is using the tables.
static bool enter(void) {
  if (is_thinking) return false;
  pthread_mutex_lock(&lock);
  is_thinking = true;
  return true;
}

static void leave(void) {
  is_thinking = false;
  pthread_mutex_unlock(&lock);
}

static bool is_legal(const Game *game, int cell) {
  Game trial = *game;
  return game_play(&trial, cell) == ACCEPTED;
}

int player_move_at(const Game *game, int step, unsigned seed) {
  if (!enter()) return NO_CELL;
  int cell = steps_move(&(State){CLASSIC, *game}, step, seed);
  leave();
  return cell;
}

int player_move(const Game *game, int level, unsigned seed) {
  return player_move_at(game, step_of_level(level), seed);
}

int casual_move(const Game *game, Level level, unsigned seed) {
  return level == EXPERT ? NO_CELL : player_move(game, (int)level, seed);
}

int player_expert_move(const Game *game, unsigned seed, Budget *budget) {
  if (game_check(game) != IN_PLAY || !enter()) return NO_CELL;
  int cell = CLASSIC_ENGINE.expert(&(State){CLASSIC, *game}, seed, budget).cell;
  leave();
  return cell;
}

Result solver_solve(const Game *game, Budget *budget) {
  if (!enter()) return IN_PLAY;
  Result result = engine_solve(&(State){CLASSIC, *game}, budget);
  leave();
  return result;
}

Value solver_value_of_move(const Game *game, int cell, int nodes, Budget *budget) {
  if (!is_legal(game, cell) || !enter()) return UNPROVEN;
  Value value = classic_value_of_move(game, cell, nodes, budget);
  leave();
  return value;
}

int solver_marks_to_win(const Game *game, int cell, Mark winner, Budget *budget) {
  if ((winner != X && winner != O) || !is_legal(game, cell) || !enter()) return 0;
  int marks = classic_marks_to_win(game, cell, winner, budget);
  leave();
  return marks;
}
