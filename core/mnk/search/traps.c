#include "mnk/search/traps.h"

#include <string.h>

enum { MOST_CELLS = 12 * 12, LEAST_BUDGET = 50000 };
enum { CANDIDATES = 8, CAREFUL_NODES = 1000, TURNS_AHEAD = 4 };
// A trap may score at most this much less than the best move, against the right reply.
enum { MOST_BONUS = 80 };

// Searches from empty tables, since a reply is not obvious if only an earlier, deeper search found
// it.
static Choice fresh_search(SearchTables *tables, const Game *game, const bool *skipped, int nodes,
                           Budget *budget) {
  Budget part = budget_part(budget, nodes);
  part.continues = false;
  Choice choice = search_best(tables, game, (SearchOptions){.skipped = skipped}, &part);
  budget->spent += part.spent;
  return choice;
}

// Returns the score that a move leads to if it and the next few moves all get the obvious reply.
static int score_after_obvious_replies(SearchTables *tables, Game game, int cell, int reply_nodes,
                                       Budget *budget) {
  Choice own = {.cell = cell};
  for (int turn = 0; turn < TURNS_AHEAD && !is_proven(own.score); turn++) {
    game_play(&game, own.cell);
    int reply = NO_CELL;
    if (game_check(&game) == IN_PLAY)
      reply = fresh_search(tables, &game, NULL, reply_nodes, budget).cell;
    if (game_play(&game, reply) != ACCEPTED || game_check(&game) != IN_PLAY) return 0;
    own = fresh_search(tables, &game, NULL, CAREFUL_NODES, budget);
  }
  return own.score;
}

const int *traps_find(Traps *traps, SearchTables *tables, const Game *game, int reply_nodes,
                      Budget *budget) {
  if (game->run != FITTED_RUN || game_cell_count(game) > MOST_CELLS) return NULL;
  bool is_known = traps->game.columns == game->columns &&
                  memcmp(traps->game.board, game->board, sizeof game->board) == 0;
  if (budget->continues && is_known) return traps->bonuses;
  if (budget->limit < LEAST_BUDGET) return NULL;

  *traps = (Traps){.game = *game};
  bool tried[MAX_CELLS] = {0};
  int scores[MAX_CELLS] = {0};
  int highest = -WON;
  for (int i = 0; i < CANDIDATES; i++) {
    Choice move = fresh_search(tables, game, tried, CAREFUL_NODES, budget);
    if (move.cell == NO_CELL || is_proven(move.score)) break;
    tried[move.cell] = true;
    scores[move.cell] = score_after_obvious_replies(tables, *game, move.cell, reply_nodes, budget);
    if (scores[move.cell] > highest) highest = scores[move.cell];
  }
  for (int cell = 0; cell < game_cell_count(game); cell++)
    if (tried[cell])
      traps->bonuses[cell] = clamp(MOST_BONUS + 2 * (scores[cell] - highest), 0, MOST_BONUS);
  return traps->bonuses;
}
