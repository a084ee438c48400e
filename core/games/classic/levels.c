#include "games/classic/levels.h"

#include "games/classic/tables.h"
#include "mnk/search/traps.h"
#include "solver.h"

// On a small board each lapse decides a game. On a big one it takes more care just to seem to try.
static const Style SMALL_STYLES[] = {
    [EASY] = {85, 12, 0, 10, 4, 100, 0},
    [MEDIUM] = {100, 70, 20, 50, 4, 100, 0},
    [HARD] = {100, 100, 90, 100, 0, 55, 200},
};
static const Style BIG_STYLES[] = {
    [EASY] = {90, 55, 0, 70, 4, 100, 0},
    [MEDIUM] = {100, 100, 65, 100, 4, 70, 0},
};

static int hard_move_on_big_board(MnkTables *tables, const Game *game, unsigned seed) {
  int cell = heuristic_best_move(tables, game, seed);
  if (game->move_count == 0) return cell;
  Budget budget = {.limit = game->run == FITTED_RUN ? HARD_NETWORK_NODES : HARD_NODES};
  Choice choice = search_best(&tables->search, game, (SearchOptions){.seed = seed}, &budget);
  return choice.cell == NO_CELL || choice.score <= -WON ? cell : choice.cell;
}

Decision classic_decide(const Game *game, Level level, unsigned seed) {
  return heuristic_decide(mnk_tables(), game, &SMALL_STYLES[level], seed);
}

int classic_casual_move(const State *state, Level level, unsigned seed) {
  const Game *game = &state->game;
  MnkTables *tables = mnk_tables();
  if (is_small(game)) return classic_decide(game, level, seed).taken.cell;
  if (level == HARD) return hard_move_on_big_board(tables, game, seed);
  return heuristic_decide(tables, game, &BIG_STYLES[level], seed).taken.cell;
}
