// Works out the N of "wins in N", like a chess engine's distance to mate. N is the fewest moves
// with which the winner completes a line against the best defence. The winning move counts, and so
// does each block of a four that the defender makes only to gain time.
#ifndef MNK_DISTANCE_H
#define MNK_DISTANCE_H

#include "mnk/tables.h"
#include "search/verdict.h"

// Looks for the shortest win of `winner` in a game in play. Either player may be to move.
Distance distance_to_win(MnkTables *tables, const Game *game, Mark winner, Budget *budget);

// Does the same, but looks only for a win in `longest` moves or fewer.
Distance distance_within(MnkTables *tables, const Game *game, Mark winner, int longest,
                         Budget *budget);

// Returns whether `winner` can force a win in `moves` or fewer, or UNKNOWN if the budget ends
// first. The game may be over.
Answer distance_is_within(MnkTables *tables, const Game *game, Mark winner, int moves,
                          Budget *budget);

// Returns the move that holds out longest for a mover who loses in `moves`. That is the first, in
// the order of the policy, after which no shorter win is found.
int distance_longest_defence(MnkTables *tables, const Game *game, int moves, Budget *budget);

// Plays the shortest win against the longest defence, and writes the moves to `cells`. Returns
// their number, or 0 if it finds no win. Each search on the way may use `nodes`.
int distance_line(MnkTables *tables, const Game *game, Mark winner, int nodes,
                  int cells[LONGEST_LINE]);

#endif
