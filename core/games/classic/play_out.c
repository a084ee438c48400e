// Plays out a proven win at k in a row.
#include "games/classic/engine.h"
#include "games/classic/tables.h"
#include "mnk/distance.h"
#include "mnk/prover.h"
#include "mnk/scaled_budget.h"

enum { COUNTING_NODES = 100000 };
// Once the win is this near, the shortest is cheap to find.
enum { SHORT_ENOUGH = 6 };

static void play(Game *game, int cell, WinningLine *line) {
  if (game_play(game, cell) == ACCEPTED) line->cells[line->count++] = cell;
}

// Plays the shortest win to its end. Returns false if the win is too long to be counted.
static bool finish_by_shortest(Game *game, Mark winner, WinningLine *line) {
  int cells[LONGEST_LINE];
  int nodes = scaled_budget(game, COUNTING_NODES).limit;
  int count = distance_line(mnk_tables(), game, winner, nodes, cells);
  for (int i = 0; i < count; i++)
    play(game, cells[i], line);
  return count > 0;
}

// Each search finds most of its proof left in the table by the one before.
static void follow_proof(Game *game, Mark winner, WinningLine *line) {
  classic_forget();
  while (game_check(game) == IN_PLAY) {
    bool is_attacking = game_turn(game) == winner;
    Budget budget = scaled_budget(game, is_attacking ? PLAY_OUT_NODES : COUNTING_NODES);
    budget.continues = true;
    Verdict verdict = prover_verdict(mnk_tables(), game, &budget);
    if (is_attacking && verdict.value != WIN) break;
    if (verdict.moves <= SHORT_ENOUGH && finish_by_shortest(game, winner, line)) break;
    play(game, verdict.cell == NO_CELL ? heuristic_best_move(mnk_tables(), game, 0) : verdict.cell,
         line);
  }
}

void classic_play_out(State *state, Mark winner, WinningLine *line) {
  if (!finish_by_shortest(&state->game, winner, line)) follow_proof(&state->game, winner, line);
}
