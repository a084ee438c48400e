// The public exports that think about the held game. core/docs/wasm.md is their reference.
#include "players/steps.h"
#include "wasm/export.h"
#include "wasm/held.h"

int EXPORT(ttt_think)(int level, int seed) {
  return steps_move(held_state(), step_of_level(level), (unsigned)seed);
}

int EXPORT(ttt_think_at)(int step, int seed) {
  return steps_move(held_state(), step, (unsigned)seed);
}

int EXPORT(ttt_solve)(int max_nodes) {
  Budget budget = {.limit = max_nodes};
  return engine_solve(held_state(), &budget);
}
