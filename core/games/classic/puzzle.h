// A puzzle is a position in which the player to move can force a win in so many moves, or has just
// one move that does not lose. No solution is kept: the hints and the replies are worked out when
// they are asked for.
#ifndef PUZZLE_H
#define PUZZLE_H

#include "games/rules.h"
#include "mnk/distance.h"

// What the first move is about. Each has a chapter of the ladder, in this order.
typedef enum {
  FINISH_A_LINE,
  ATTACKING_BLOCK,
  FORK,
  THREAT_THEN_FORK,
  OPEN_THREE_FIRST,
  FOUR_AND_THREE,
  CHAIN_OF_FOURS,
  QUIET_MOVE,
  COMBINATION,
  ONLY_DEFENCE, // on a small board; there is no win
  IDEAS,
} Idea;

typedef struct {
  Distance win; // of 0 moves if none is found; its cell may then be the only defence
  Idea idea;
  bool concerned[MAX_CELLS]; // the marks that the first move builds on, or works against
} Task;

// In a game in play.
void puzzle_examine(const Game *game, Task *task);

typedef enum {
  IN_TIME,
  SLOWER,    // it wins, but not in time
  HELD,      // the reply leaves no win in time
  BACKFIRES, // the other player now wins
  HOLDS,     // a defence, after which no win is found for the other player
  UNCLEAR,   // no win in time was found, and none was ruled out; never so in the collection
} Judgement;

typedef struct {
  Judgement judgement;
  int cell; // the longest defence, or the one that holds; NO_CELL if the game is over
} Reply;

// Whether the move just made still wins, with `moves` more.
Answer puzzle_is_in_time(const Game *game, int moves, int *nodes);

// Judges that move, and answers it.
Reply puzzle_reply(const Game *game, int moves);

// The same in any other game, where only a short win is asked for.
Reply puzzle_reply_in_variant(const State *state, int moves);

// The same for a move that only has to avoid a loss.
Reply puzzle_reply_to_defence(const Game *game);

#endif
