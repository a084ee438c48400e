// A puzzle is a position in which the player to move can force a win in so many moves, or has just
// one move that does not lose. No solution is stored: a game's engine works out these answers when
// it is asked for them.
#ifndef SEARCH_TASK_H
#define SEARCH_TASK_H

#include "search/verdict.h"

// What the first move is about. Each idea but the last has a chapter of the ladder, in this order.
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
  ONLY_DEFENCE,    // The board is small, and there is no win.
  THEIR_MARK_GOES, // The winning line needs a cell that the other player holds now.
  OWN_MARK_GOES,
  SENDING,
  TAKING_A_BOARD,
  GIVING_A_BOARD, // The move sends the other player to a small board that they can win.
  FREE_MOVE,      // The move lets the other player choose a board.
  IDEAS,
} Idea;

// What a position asks of the player to move.
typedef struct {
  Distance win; // If no win is found it has 0 moves, and its cell may be the only defence.
  Idea idea;
  bool concerned[MAX_CELLS]; // The marks that the first move builds on, or works against.
} Task;

// What a try at a puzzle has achieved.
typedef enum {
  IN_TIME,
  SLOWER,    // The move wins, but not in time.
  HELD,      // The reply leaves no win in time.
  BACKFIRES, // The other player now wins.
  HOLDS,     // The move is a defence, after which no win is found for the other player.
  UNCLEAR,   // No win in time was found or ruled out. This never happens in the collection.
} Judgement;

typedef struct {
  Judgement judgement;
  int cell; // The longest defence, or the one that holds. It is NO_CELL if the game is over.
} Reply;

#endif
