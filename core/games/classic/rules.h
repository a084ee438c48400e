// The parts of the classic game's rules that other games of k in a row can share.
#ifndef GAMES_CLASSIC_RULES_H
#define GAMES_CLASSIC_RULES_H

#include "games/rules.h"

// These are even under five or more in a row, and also under exactly five.
extern const Opening CLASSIC_OPENINGS[];

// Adds `lines`: what game_check finds through the last move in each direction.
void classic_describe(const Game *game, Json *json);

#endif
