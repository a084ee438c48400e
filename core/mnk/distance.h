// "Wins in N": the fewest moves of one's own that complete a line against the best defence. The
// winning move counts, and so does each block of a four with which the defender only plays for
// time.
#ifndef MNK_DISTANCE_H
#define MNK_DISTANCE_H

#include "mnk/tables.h"
#include "search/verdict.h"

// In a game in play, whoever is to move.
Distance distance_to_win(MnkTables *tables, const Game *game, Mark winner, Budget *budget);

// The same, looking only for a win in `longest` moves or fewer.
Distance distance_within(MnkTables *tables, const Game *game, Mark winner, int longest,
                         Budget *budget);

// Whether `winner` can win in `moves` or fewer. The game may be over.
Answer distance_is_within(MnkTables *tables, const Game *game, Mark winner, int moves,
                          Budget *budget);

// For a mover who loses in `moves`: the likeliest reply after which no shorter win is found.
int distance_longest_defence(MnkTables *tables, const Game *game, int moves, Budget *budget);

// Plays out the shortest win against the longest defence, and returns the number of cells; 0 if no
// win is found. Each step may use `nodes`.
int distance_line(MnkTables *tables, const Game *game, Mark winner, int nodes,
                  int cells[LONGEST_LINE]);

#endif
