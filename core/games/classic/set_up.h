// Makes a game of "k in a row" out of a picture of the board: a mark for each cell, in no order.
#ifndef GAMES_CLASSIC_SET_UP_H
#define GAMES_CLASSIC_SET_UP_H

#include "games/engine.h"

// The turn follows from who started, so another starter gives it to the other player.
static inline void give_turn(Game *game, Mark player) {
  game->first = game->move_count % 2 ? opponent_of(player) : player;
}

// Fills a new game, and leaves X to move. The marks need not be even in number. A line is seen
// wherever it lies.
void set_up_marks(Game *game, const Mark *marks);

// Fills a new game with moves that could have been played. `turn` counts only where the marks leave
// it open.
Impossibility set_up_in_turn(Game *game, const Mark *marks, Mark turn);

// Says whether an empty cell is forbidden to X.
typedef bool Forbids(const Game *game, int cell);

// Does the same for a game that X must start, and in which X has forbidden moves.
Impossibility set_up_from_x(Game *game, const Mark *marks, Forbids *forbids);

#endif
