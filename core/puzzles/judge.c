#include "puzzles/judge.h"

// This is enough for the short wins that the page asks for in such a game.
enum { REPLY_NODES = 30000 };

void judge_examine(const State *state, Task *task) {
  const Engine *engine = engine_of(state);
  *task = (Task){.win.cell = NO_CELL};
  if (engine->examine && state_check(state) == IN_PLAY) engine->examine(state, task);
}

static Reply reply_by_solving(const State *state, int moves) {
  if (state_check(state) != IN_PLAY) return (Reply){HELD, NO_CELL};
  Budget budget = engine_of(state)->budget(state, REPLY_NODES);
  Verdict verdict = engine_of(state)->solve(state, &budget);
  if (verdict.cell == NO_CELL) verdict.cell = engine_of(state)->casual_move(state, HARD, 0);
  if (verdict.value == LOSS)
    return (Reply){verdict.moves <= moves ? IN_TIME : SLOWER, verdict.cell};
  return (Reply){verdict.value == WIN ? BACKFIRES : HELD, verdict.cell};
}

Reply judge_reply(const State *state, int moves) {
  if (moves >= 0 && state->game.move_count == 0) return (Reply){HELD, NO_CELL};
  const Engine *engine = engine_of(state);
  if (moves > LONGEST_WIN) moves = LONGEST_WIN;
  return (engine->reply ? engine->reply : reply_by_solving)(state, moves);
}
