// Why a move is good in Ultimate, where much is about the small boards.
#ifndef GAMES_ULTIMATE_REASONS_H
#define GAMES_ULTIMATE_REASONS_H

#include "games/reasons.h"

enum {
  WINS_GAME = REASONS,
  WINS_BOARD,
  SAVES_BOARD,
  SENDS_SAFELY, // Each of the concerned cells would let the opponent win a board.
};

extern const OwnCode ULTIMATE_REASONS[];

int ultimate_reason(const State *state, Hint *hint);

#endif
