// How each game is searched, behind one descriptor. The levels, the coach and the puzzles are
// written once, against this. It is apart from the Rules, so that those link without any engine.
#ifndef GAMES_ENGINE_H
#define GAMES_ENGINE_H

#include "casual.h"
#include "games/rules.h"
#include "search/hint.h"
#include "search/task.h"

// Why no game could have led to a picture of the board.
typedef enum {
  IS_POSSIBLE,
  UNEVEN_MARKS, // One player has at least two marks more than the other.
  TWO_WINNERS,
  PLAYED_PAST_WIN,      // Whichever move came last, the game had been won before it.
  NEEDS_FORBIDDEN_MOVE, // No order was found in which X's moves are all allowed.
} Impossibility;

typedef struct {
  // Every game has these seven searches, and gives them with SEARCHES. The last five are asked only
  // about a game that is in play.

  // Says whether every question about this board gets a proof.
  bool (*is_solved)(const State *state);
  // Gives a budget that lasts about as long as `nodes` do at five in a row.
  Budget (*budget)(const State *state, int nodes);
  // Chooses a move at EASY, MEDIUM or HARD.
  int (*casual_move)(const State *state, Level level, unsigned seed);
  // Chooses Expert's move, and says what it proved on the way.
  Verdict (*expert)(const State *state, unsigned seed, Budget *budget);
  // Puts all its effort into a proof. The verdict may have no cell and no estimate.
  Verdict (*solve)(const State *state, Budget *budget);
  // Finds the best move apart from those flagged in `skipped`, which may be NULL. No skipped move
  // wins at once. LOSS means that all the other moves lose. Unless `depth` is 0, an estimate need
  // be no deeper than that.
  Verdict (*search)(const State *state, const bool *skipped, int depth, Budget *budget);
  // Finds the shortest win that it can, of up to `longest` moves, whoever is to move.
  Distance (*distance)(const State *state, Mark winner, int longest, Budget *budget);

  // All that follows may be left out.

  // Clears all that a budget which continues could build on.
  void (*forget)(void);
  // A quicker way to solved_search's answer, for a game that uses SOLVED_SEARCHES.
  int (*plies_to_end)(const State *state);
  // Says why the hint's cell is good, and flags the cells concerned. Without it the coach uses
  // reasons_by_rules.
  int (*reason)(const State *state, Hint *hint);
  const OwnCode *reasons; // The reasons that only this game gives.
  // Plays a proven win out in `state`, and adds the moves to `line`. Without it the coach follows
  // the cells that `solve` gives, which must then always have one.
  void (*play_out)(State *state, Mark winner, WinningLine *line);
  // Fills a new game with moves that lead to a picture. Without it no position can be set up.
  Impossibility (*set_up)(Game *game, const Mark *marks, Mark turn);
  // These two do what puzzles/judge.h describes. Without the first, no position is a puzzle.
  // Without the second, a try is judged by `solve`.
  void (*examine)(const State *state, Task *task);
  Reply (*reply)(const State *state, int moves);
  // If the marks do not tell a puzzle's position, this many of the last moves tell the rest.
  int telling_moves;
} Engine;

// A descriptor that leaves out one of the seven does not compile.
#define SEARCHES(IS_SOLVED, BUDGET, CASUAL_MOVE, EXPERT_MOVE, SOLVE, SEARCH, DISTANCE)             \
  .is_solved = (IS_SOLVED), .budget = (BUDGET), .casual_move = (CASUAL_MOVE),                      \
  .expert = (EXPERT_MOVE), .solve = (SOLVE), .search = (SEARCH), .distance = (DISTANCE)

#define DECLARE_ENGINE(NAME) extern const Engine NAME##_ENGINE;
FOR_EACH_GAME(DECLARE_ENGINE)

const Engine *engine_of(const State *state);

// The result under best play, or IN_PLAY if that is not proven within the budget.
Result engine_solve(const State *state, Budget *budget);

// The player who wins, by a verdict of WIN or LOSS.
static inline Mark winner_by(const State *state, Verdict verdict) {
  return verdict.value == WIN ? state_turn(state) : opponent_of(state_turn(state));
}

// The verdict for a game that is won or lost in so many moves, with both players' counted. The
// loser may make the last of them.
static inline Verdict verdict_in_plies(Value value, int cell, int plies) {
  int moves = value == WIN ? (plies + 1) / 2 : plies / 2;
  return (Verdict){value, cell, .moves = moves > 0 ? moves : 1};
}

// The Distance that a verdict proves, for an engine that has no search of its own for that.
static inline Distance distance_by(const State *state, Verdict verdict, Mark winner, int longest) {
  bool is_mover = state_turn(state) == winner;
  if (verdict.value != (is_mover ? WIN : LOSS) || verdict.moves > longest)
    return (Distance){.cell = NO_CELL};
  return (Distance){verdict.moves, true, is_mover ? verdict.cell : NO_CELL};
}

#endif
