// Finds the reason for a hint by trying moves through the rules, so it serves any game.
#ifndef GAMES_REASONS_H
#define GAMES_REASONS_H

#include "games/rules.h"
#include "search/hint.h"

// Says why the hint's cell is good, and flags the cells that the reason speaks of.
Reason reasons_by_rules(const State *state, Hint *hint);

// A game can build reasons of its own from what follows.

// Says whether the move just made has achieved something for its player.
typedef bool Achievement(const State *after, Mark mover);

bool reasons_wins_game(const State *after, Mark mover);

// Finds a reply to `cell` that achieves it, or returns NO_CELL.
int reasons_reply_that(Achievement *achieves, const State *state, int cell);

// Flags the moves that allow such a reply, unless the hint's own does too. Returns whether there
// are any.
bool reasons_flag_moves_allowing(Achievement *achieves, const State *state, Hint *hint);

// Flags the winning cells of a game that is over, and no others.
void reasons_flag_win(const State *won, Hint *hint);

#endif
