// Puzzles in the classic game.
#ifndef GAMES_CLASSIC_PUZZLE_H
#define GAMES_CLASSIC_PUZZLE_H

#include "mnk/distance.h"
#include "search/task.h"

// Finds the shortest win, or else the only defence, in a game in play.
void puzzle_examine(const Game *game, Task *task);

// Says whether the move just made still wins with `moves` more, and adds its work to *nodes.
Answer puzzle_is_in_time(const Game *game, int moves, int *nodes);

// Judges that move, and answers it.
Reply puzzle_reply(const Game *game, int moves);

// Does the same for a move that only has to avoid a loss.
Reply puzzle_reply_to_defence(const Game *game);

#endif
