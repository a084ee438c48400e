#include "games/classic/engine.h"

#include "games/classic/expert.h"
#include "games/classic/puzzle.h"
#include "games/classic/tables.h"
#include "mnk/distance.h"
#include "mnk/scaled_budget.h"

bool classic_is_solved(const State *state) {
  return is_small(&state->game);
}

void classic_forget(void) {
  search_forget(&mnk_tables()->search);
}

Budget classic_budget(const State *state, int nodes) {
  return scaled_budget(&state->game, nodes);
}

Verdict classic_expert(const State *state, unsigned seed, Budget *budget) {
  return expert_verdict(&state->game, seed, budget);
}

Verdict classic_solve(const State *state, Budget *budget) {
  return prover_verdict(mnk_tables(), &state->game, budget);
}

Verdict classic_search(const State *state, const bool *skipped, int depth, Budget *budget) {
  const Game *game = &state->game;
  // With moves to skip, the search takes it that nobody can win at once.
  Position *position = load_position(mnk_tables(), game);
  int five = skipped ? position_find(position, 0, MAKES_FIVE) : NO_SPOT;
  if (five) return (Verdict){WIN, cell_of(position, five), .moves = 1};

  // It would also make a forced block, even when told to skip it.
  int block = skipped ? position_find(position, 1, MAKES_FIVE) : NO_SPOT;
  if (block && skipped[cell_of(position, block)]) return (Verdict){LOSS, NO_CELL, .moves = 1};

  SearchOptions options = {.skipped = skipped, .depth = depth};
  return verdict_of(search_best(&mnk_tables()->search, game, options, budget));
}

Distance classic_distance(const State *state, Mark winner, int longest, Budget *budget) {
  return distance_within(mnk_tables(), &state->game, winner, longest, budget);
}

static void examine(const State *state, Task *task) {
  puzzle_examine(&state->game, task);
}

static Reply reply(const State *state, int moves) {
  return moves < 0 ? puzzle_reply_to_defence(&state->game) : puzzle_reply(&state->game, moves);
}

const Engine CLASSIC_ENGINE = {
    CLASSIC_SEARCHES,         .reason = classic_reason, .play_out = classic_play_out,
    .set_up = set_up_in_turn, .examine = examine,       .reply = reply,
};
