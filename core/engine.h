// All that the computer keeps while it thinks. A thinking function is handed an Engine and touches
// no other memory, so two engines never disturb each other.
#ifndef ENGINE_H
#define ENGINE_H

#include "exact/exact.h"
#include "network/network.h"
#include "player.h"
#include "search/search.h"
#include "search/threats.h"
#include "search/transposition.h"
#include "solver.h"

// All zeros is a valid Engine. At about 17 MB, it is too big for the stack. No answer depends on
// what it was asked before.
struct Engine {
  Position position; // any call that takes the engine may load another
  Network network;
  FailedAttacks failed_attacks;
  TranspositionTable transpositions;
  ProofTable proofs;
};

// The one that the functions of casual.h, player.h and solver.h share.
Engine *engine_default(void);

// Those functions, on an engine of the caller's choosing.
int casual_move_with(Engine *engine, const Game *game, Level level, unsigned seed);
int player_move_with(Engine *engine, const Game *game, int level, unsigned seed);
int player_expert_move_with(Engine *engine, const Game *game, unsigned seed, Budget *budget);
Result solver_solve_with(Engine *engine, const Game *game, Budget *budget);
Value solver_value_of_move_with(Engine *engine, const Game *game, int cell, int nodes,
                                Budget *budget);
int solver_marks_to_win_with(Engine *engine, const Game *game, int cell, Mark winner,
                             Budget *budget);

#endif
