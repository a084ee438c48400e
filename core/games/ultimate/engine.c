// Ultimate's Engine, on the search of alpha_beta.h.
#include "games/engine.h"
#include "games/ultimate/alpha_beta.h"
#include "games/ultimate/heuristic.h"
#include "games/ultimate/puzzle.h"
#include "games/ultimate/reasons.h"
#include "games/ultimate/short_win.h"

#include <stdlib.h>

// Its nodes are this much quicker than those of five in a row.
enum { SPEED = 5 };
// How far apart two scores may be for the moves to count as equal. 10 is a point of winning chance.
enum { EXPERT_NOISE = 8, OPENING_NOISE = 30, OPENING_MOVES = 6, HARD_NOISE = 260 };
// With more empty cells than this in the open boards, a search to the end is hopeless.
enum { SOLVABLE_CELLS = 40 };
// A win of up to this many moves is counted by trying everything.
enum { SHORT_WIN = 2 };

static UltimateTables tables;

static bool is_solved(const State *state) {
  (void)state;
  return false;
}

static Budget budget(const State *state, int nodes) {
  (void)state;
  return (Budget){.limit = clamp(nodes, 0, INT_MAX / SPEED) * SPEED};
}

static void forget(void) {
  ultimate_forget(&tables);
}

static Verdict verdict_from(UltimateChoice choice) {
  if (abs(choice.score) < SLOWEST_VICTORY)
    return (Verdict){choice.is_draw ? DRAWN : UNPROVEN, choice.cell, choice.score, 0, choice.depth};
  int plies = VICTORY - abs(choice.score);
  // If every move closes the last board and loses the count, the winner has no move to be counted.
  if (choice.score < 0 && plies == 1) return (Verdict){LOSS, choice.cell};
  return verdict_in_plies(choice.score > 0 ? WIN : LOSS, choice.cell, plies);
}

// The search stops at the first win that it proves, but a person would notice a shorter one.
static Verdict with_short_win(const Ultimate *game, Verdict verdict) {
  bool is_win = verdict.value == WIN;
  for (int moves = 1; moves <= SHORT_WIN && moves < verdict.moves; moves++) {
    if (!ultimate_forces_win(game, is_win ? game->side : !game->side, moves)) continue;
    int cell = ultimate_settling_move(game, is_win, moves - 1);
    return (Verdict){verdict.value, cell == NO_CELL ? verdict.cell : cell, 0, moves};
  }
  return verdict;
}

static Verdict search_with(const State *state, UltimateOptions options, Budget *budget) {
  Ultimate ultimate = ultimate_of(&state->game);
  Verdict verdict = verdict_from(ultimate_search(&tables, &ultimate, options, budget));
  return options.skipped ? verdict : with_short_win(&ultimate, verdict);
}

static Verdict expert(const State *state, unsigned seed, Budget *budget) {
  int noise = state->game.move_count < OPENING_MOVES ? OPENING_NOISE : EXPERT_NOISE;
  return search_with(state, (UltimateOptions){seed, noise}, budget);
}

static int open_cell_count(const Ultimate *game) {
  int count = 0;
  for (int board = 0; board < NINE; board++)
    if (!(game->closed >> board & 1)) count += bit_count(ultimate_empty_squares(game, board));
  return count;
}

// Near the end, half of the budget is kept for a search that can prove a draw.
static Verdict search(const State *state, const bool *skipped, int depth, Budget *budget) {
  Ultimate ultimate = ultimate_of(&state->game);
  bool is_late = open_cell_count(&ultimate) <= SOLVABLE_CELLS;
  Budget part = budget_part(budget, is_late ? budget->limit / 2 : budget->limit);
  Verdict verdict =
      search_with(state, (UltimateOptions){.skipped = skipped, .depth = depth}, &part);
  budget->spent += part.spent;
  if (verdict.value != UNPROVEN || !is_late) return verdict;
  Verdict exact = verdict_from(ultimate_solve(&tables, &ultimate, skipped, budget));
  if (exact.value == UNPROVEN) return verdict;
  return skipped ? exact : with_short_win(&ultimate, exact);
}

static Verdict solve(const State *state, Budget *budget) {
  return search(state, NULL, 0, budget);
}

static Distance distance(const State *state, Mark winner, int longest, Budget *budget) {
  Distance win = distance_by(state, solve(state, budget), winner, longest);
  win.is_shortest = win.moves > 0 && win.moves <= SHORT_WIN + 1;
  return win;
}

static int casual(const State *state, Level level, unsigned seed) {
  static const Alertness ALERTNESS[] = {[EASY] = {85, 30, 10, 0}, [MEDIUM] = {100, 100, 80, 60}};
  uint64_t random = scramble((uint64_t)seed * MAX_CELLS + state->game.move_count + 1);
  if (level != HARD) return ultimate_heuristic_move(&state->game, ALERTNESS[level], &random);
  return search_with(state, (UltimateOptions){seed, HARD_NOISE}, &(Budget){.limit = 150}).cell;
}

const Engine ULTIMATE_ENGINE = {
    SEARCHES(is_solved, budget, casual, expert, solve, search, distance),
    .forget = forget,
    .reason = ultimate_reason,
    .reasons = ULTIMATE_REASONS,
    .examine = ultimate_examine,
    .reply = ultimate_reply,
    .telling_moves = 1,
};
