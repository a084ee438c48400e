#include "player.h"

#include "engine.h"
#include "exact/perfect.h"

enum { EXPERT_NODES = 400000 }; // under a second of wasm

static int expert_nodes(const Game *game) {
  // With a longer run, each move changes more cells, and a node takes longer.
  return game->run <= 5 ? EXPERT_NODES : EXPERT_NODES * 2 / (2 * game->run - 9);
}

int player_expert_move_with(Engine *engine, const Game *game, unsigned seed, Budget *budget) {
  // Winning at once, or else blocking, is never wrong, and needs no thought.
  Position *position = &engine->position;
  position_load(position, game);
  for (int side = 0; side < 2; side++)
    if (position->count[side][MAKES_FIVE])
      return cell_of(position, position_find(position, side, MAKES_FIVE));

  int cell = NO_CELL;
  if (game_cell_count(game) - game->move_count <= SMALL_BOARD) {
    Budget part = budget_part(budget, is_small(game) ? budget->limit : budget->limit / 2);
    cell = perfect_move(engine, game, seed, &part);
    budget->spent += part.spent;
  }
  if (cell == NO_CELL) cell = search_best(engine, game, (SearchOptions){.seed = seed}, budget).cell;
  return cell == NO_CELL ? casual_move_with(engine, game, HARD, seed) : cell;
}

int player_move_with(Engine *engine, const Game *game, int level, unsigned seed) {
  if (game_check(game) != IN_PLAY || level < EASY || level > EXPERT) return NO_CELL;
  if (level != EXPERT) return casual_move_with(engine, game, (Level)level, seed);
  Budget budget = budget_for(game, expert_nodes(game));
  return player_expert_move_with(engine, game, seed, &budget);
}
