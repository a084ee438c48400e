#include "games/marks.h"

Refusal marks_move(Game *game, Result result, int row, int column) {
  // game_check goes by the moves, so in a copy that has none game_move sees no end of its own.
  Game trial = *game;
  trial.first = player_of_move(game, game->move_count);
  trial.move_count = 0;
  Refusal refusal = game_move(&trial, row, column);
  if (refusal != OFF_BOARD && result != IN_PLAY) return GAME_OVER;
  if (refusal) return refusal;

  game->board[row][column] = trial.board[row][column];
  game->moves[game->move_count++] = trial.moves[0];
  return ACCEPTED;
}
