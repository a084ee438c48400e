// The Engine for k in a row, in parts that the classic game shares with others of its kind.
#ifndef GAMES_CLASSIC_ENGINE_H
#define GAMES_CLASSIC_ENGINE_H

#include "games/classic/levels.h"
#include "games/classic/set_up.h"
#include "games/engine.h"

bool classic_is_solved(const State *state);
void classic_forget(void);
Budget classic_budget(const State *state, int nodes);
Verdict classic_expert(const State *state, unsigned seed, Budget *budget);
Verdict classic_solve(const State *state, Budget *budget);
Verdict classic_search(const State *state, const bool *skipped, int depth, Budget *budget);
Distance classic_distance(const State *state, Mark winner, int longest, Budget *budget);

#define CLASSIC_SEARCHES                                                                           \
  SEARCHES(classic_is_solved, classic_budget, classic_casual_move, classic_expert, classic_solve,  \
           classic_search, classic_distance),                                                      \
      .forget = classic_forget

// These two are in reasons.c and play_out.c.
int classic_reason(const State *state, Hint *hint);
void classic_play_out(State *state, Mark winner, WinningLine *line);

#endif
