#include "minimax.h"

static const int WORTH[] = {[X_WON] = 1, [DRAW] = 0, [O_WON] = -1};

int minimax_value(Game *game, Tally *tally) {
  tally_visit(tally, game);
  if (game_check(game) != IN_PLAY) return WORTH[game_check(game)];

  // X takes the highest value, and O the lowest.
  bool is_x = game_turn(game) == X;
  int best = is_x ? -1 : 1;
  for (int cell = 0; cell < game_cell_count(game); cell++) {
    if (game_play(game, cell) != ACCEPTED) continue;
    int value = minimax_value(game, tally);
    game_undo(game);
    if (is_x && value > best) best = value;
    if (!is_x && value < best) best = value;
  }
  return best;
}

// X is already sure of alpha, and O of beta. Once they meet, one of the two would never come here.
int minimax_alpha_beta(Game *game, int alpha, int beta, Tally *tally) {
  tally_visit(tally, game);
  if (game_check(game) != IN_PLAY) return WORTH[game_check(game)];

  bool is_x = game_turn(game) == X;
  for (int cell = 0; cell < game_cell_count(game) && alpha < beta; cell++) {
    if (game_play(game, cell) != ACCEPTED) continue;
    int value = minimax_alpha_beta(game, alpha, beta, tally);
    game_undo(game);
    if (is_x && value > alpha) alpha = value;
    if (!is_x && value < beta) beta = value;
  }
  return is_x ? alpha : beta;
}
