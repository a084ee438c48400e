#include "games/classic/perfect.h"

#include "base/bits.h"
#include "games/classic/proofs.h"

// The choice among equally good moves has its own limit, so that it cannot starve the proof.
enum { TIE_BREAK_NODES = 250000, NODES_PER_REPLY = 1000 };
enum { FEW_CELLS = 9, SURE = 720720 }; // Any count of replies up to 16 divides SURE.

// The chance that an opponent who moves at random goes wrong in the next `turns` turns, after a
// move that keeps the draw. A certainty is SURE.
static int trap_chance(const Game *game, int cell, int turns, Budget *budget) {
  int cells = game_cell_count(game);
  Game next = *game;
  game_play(&next, cell);
  int total = 0;
  for (int reply = 0; reply < cells && !budget_is_spent(budget); reply++) {
    Game later = next;
    if (game_play(&later, reply) != ACCEPTED) continue;
    Value value = classic_value_of_move(&next, reply, NODES_PER_REPLY, budget);
    int chance = value == LOSS ? SURE : 0;
    for (int own = 0; own < cells && value == DRAWN && turns > 1; own++) {
      if (game_check(&later) != IN_PLAY || !game_is_empty(&later, own)) continue;
      if (classic_value_of_move(&later, own, NODES_PER_REPLY, budget) != DRAWN) continue;
      int next_chance = trap_chance(&later, own, turns - 1, budget);
      if (next_chance > chance) chance = next_chance;
    }
    total += chance / (cells - next.move_count);
  }
  return total;
}

// Lists the empty cells, most central first and otherwise by chance.
static int list_cells(const Game *game, unsigned seed, int *cells) {
  uint64_t random = seed;
  int keys[MAX_CELLS];
  int count = 0;
  for (int cell = 0; cell < game_cell_count(game); cell++) {
    if (!game_is_empty(game, cell)) continue;
    int down = 2 * (cell / game->columns) + 1 - game->rows;
    int across = 2 * (cell % game->columns) + 1 - game->columns;
    int key = down * down + across * across + random_below(&random, 16);
    int place = count++;
    for (; place > 0 && keys[place - 1] > key; place--) {
      keys[place] = keys[place - 1];
      cells[place] = cells[place - 1];
    }
    keys[place] = key;
    cells[place] = cell;
  }
  return count;
}

int perfect_move(const Game *game, unsigned seed, Budget *budget) {
  int cells[MAX_CELLS];
  int count = list_cells(game, seed, cells);
  Budget tie_break = budget_part(budget, TIE_BREAK_NODES);
  int best_cell = NO_CELL;
  int best_chance = 0;
  for (int i = 0; i < count; i++) {
    Budget *payer = best_cell == NO_CELL ? budget : &tie_break;
    if (budget_is_spent(payer)) break;
    if (classic_value_of_move(game, cells[i], payer->limit, payer) != DRAWN) continue;
    int chance = trap_chance(game, cells[i], count <= FEW_CELLS ? 2 : 1, &tie_break);
    if (best_cell == NO_CELL || chance > best_chance) {
      best_cell = cells[i];
      best_chance = chance;
    }
  }
  budget->spent += tie_break.spent;
  return best_cell;
}
