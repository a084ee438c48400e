#include "games/ultimate/heuristic.h"

#include "search/best_cell.h"

static bool would_win_board(const Ultimate *game, UltimateMove move, int side) {
  return has_three(game->marks[side][move.board] | 1U << move.square);
}

// Returns 2 if the player to move can win the game at once, 1 if they can win a small board, and
// otherwise 0.
static int danger_after(const Ultimate *next) {
  UltimateMove replies[ULTIMATE_CELLS];
  int danger = 0;
  for (int i = ultimate_list_moves(next, replies); i-- > 0;) {
    if (!would_win_board(next, replies[i], next->side)) continue;
    if (has_three(next->won[next->side] | 1U << replies[i].board)) return 2;
    danger = 1;
  }
  return danger;
}

int ultimate_heuristic_move(const Game *game, Alertness chances, uint64_t *random) {
  bool sees_win = random_chance(random, chances.winning_game);
  bool sees_board = random_chance(random, chances.winning_board);
  bool sees_threat = random_chance(random, chances.saving_board);
  bool looks_ahead = random_chance(random, chances.sending);
  Ultimate ultimate = ultimate_of(game);
  UltimateMove moves[ULTIMATE_CELLS];
  BestCell best = NO_BEST_CELL;
  for (int i = ultimate_list_moves(&ultimate, moves); i-- > 0;) {
    Ultimate next = ultimate;
    ultimate_play(&next, moves[i]);
    int danger = looks_ahead ? danger_after(&next) : 0;
    int score = random_below(random, 100) +
                10000 * (sees_win && has_three(next.won[ultimate.side])) +
                400 * (sees_board && would_win_board(&ultimate, moves[i], ultimate.side)) +
                100 * (sees_threat && would_win_board(&ultimate, moves[i], next.side)) -
                300 * danger * danger;
    best_cell_offer(&best, ultimate_cell_of(moves[i]), score);
  }
  return best.cell;
}
