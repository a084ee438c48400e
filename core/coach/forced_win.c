#include "coach/forced_win.h"

enum { COUNTING_NODES = 100000 };

WinLength forced_win_length(const State *state, Mark winner) {
  const Engine *engine = engine_of(state);
  Budget budget = engine->budget(state, COUNTING_NODES);
  Distance distance = engine->distance(state, winner, LONGEST_WIN, &budget);
  return (WinLength){distance.moves, distance.is_shortest};
}

// Each verdict has the quickest win, or the slowest loss, that the engine finds.
static void follow_verdicts(State *state, Mark winner, WinningLine *line) {
  const Engine *engine = engine_of(state);
  while (state_check(state) == IN_PLAY) {
    bool is_attacking = state_turn(state) == winner;
    Budget budget = engine->budget(state, is_attacking ? PLAY_OUT_NODES : COUNTING_NODES);
    Verdict verdict = engine->solve(state, &budget);
    if (is_attacking && verdict.value != WIN) return;
    if (state_play(state, verdict.cell) != ACCEPTED) return;
    line->cells[line->count++] = verdict.cell;
  }
}

void forced_win_line(const State *state, Mark winner, WinningLine *line) {
  State played = *state;
  line->count = 0;
  const Engine *engine = engine_of(state);
  (engine->play_out ? engine->play_out : follow_verdicts)(&played, winner, line);
  if (state_check(&played) != win_for(winner)) line->count = 0;
}
