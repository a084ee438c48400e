// Which moves the search tries, and in what order. The sooner the best one comes, the more of the
// others can be cut short.
#ifndef MNK_SEARCH_ORDERING_H
#define MNK_SEARCH_ORDERING_H

#include "mnk/network/network.h"

// The history and countermove heuristics: what this search has learnt so far, to add to the policy.
typedef struct {
  int scores[2][SPOTS];       // how often each side's move was good, anywhere in the tree
  int countermoves[2][SPOTS]; // each side's last good answer to a move
} History;

typedef struct {
  int count;
  int spots[MAX_CELLS], policy[MAX_CELLS];
} Moves;

// Lists the moves of at least some strength or, if `weaker`, all the rest. Against a fork there are
// only the answers to it. With no network, the policy is the plain one.
void ordering_list(Moves *moves, const Network *network, const Position *position,
                   const Evaluation *evaluation, const History *history, int least_strength,
                   bool weaker);

// Adds the move_features to the policy of the moves within a margin of the likeliest.
void ordering_rerank(Moves *moves, const Position *position, int margin);

// The highest policy on the list.
int ordering_top(const Moves *moves);

// Takes `preferred` off the list if it is there, and otherwise a move whose policy is `top`.
int ordering_take(Moves *moves, int preferred, int top);

// Notes whether a move was good enough to end the search of its position.
void ordering_update_history(History *history, const Position *position, int spot, int depth,
                             bool was_good);

#endif
