#include "player.h"

#include "lines/scaled_budget.h"
#include "players/expert.h"

enum { EXPERT_NODES = 300000 }; // under a second of wasm

int player_expert_move(const Game *game, unsigned seed, Budget *budget) {
  return expert_verdict(game, seed, budget).cell;
}

int player_move(const Game *game, int level, unsigned seed) {
  if (game_check(game) != IN_PLAY || level < EASY || level > EXPERT) return NO_CELL;
  if (level != EXPERT) return casual_move(game, (Level)level, seed);
  Budget budget = scaled_budget(game, EXPERT_NODES);
  return player_expert_move(game, seed, &budget);
}
