// How the search shares out its depth: likely moves and close positions get more of it than others.
// The numbers are tuned by matches between settings.
#ifndef REDUCTIONS_H
#define REDUCTIONS_H

#include "mnk/search/threats.h"

// Depth is counted in fractions of a move, so that a likely move can cost less than an odd one.
enum { PLY = 32, MAX_DEPTH = 60 * PLY };

// The depth that a move uses up.
enum {
  MOVE_COST = 44,
  THREE_COST = 38,
  FOUR_COST = 28,   // with its forced block
  ANSWER_COST = 13, // to a fork, which has few
};

static inline int depth_cost(const Position *position, int spot) {
  Threat threat = position->spots[spot].threat[position->side];
  if (threat >= MAKES_FOUR) return FOUR_COST;
  if (faces_fork(position)) return ANSWER_COST;
  return threat == NO_THREAT ? MOVE_COST : THREE_COST;
}

// How a position looks to the mover, before any of its moves is tried.
typedef struct {
  int shortfall;     // of its guessed score, from alpha
  bool on_main_line; // its exact score is wanted
  bool is_improving; // the guess is better than at the mover's last turn
  bool faces_fork;
} Outlook;

enum {
  REDUCTION_PER_SCORE = 24, // in 256ths
  ALWAYS_SPARED = 8,
  SPARED_ON_MAIN_LINE = 16,
  SPARED_IF_IMPROVING = 24,
  SPARED_FACING_FORK = 9,
  FEW_REFUTED = 3,
  REDUCTION_IF_MORE_REFUTED = 21,
};

// Late move reductions: the further a move is from the favourite, in policy and in rank, the less
// depth it gets. So too, the worse the outlook, and once several moves here have been refuted.
static inline int reduction_for(Outlook outlook, int policy_gap, int rank, int refuted) {
  static const uint8_t RANK_COSTS[] = {0, 13, 47, 59, 70, 77, 83, 90, 94, 99, 103, 107, 110, 113};
  int reduction = policy_gap + (rank < (int)sizeof RANK_COSTS ? RANK_COSTS[rank] : 102 + rank);
  reduction += clamp(outlook.shortfall, -450, 400) * REDUCTION_PER_SCORE / 256 - ALWAYS_SPARED;
  if (outlook.on_main_line) reduction -= SPARED_ON_MAIN_LINE;
  if (outlook.is_improving) reduction -= SPARED_IF_IMPROVING;
  if (outlook.faces_fork) reduction -= SPARED_FACING_FORK;
  if (refuted > FEW_REFUTED) reduction += REDUCTION_IF_MORE_REFUTED;
  return clamp(reduction, 0, MAX_DEPTH);
}

// Off the main line, the only question is on which side of alpha a position lies. The further its
// guess is from there, the less depth that takes.
static inline int depth_needed(Outlook outlook, int depth) {
  if (outlook.on_main_line) return depth;
  enum { PER_LEAD = 17, PER_SHORTFALL = 15 }; // in 256ths; a lead saves more in a deep search
  int saved = outlook.shortfall < 0
                  ? clamp(-outlook.shortfall, 0, 400) * (PER_LEAD + depth / 18) / 256
                  : clamp(outlook.shortfall, 0, 500) * PER_SHORTFALL / 256;
  return clamp(depth - saved, 1, depth);
}

// Futility pruning: a lead of this much will outlast the depth that is left.
static inline int futility_margin(Outlook outlook, int depth) {
  enum { SAFE_MARGIN = 112, SAFE_MARGIN_PER_PLY = 75, SAFE_MARGIN_FACING_FORK = 360 };
  int margin = SAFE_MARGIN + depth * SAFE_MARGIN_PER_PLY / PLY;
  if (outlook.is_improving) margin -= margin / 8;
  return outlook.faces_fork ? margin + SAFE_MARGIN_FACING_FORK : margin;
}

#endif
