#include "coach/forced_win.h"

#include "lines/distance.h"
#include "lines/eye.h"
#include "lines/line_solver.h"
#include "lines/scaled_budget.h"
#include "players/tables.h"

// A search stops as soon as it has its proof, so the last limit only guards against having none. It
// is several times what any of the coach's proofs may take.
enum { COUNTING_NODES = 100000, PROOF_NODES = 30000000 };
// From here the shortest win is cheap to find.
enum { SHORT_ENOUGH = 6 };

WinLength forced_win_length(const Game *game, Mark winner) {
  Budget budget = scaled_budget(game, COUNTING_NODES);
  Distance distance = distance_to_win(line_tables(), game, winner, &budget);
  return (WinLength){distance.moves, distance.is_shortest};
}

static void play(Game *game, int cell, WinningLine *line) {
  if (game_play(game, cell) == ACCEPTED) line->cells[line->count++] = cell;
}

// Returns whether the win was short enough for that.
static bool finish_by_shortest(Game *game, Mark winner, WinningLine *line) {
  int cells[LONGEST_LINE];
  int nodes = scaled_budget(game, COUNTING_NODES).limit;
  int count = distance_line(line_tables(), game, winner, nodes, cells);
  for (int i = 0; i < count; i++)
    play(game, cells[i], line);
  return count > 0;
}

// Each search finds most of its proof left in the table by the one before.
static void follow_proof(Game *game, Mark winner, WinningLine *line) {
  search_keep_transpositions(&line_tables()->search);
  while (game_check(game) == IN_PLAY) {
    bool is_attacking = game_turn(game) == winner;
    Budget budget = scaled_budget(game, is_attacking ? PROOF_NODES : COUNTING_NODES);
    Verdict verdict = line_solver_verdict(line_tables(), game, &budget);
    if (is_attacking && verdict.value != WIN) break;
    if (verdict.moves <= SHORT_ENOUGH && finish_by_shortest(game, winner, line)) break;
    play(game, verdict.cell == NO_CELL ? eye_glance(line_tables(), game, 0) : verdict.cell, line);
  }
  line_tables()->search.keeps_transpositions = false;
}

void forced_win_line(const Game *game, Mark winner, WinningLine *line) {
  Game played = *game;
  line->count = 0;
  if (!finish_by_shortest(&played, winner, line)) follow_proof(&played, winner, line);
  if (game_check(&played) != win_for(winner)) line->count = 0;
}
