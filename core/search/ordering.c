#include "search/ordering.h"

#include "search/threats.h"

#include <limits.h>

enum { HISTORY_LIMIT = 1024, HISTORY_PROMISE = 88, KILLER_PROMISE = 38 };

void ordering_list(Moves *moves, const Lines *lines, const Judgement *judgement,
                   const Experience *experience, bool quiet) {
  if (faces_fork(lines))
    moves->count = quiet ? 0 : threats_answers(lines, moves->spots);
  else
    moves->count = lines_list_empty(lines, quiet, moves->spots);
  judge_promise(judgement, lines, moves->spots, moves->count, moves->promise);
  const int *history = experience->history[lines->side];
  int killer = experience->killers[lines->ply];
  for (int i = 0; i < moves->count; i++) {
    int spot = moves->spots[i];
    moves->promise[i] +=
        history[spot] * HISTORY_PROMISE / HISTORY_LIMIT + (spot == killer) * KILLER_PROMISE;
  }
}

// Few moves are ever taken, so picking each beats sorting them all.
int ordering_top(const Moves *moves) {
  int top = INT_MIN;
  for (int i = 0; i < moves->count; i++)
    top = moves->promise[i] > top ? moves->promise[i] : top;
  return top;
}

static int index_of(const int *numbers, int count, int wanted) {
  int index = 0;
  while (index < count && numbers[index] != wanted)
    index++;
  return index;
}

int ordering_take(Moves *moves, int favourite, int top) {
  int index = favourite ? index_of(moves->spots, moves->count, favourite) : moves->count;
  if (index == moves->count) index = index_of(moves->promise, moves->count, top);
  int spot = moves->spots[index];
  moves->count--;
  moves->spots[index] = moves->spots[moves->count];
  moves->promise[index] = moves->promise[moves->count];
  return spot;
}

void ordering_learn(Experience *experience, const Lines *lines, int spot, int depth,
                    bool was_good) {
  // A deeper search says more. Each step covers a part of the way to the limit, so none passes it.
  int step = depth < HISTORY_LIMIT - 64 ? 16 + depth / 4 : HISTORY_LIMIT / 4;
  int *history = &experience->history[lines->side][spot];
  if (was_good) {
    *history += (HISTORY_LIMIT - *history) * step / HISTORY_LIMIT;
    experience->killers[lines->ply] = spot;
  } else {
    *history -= (HISTORY_LIMIT + *history) * step / (4 * HISTORY_LIMIT);
  }
}
