// How much thinking is allowed. It is counted in nodes (positions visited) and not in seconds, so
// the same question gets the same answer on every machine.
#ifndef TICTACTOE_BUDGET_H
#define TICTACTOE_BUDGET_H

#include <stdbool.h>

typedef struct {
  int limit, spent; // Both count nodes.
  // This may be NULL. A program that plays against a clock ends the search by returning true. It is
  // called from within the search, so any request to think that it makes is refused.
  bool (*time_is_up)(void);
  // Whether a search may build on the ones before it, and go on where one about the same position
  // stopped. That is stronger, but the answers are no longer repeatable.
  bool continues;
} Budget;

static inline bool budget_is_spent(const Budget *budget) {
  return budget->spent >= budget->limit;
}

// Pays for one node, or returns false.
static inline bool budget_spend(Budget *budget) {
  if (budget->time_is_up && budget->spent % 256 == 0 && budget->time_is_up()) budget->limit = 0;
  if (budget_is_spent(budget)) return false;
  budget->spent++;
  return true;
}

// Makes a budget for one part of a job. Add what it spent to the whole afterwards.
static inline Budget budget_part(const Budget *whole, int nodes) {
  int left = budget_is_spent(whole) ? 0 : whole->limit - whole->spent;
  Budget part = {nodes < left ? nodes : left, 0, whole->time_is_up, whole->continues};
  return part;
}

#endif
