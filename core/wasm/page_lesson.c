// The lesson's question. exchange.h says how it is asked.
#include <stdint.h>

#include "lesson/lesson.h"
#include "wasm/codes.h"
#include "wasm/exchange.h"

#include <stddef.h>

static void write_branch(Json *json, const Branch *branch) {
  json_open(json, NULL, '{');
  json_number(json, "cell", branch->cell);
  json_number(json, "value", branch->value);
  json_word(json, "finding", FINDING_NAMES[branch->finding]);
  json_number(json, "visited", branch->visited);
  json_number(json, "skipped", branch->skipped);
  json_close(json, '}');
}

// A board that is bigger than 3x3 would take for ever.
int EXPORT(page_tree_level)(int root, int is_pruned) {
  const Game *game = held_classic_game();
  if (!game || game_cell_count(game) > MIN_SIDE * MIN_SIDE) return WRONG_GAME;
  TreeLevel level = lesson_level(game, clamp(root, 0, MAX_CELLS), is_pruned);
  Json json = begin_answer('{');
  json_open(&json, "branches", '[');
  for (int i = 0; i < level.count; i++)
    write_branch(&json, &level.branches[i]);
  json_close(&json, ']');
  json_numbers(&json, "visited", (int[]){level.by_minimax, level.by_alpha_beta, level.by_solver},
               3);
  return end_answer(&json, '}');
}

// Where a cell of the held game lies in the module's memory, or 0 if it is off the board.
int EXPORT(page_cell_address)(int row, int column) {
  const Game *game = &held_state()->game;
  return game_cell(game, row, column) == OUTSIDE ? 0 : (int)(uintptr_t)&game->board[row][column];
}
