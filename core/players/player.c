#include "player.h"

#include "lines/distance.h"
#include "players/engine.h"
#include "players/perfect.h"

enum { EXPERT_NODES = 300000 }; // under a second of wasm
enum { SECOND_OPINION_NODES = 10000, DISTANCE_NODES = 200000 };

// The search's choice, unless the solver, which prunes in other ways, proves a win that it missed.
static Verdict search_for_move(Engine *engine, const Game *game, unsigned seed, Budget *budget) {
  int kept_back = clamp(budget->limit / 40, 0, SECOND_OPINION_NODES);
  Budget part = budget_part(budget, budget->limit - budget->spent - kept_back);
  Choice choice = search_best(engine, game, (SearchOptions){.seed = seed}, &part);
  budget->spent += part.spent;
  Verdict verdict = verdict_of(choice);
  // Without the network to steer it, the search's slowest loss may lie in any far corner.
  if (verdict.value == LOSS && game->run != FITTED_RUN) verdict.cell = NO_CELL;
  if (verdict.value != UNPROVEN) return verdict;

  part = budget_part(budget, kept_back);
  Verdict second = solver_verdict(engine, game, &part);
  budget->spent += part.spent;
  return second.value == WIN ? second : verdict;
}

// Wins as soon as it can, and loses as late. NO_CELL if it cannot tell how.
static int best_pace(Engine *engine, const Game *game, Value value, Budget *budget) {
  Mark winner = value == WIN ? game_turn(game) : opponent_of(game_turn(game));
  int nodes = is_small(game) ? budget->limit : engine_nodes(game, DISTANCE_NODES);
  Budget part = budget_part(budget, value == WIN ? nodes : nodes / 2);
  Distance distance = distance_to_win(engine, game, winner, &part);
  budget->spent += part.spent;
  if (value == WIN || distance.moves == 0) return distance.cell;

  part = budget_part(budget, nodes / 2);
  int cell = distance_longest_defence(engine, game, distance.moves, &part);
  budget->spent += part.spent;
  return cell;
}

Verdict player_expert_verdict(Engine *engine, const Game *game, unsigned seed, Budget *budget) {
  // Winning at once, or else blocking, is never wrong, and needs no thought.
  Position *position = &engine->position;
  position_load(position, game);
  for (int side = 0; side < 2; side++) {
    int five = position_find(position, side, MAKES_FIVE);
    if (five) return (Verdict){side == 0 ? WIN : UNPROVEN, cell_of(position, five)};
  }
  // Nor does the first move on a big board.
  if (game->move_count == 0 && !is_small(game))
    return (Verdict){UNPROVEN, casual_opening(game, seed)};

  Verdict verdict = {UNPROVEN, NO_CELL};
  if (game_cell_count(game) - game->move_count <= SMALL_BOARD) {
    Budget part = budget_part(budget, is_small(game) ? budget->limit : budget->limit / 2);
    verdict = solver_verdict(engine, game, &part);
    if (verdict.value == DRAWN) verdict.cell = perfect_move(engine, game, seed, &part);
    budget->spent += part.spent;
  }
  if (verdict.cell == NO_CELL && verdict.value != LOSS)
    verdict = search_for_move(engine, game, seed, budget);

  bool is_decided = verdict.value == WIN || verdict.value == LOSS;
  int cell = is_decided ? best_pace(engine, game, verdict.value, budget) : NO_CELL;
  if (cell != NO_CELL) verdict.cell = cell;
  if (verdict.cell == NO_CELL) verdict.cell = casual_glance(engine, game, seed);
  return verdict;
}

int player_expert_move_with(Engine *engine, const Game *game, unsigned seed, Budget *budget) {
  return player_expert_verdict(engine, game, seed, budget).cell;
}

int player_move_with(Engine *engine, const Game *game, int level, unsigned seed) {
  if (game_check(game) != IN_PLAY || level < EASY || level > EXPERT) return NO_CELL;
  if (level != EXPERT) return casual_move_with(engine, game, (Level)level, seed);
  Budget budget = engine_budget(game, EXPERT_NODES);
  return player_expert_move_with(engine, game, seed, &budget);
}
