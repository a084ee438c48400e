// Choosing a move of Ultimate as a person does: by one look at the board, with lapses.
#ifndef GAMES_ULTIMATE_HEURISTIC_H
#define GAMES_ULTIMATE_HEURISTIC_H

#include "games/ultimate/rules.h"

// The chances, in percent, that a player by eye notices each thing.
typedef struct {
  int winning_game, winning_board, saving_board, sending;
} Alertness;

// In a game in play.
int ultimate_heuristic_move(const Game *game, Alertness chances, uint64_t *random);

#endif
