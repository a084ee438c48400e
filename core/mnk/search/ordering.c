#include "mnk/search/ordering.h"

#include "mnk/search/linear.h"
#include "mnk/search/threats.h"

#include <limits.h>
#include <stddef.h>

enum { HISTORY_LIMIT = 1024, HISTORY_POLICY = 74, COUNTERMOVE_POLICY = 41 };

void ordering_list(Moves *moves, const Network *network, Position *position,
                   const Evaluation *evaluation, const History *history, int least_strength,
                   bool weaker) {
  if (faces_fork(position) && !may_run_out_of_moves(position))
    moves->count = weaker ? 0 : threats_defences(position, moves->spots);
  else
    moves->count = position_list_empty(position, least_strength, weaker, moves->spots);
  moves->count = forbidden_remove(position, moves->spots, moves->count);
  if (network)
    network_policy(network, position, evaluation, moves->spots, moves->count, moves->policy);
  for (int i = 0; !network && i < moves->count; i++)
    moves->policy[i] = linear_policy(position, moves->spots[i]);
  const int *scores = history->scores[position->side];
  int countermove = history->countermoves[position->side][position_earlier(position, 0)];
  for (int i = 0; i < moves->count; i++) {
    int spot = moves->spots[i];
    moves->policy[i] +=
        scores[spot] * HISTORY_POLICY / HISTORY_LIMIT + (spot == countermove) * COUNTERMOVE_POLICY;
  }
}

void ordering_rerank(Moves *moves, const Position *position, int margin) {
  int least = ordering_top(moves) - margin;
  for (int i = 0; i < moves->count; i++)
    if (moves->policy[i] >= least)
      moves->policy[i] +=
          move_features_weigh(position, moves->spots[i], weights_for(position)->move_feature, NULL);
}

// Few moves are ever taken, so picking each beats sorting them all.
int ordering_top(const Moves *moves) {
  int top = INT_MIN;
  for (int i = 0; i < moves->count; i++)
    top = moves->policy[i] > top ? moves->policy[i] : top;
  return top;
}

static int index_of(const int *numbers, int count, int wanted) {
  int index = 0;
  while (index < count && numbers[index] != wanted)
    index++;
  return index;
}

static void remove_at(Moves *moves, int index) {
  moves->count--;
  moves->spots[index] = moves->spots[moves->count];
  moves->policy[index] = moves->policy[moves->count];
}

void ordering_remove(Moves *moves, int spot) {
  int index = index_of(moves->spots, moves->count, spot);
  if (index < moves->count) remove_at(moves, index);
}

int ordering_take(Moves *moves, int preferred, int top) {
  int index = preferred ? index_of(moves->spots, moves->count, preferred) : moves->count;
  if (index == moves->count) index = index_of(moves->policy, moves->count, top);
  int spot = moves->spots[index];
  remove_at(moves, index);
  return spot;
}

void ordering_update_history(History *history, const Position *position, int spot, int depth,
                             bool was_good) {
  // A deeper search counts for more. Each step covers only a part of the way to the limit (history
  // gravity), so no score passes it.
  int step = depth < HISTORY_LIMIT - 64 ? 22 + depth / 4 : HISTORY_LIMIT / 4;
  int *score = &history->scores[position->side][spot];
  if (was_good) {
    *score += (HISTORY_LIMIT - *score) * step / HISTORY_LIMIT;
    history->countermoves[position->side][position_earlier(position, 0)] = spot;
  } else {
    *score -= (HISTORY_LIMIT + *score) * step / (2 * HISTORY_LIMIT);
  }
}
