// Ultimate's heuristic player, which chooses a move as a casual player does. It looks no further
// than the reply, and overlooks things at random.
#ifndef GAMES_ULTIMATE_HEURISTIC_H
#define GAMES_ULTIMATE_HEURISTIC_H

#include "games/ultimate/rules.h"

// The chances, in percent, that the player notices each thing. They are drawn afresh for each move.
typedef struct {
  int winning_game;  // A move wins the game.
  int winning_board; // A move wins a small board.
  int saving_board;  // A move takes a square with which the opponent would win a small board.
  int sending;       // A move sends the opponent where they can win a board or the game.
} Alertness;

// Returns the cell that the player chooses in a game in play.
int ultimate_heuristic_move(const Game *game, Alertness chances, uint64_t *random);

#endif
