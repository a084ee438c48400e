#include "casual.h"

#include "mnk/search/traps.h"
#include "players/motive.h"
#include "players/tables.h"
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

// On a big board: a move or two ahead. The network sees as much in fewer nodes.
enum { HARD_NODES = 60 };

static int hard_move_on_big_board(LineTables *tables, const Game *game, unsigned seed) {
  int cell = eye_glance(tables, game, seed);
  if (game->move_count == 0) return cell;
  Budget budget = {.limit = game->run == FITTED_RUN ? OBVIOUS_NODES : HARD_NODES};
  Choice choice = search_best(&tables->search, game, (SearchOptions){.seed = seed}, &budget);
  return choice.cell == NO_CELL || choice.score <= -WON ? cell : choice.cell;
}

Look casual_look(const Game *game, Level level, unsigned seed) {
  return eye_look(line_tables(), game, &SMALL_STYLES[level], seed);
}

int casual_move(const Game *game, Level level, unsigned seed) {
  LineTables *tables = line_tables();
  if (is_small(game)) return casual_look(game, level, seed).taken.cell;
  if (level == HARD) return hard_move_on_big_board(tables, game, seed);
  return eye_look(tables, game, &BIG_STYLES[level], seed).taken.cell;
}
