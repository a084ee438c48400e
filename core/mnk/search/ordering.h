// Move generation and move ordering. The sooner the best move is tried, the more of the others
// alpha-beta can cut off.
#ifndef MNK_SEARCH_ORDERING_H
#define MNK_SEARCH_ORDERING_H

#include "mnk/network/network.h"

// The history and countermove heuristics, which add what this search has learnt to the policy.
typedef struct {
  int scores[2][SPOTS];       // How often each side's move has caused a cutoff, anywhere.
  int countermoves[2][SPOTS]; // Each side's last move to cause a cutoff after a given move.
} History;

// A list of moves in no order. The higher a move's policy, the sooner it should be tried.
typedef struct {
  int count;
  int spots[MAX_CELLS], policy[MAX_CELLS];
} Moves;

// Lists and rates the legal moves of at least a given strength or, if `weaker` is set, all the
// others. Against a fork it lists only the defences. If `network` is NULL, it uses the linear
// policy.
void ordering_list(Moves *moves, const Network *network, Position *position,
                   const Evaluation *evaluation, const History *history, int least_strength,
                   bool weaker);

// Adds the weights of the move features to the policy of each move within `margin` of the best.
void ordering_rerank(Moves *moves, const Position *position, int margin);

// Returns the highest policy on the list, or INT_MIN if it is empty.
int ordering_top(const Moves *moves);

// Removes a move, if the list has it.
void ordering_remove(Moves *moves, int spot);

// Removes a move from the list, and returns it. That is `preferred` if the list has it, and
// otherwise a move whose policy is `top`.
int ordering_take(Moves *moves, int preferred, int top);

// Rewards a move that caused a beta cutoff (`was_good`), and penalises one that did not.
void ordering_update_history(History *history, const Position *position, int spot, int depth,
                             bool was_good);

#endif
