// All that the computer keeps while it thinks. A thinking function is handed an Engine and touches
// no other memory, so two engines never disturb each other.
#ifndef ENGINE_H
#define ENGINE_H

#include "lines/exact/exact.h"
#include "lines/network/network.h"
#include "lines/search/mate.h"
#include "lines/search/search.h"
#include "lines/search/threats.h"
#include "lines/search/transposition.h"
#include "player.h"
#include "solver.h"

// All zeros is a valid Engine. At about 20 MB, it is too big for the stack. No answer depends on
// what it was asked before, unless it is told to keep its thoughts.
struct Engine {
  Network network;
  TranspositionTable transpositions;
  ProofTable proofs;
  FailedAttacks failed_attacks;
  Position position; // any call that takes the engine may load another
  MateTable mates;
  bool keeps_transpositions; // see engine_keep_thoughts
};

// The one that the functions of casual.h, player.h and solver.h share.
Engine *engine_default(void);

// Forgets all, and from here on lets each search build on the ones before. That is stronger, but
// the answers are no longer repeatable. All questions must be for one player on one board.
static inline void engine_keep_thoughts(Engine *engine) {
  transposition_clear(&engine->transpositions, INT_MAX);
  engine->keeps_transpositions = true;
}

// Those functions, on an engine of the caller's choosing.
int casual_move_with(Engine *engine, const Game *game, Level level, unsigned seed);
int player_move_with(Engine *engine, const Game *game, int level, unsigned seed);
int player_expert_move_with(Engine *engine, const Game *game, unsigned seed, Budget *budget);
Result solver_solve_with(Engine *engine, const Game *game, Budget *budget);
Value solver_value_of_move_with(Engine *engine, const Game *game, int cell, int nodes,
                                Budget *budget);
int solver_marks_to_win_with(Engine *engine, const Game *game, int cell, Mark winner,
                             Budget *budget);

// What a position is worth to its mover, and with WIN a move that keeps it.
typedef struct {
  Value value;
  int cell;  // or NO_CELL
  int score; // the search's estimate, if nothing is proven
} Verdict;

static inline Verdict verdict_of(Choice choice) {
  if (!is_proven(choice.score)) return (Verdict){UNPROVEN, choice.cell, choice.score};
  return (Verdict){choice.score > 0 ? WIN : LOSS, choice.cell};
}

// Expert's move, with what it proved on the way. It proves nothing about a forced block.
Verdict player_expert_verdict(Engine *engine, const Game *game, unsigned seed, Budget *budget);

// solver_solve for a game in play, with the move.
Verdict solver_verdict(Engine *engine, const Game *game, Budget *budget);

// The best that one attentive look at the board finds.
int casual_glance(Engine *engine, const Game *game, unsigned seed);

// A cell at the centre, or on a roomy board next to it.
int casual_opening(const Game *game, unsigned seed);

// As many nodes as take the time of `nodes` at five in a row. With a longer run, each move changes
// more cells.
static inline int engine_nodes(const Game *game, int nodes) {
  return game->run <= 5 ? nodes : nodes / (game->run - 4);
}

static inline Budget engine_budget(const Game *game, int nodes) {
  return budget_for(game, engine_nodes(game, nodes));
}

#endif
