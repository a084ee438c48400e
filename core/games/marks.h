// Helpers for the games' own rules.
#ifndef GAMES_MARKS_H
#define GAMES_MARKS_H

#include "game.h"

static inline Mark *mark_in(Game *game, int cell) {
  return &game->board[cell / game->columns][cell % game->columns];
}

// The streak through the last move if it wins, and otherwise one of length 0.
static inline Streak winning_streak(const Game *game, Direction direction) {
  return game_wins_along(game, direction) ? game_streak(game, direction) : (Streak){0};
}

// game_move, for a game whose end game_check cannot tell. `result` is by that game's own check.
Refusal marks_move(Game *game, Result result, int row, int column);

#endif
