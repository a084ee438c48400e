// A whole engine for a game that is small enough to be solved. It needs nothing but the rules.
// Expert plays perfectly, and the weaker levels see only a few moves ahead.
#ifndef GAMES_SOLVED_H
#define GAMES_SOLVED_H

#include "games/engine.h"

// Counts the moves until the end under best play, both players' included. The count is positive if
// the player to move wins, negative if they lose, and 0 for a draw. The game must be in play. This
// is a plain alpha-beta search, which is quick enough for about nine cells.
int solved_search(const State *state);

bool solved_is_solved(const State *state);
Budget solved_budget(const State *state, int nodes);
int solved_casual_move(const State *state, Level level, unsigned seed);
Verdict solved_expert(const State *state, unsigned seed, Budget *budget);
Verdict solved_solve(const State *state, Budget *budget);
Verdict solved_best(const State *state, const bool *skipped, int depth, Budget *budget);
Distance solved_distance(const State *state, Mark winner, int longest, Budget *budget);

#define SOLVED_SEARCHES                                                                            \
  SEARCHES(solved_is_solved, solved_budget, solved_casual_move, solved_expert, solved_solve,       \
           solved_best, solved_distance)

#endif
