// How each game is searched. The levels, the coach and the review are written once, against this.
// It is apart from the Rules, so that those link without any engine.
#ifndef ANALYST_H
#define ANALYST_H

#include "casual.h"
#include "games/rules.h"
#include "mnk/distance.h"
#include "mnk/prover.h"

// All but the first two are for a game in play.
typedef struct {
  // Whether every question gets a proof.
  bool (*is_solved)(const Game *game);
  // One that takes about as long as `nodes` do at five in a row. A solved game has no limit.
  Budget (*budget)(const Game *game, int nodes);
  // A move at EASY, MEDIUM or HARD.
  int (*casual_move)(const Game *game, Level level, unsigned seed);
  // Expert's move, with what it proved on the way.
  Verdict (*expert)(const Game *game, unsigned seed, Budget *budget);
  // All effort goes into a proof. It may have no cell and no estimate.
  Verdict (*solve)(const Game *game, Budget *budget);
  // The best move apart from those flagged, none of which wins at once. LOSS means that all the
  // others lose. `skipped` may be NULL.
  Verdict (*search)(const Game *game, const bool *skipped, Budget *budget);
  // The shortest win of up to `longest` moves that is found, whoever is to move.
  Distance (*distance)(const Game *game, Mark winner, int longest, Budget *budget);
} Engine;

extern const Engine MNK_ENGINE, VANISHING_ENGINE, ULTIMATE_ENGINE;

static inline const Engine *engine_of(const State *state) {
  const Engine *const engines[VARIANTS] = {
      [CLASSIC] = &MNK_ENGINE,
      [VANISHING] = &VANISHING_ENGINE,
      [ULTIMATE] = &ULTIMATE_ENGINE,
      [EXACTLY_FIVE] = &MNK_ENGINE,
  };
  return engines[state->variant];
}

// As player_move_at and solver_solve, for any game.
int engine_move_at(const State *state, int step, unsigned seed);
Result engine_solve(const State *state, Budget *budget);

// One slice of Expert's thinking, for a front end that has a clock. Asked again, it goes on where
// it stopped. Any other step gives its whole answer at once.
typedef struct {
  int cell;
  bool is_proven;  // that the move keeps the best result
  bool is_settled; // it had no use for most of its nodes, and so has none for more
} Slice;
Slice engine_slice_at(const State *state, int step, unsigned seed, int nodes);

// The player who wins, by a verdict of WIN or LOSS.
static inline Mark winner_by(const State *state, Verdict verdict) {
  return verdict.value == WIN ? state_turn(state) : opponent_of(state_turn(state));
}

// The Distance that a verdict proves, for an engine that has no search of its own for that.
static inline Distance distance_by(const Game *game, Verdict verdict, Mark winner, int longest) {
  bool is_mover = player_of_move(game, game->move_count) == winner;
  if (verdict.value != (is_mover ? WIN : LOSS) || verdict.moves > longest)
    return (Distance){.cell = NO_CELL};
  return (Distance){verdict.moves, true, is_mover ? verdict.cell : NO_CELL};
}

#endif
