// How the search shares out its depth: likely moves and close positions get more of it than others.
// The numbers are tuned by matches between settings.
#ifndef MNK_SEARCH_REDUCTIONS_H
#define MNK_SEARCH_REDUCTIONS_H

#include "mnk/search/threats.h"

// Depth is counted in fractions of a move, so that a likely move can cost less than an odd one.
enum { PLY = 32, MAX_DEPTH = 60 * PLY };

// The depth that a move uses up.
enum {
  MOVE_COST = 44,
  THREE_COST = 38,
  FOUR_COST = 28,    // with its forced block
  DEFENCE_COST = 13, // to a fork, which has few
};

static inline int depth_cost(const Position *position, int spot) {
  Threat threat = position->spots[spot].threat[position->side];
  if (threat >= MAKES_FOUR) return FOUR_COST;
  if (faces_fork(position)) return DEFENCE_COST;
  return threat == NO_THREAT ? MOVE_COST : THREE_COST;
}

// How a position looks to the mover, before any of its moves is tried.
typedef struct {
  int alpha_gap;     // of its guessed score, from alpha
  bool is_pv;        // its exact score is wanted
  bool is_improving; // the guess is better than at the mover's last turn
  bool faces_fork;
} NodeInfo;

enum {
  REDUCTION_PER_SCORE = 24, // in 256ths
  BASE_DISCOUNT = 8,
  PV_DISCOUNT = 16,
  IMPROVING_DISCOUNT = 24,
  FORK_DISCOUNT = 9,
  FEW_CUTOFFS = 3,
  CUTOFF_REDUCTION = 21,
};

// Late move reductions: the further a move is from the preferred, in policy and in rank, the less
// depth it gets. So too, the worse the node, and once several moves here have been cutoffs.
static inline int late_move_reduction(NodeInfo node, int policy_gap, int rank, int cutoffs) {
  static const uint8_t RANK_COSTS[] = {0, 13, 47, 59, 70, 77, 83, 90, 94, 99, 103, 107, 110, 113};
  int reduction = policy_gap + (rank < (int)sizeof RANK_COSTS ? RANK_COSTS[rank] : 102 + rank);
  reduction += clamp(node.alpha_gap, -450, 400) * REDUCTION_PER_SCORE / 256 - BASE_DISCOUNT;
  if (node.is_pv) reduction -= PV_DISCOUNT;
  if (node.is_improving) reduction -= IMPROVING_DISCOUNT;
  if (node.faces_fork) reduction -= FORK_DISCOUNT;
  if (cutoffs > FEW_CUTOFFS) reduction += CUTOFF_REDUCTION;
  return clamp(reduction, 0, MAX_DEPTH);
}

// Off the main line, the only question is on which side of alpha a position lies. The further its
// guess is from there, the less depth that takes.
static inline int depth_needed(NodeInfo node, int depth) {
  if (node.is_pv) return depth;
  enum { PER_LEAD = 17, PER_DEFICIT = 15 }; // in 256ths; a lead saves more in a deep search
  int saved = node.alpha_gap < 0 ? clamp(-node.alpha_gap, 0, 400) * (PER_LEAD + depth / 18) / 256
                                 : clamp(node.alpha_gap, 0, 500) * PER_DEFICIT / 256;
  return clamp(depth - saved, 1, depth);
}

// Futility pruning: a lead of this much will outlast the depth that is left.
static inline int futility_margin(NodeInfo node, int depth) {
  enum { BASE_MARGIN = 112, MARGIN_PER_PLY = 75, FORK_MARGIN = 360 };
  int margin = BASE_MARGIN + depth * MARGIN_PER_PLY / PLY;
  if (node.is_improving) margin -= margin / 8;
  return node.faces_fork ? margin + FORK_MARGIN : margin;
}

#endif
