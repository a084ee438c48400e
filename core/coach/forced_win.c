#include "coach/forced_win.h"

#include "games/classic/tables.h"
#include "games/engine.h"
#include "mnk/heuristic.h"
#include "mnk/scaled_budget.h"

// A search stops as soon as it has its proof, so the last limit only guards against having none. It
// is several times what any of the coach's proofs may take.
enum { COUNTING_NODES = 100000, PROOF_NODES = 30000000 };
// From here the shortest win is cheap to find.
enum { SHORT_ENOUGH = 6 };

WinLength forced_win_length(const State *state, Mark winner) {
  const Engine *engine = engine_of(state);
  Budget budget = engine->budget(&state->game, COUNTING_NODES);
  Distance distance = engine->distance(&state->game, winner, LONGEST_WIN, &budget);
  return (WinLength){distance.moves, distance.is_shortest};
}

static void play(Game *game, int cell, WinningLine *line) {
  if (game_play(game, cell) == ACCEPTED) line->cells[line->count++] = cell;
}

// Returns whether the win was short enough for that.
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
  search_forget(&mnk_tables()->search);
  while (game_check(game) == IN_PLAY) {
    bool is_attacking = game_turn(game) == winner;
    Budget budget = scaled_budget(game, is_attacking ? PROOF_NODES : COUNTING_NODES);
    budget.continues = true;
    Verdict verdict = prover_verdict(mnk_tables(), game, &budget);
    if (is_attacking && verdict.value != WIN) break;
    if (verdict.moves <= SHORT_ENOUGH && finish_by_shortest(game, winner, line)) break;
    play(game, verdict.cell == NO_CELL ? heuristic_best_move(mnk_tables(), game, 0) : verdict.cell,
         line);
  }
}

// The other games' engines give the quickest win and the slowest loss that they find.
static void follow_verdicts(State *state, Mark winner, WinningLine *line) {
  const Engine *engine = engine_of(state);
  while (state_check(state) == IN_PLAY) {
    bool is_attacking = state_turn(state) == winner;
    Budget budget = engine->budget(&state->game, is_attacking ? PROOF_NODES / 10 : COUNTING_NODES);
    Verdict verdict = engine->solve(&state->game, &budget);
    if (is_attacking && verdict.value != WIN) return;
    state_play(state, verdict.cell);
    line->cells[line->count++] = verdict.cell;
  }
}

void forced_win_line(const State *state, Mark winner, WinningLine *line) {
  State played = *state;
  line->count = 0;
  if (!is_k_in_a_row(&played))
    follow_verdicts(&played, winner, line);
  else if (!finish_by_shortest(&played.game, winner, line))
    follow_proof(&played.game, winner, line);
  if (state_check(&played) != win_for(winner)) line->count = 0;
}
