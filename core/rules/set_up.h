// Makes a game of a picture of the board, in which the marks have no order and need not be even in
// number.
#ifndef SET_UP_H
#define SET_UP_H

#include "game.h"

// The turn follows from who started, so another starter gives it to the other player.
static inline void give_turn(Game *game, Mark player) {
  game->first = game->move_count % 2 ? opponent_of(player) : player;
}

// Fills a new game from a mark for each cell, and leaves X to move. Every mark is played through
// the rules, so a line is seen wherever it lies.
static inline void set_up(Game *game, const Mark *marks) {
  for (int cell = 0; cell < game_cell_count(game); cell++) {
    if (marks[cell] == EMPTY) continue;
    give_turn(game, marks[cell]);
    if (game_play(game, cell) != ACCEPTED || game_check(game) != IN_PLAY) return;
  }
  give_turn(game, X);
}

#endif
