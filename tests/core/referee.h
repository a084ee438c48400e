// Judges "wins in N" on a board of any size, and shares nothing with the engine but the rules. It
// tries every move on a line that either player still has time to complete.
#ifndef REFEREE_H
#define REFEREE_H

#include "game.h"

typedef enum { REFUTED, UNDECIDED, CONFIRMED } Ruling;

// Whether `winner` can force a win with at most `moves` more marks, whoever is to move in a game in
// play. UNDECIDED when that would take more than `positions` positions.
Ruling referee_rule(const Game *game, Mark winner, int moves, int positions);

#endif
