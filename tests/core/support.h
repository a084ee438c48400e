// Slow, obvious versions of what the engine does, to check it against.
#ifndef SUPPORT_H
#define SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/bits.h"
#include "games/rules.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

#define AS_STATE(game) (&(State){CLASSIC, *(game)})

// X first; moves such as "a0 b1".
Game game_of(int rows, int columns, int run, const char *moves);

int cell_named(const Game *game, const char *name);
Game after(const Game *game, int cell);
int random_move(const Game *game, uint64_t *random);

// Each player keeps mostly to their own side, so that even long runs come within reach.
int lopsided_move(const Game *game, uint64_t *random);

// A game still in play with that many random moves.
Game random_game(int rows, int columns, int run, int moves, uint64_t *random);

// Scans every line of the board, and flags the winning cells if `winning` is not NULL.
Result scan(const Game *game, bool *winning);

// Whether a mark of `player` on this cell would win; and on how many cells it would.
bool would_win(const Game *game, int cell, Mark player);
int count_wins(const Game *game, Mark player);

// Plain minimax for the player to move: 0 for a draw, 100 - plies for a win, plies - 100 for a
// loss.
int minimax(const Game *game);
Result minimax_result(const Game *game);

// Whether the player to move wins within so many moves; whether every reply loses within so many.
// The rules alone judge, with no pattern, pass or table.
bool brute_attack(Game *game, int moves);
bool brute_defence_fails(Game *game, int moves);

// Visits each 3x3 position once, and returns their number.
int each_position(Mark first, void (*visit)(const Game *game));

#endif
