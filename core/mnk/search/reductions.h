// How the search shares out its depth: fractional plies, late move reductions and the futility
// margin. Likely moves and close positions get more depth than others. The numbers were tuned
// together by self-play.
#ifndef MNK_SEARCH_REDUCTIONS_H
#define MNK_SEARCH_REDUCTIONS_H

#include "mnk/search/threats.h"

// Depth is counted in fractions of a ply, so that a forcing move can cost less than a quiet one.
enum { PLY = 32, MAX_DEPTH = 60 * PLY };

// Each sort of move uses up this much depth.
enum {
  MOVE_COST = 44,
  THREE_COST = 38,
  FOUR_COST = 28,    // This includes the forced block.
  DEFENCE_COST = 13, // A fork leaves few defences, so each is cheap.
};

static inline int depth_cost(const Position *position, int spot) {
  Threat threat = position->spots[spot].threat[position->side];
  if (threat >= MAKES_FOUR) return FOUR_COST;
  if (faces_fork(position)) return DEFENCE_COST;
  return threat == NO_THREAT ? MOVE_COST : THREE_COST;
}

// What the search knows about a node before it tries any move.
typedef struct {
  int alpha_gap;     // This is alpha minus the estimated score, so it is positive when behind.
  bool is_pv;        // The node is on the principal variation, so its exact score is wanted.
  bool is_improving; // The static evaluation is higher than at the mover's last turn.
  bool faces_fork;   // The opponent is ready to make a fork.
} NodeInfo;

enum {
  REDUCTION_PER_SCORE = 24, // This is in 256ths, for each point of alpha_gap.
  BASE_DISCOUNT = 8,
  PV_DISCOUNT = 16,
  IMPROVING_DISCOUNT = 24,
  FORK_DISCOUNT = 9,
  FEW_CUTOFFS = 3,
  CUTOFF_REDUCTION = 21,
};

// Late move reductions: returns how much less depth a move gets. That grows with the move's rank,
// its distance in policy from the likeliest move, and the node's gap to alpha. It also grows once
// the next ply has had several cutoffs, each of which refuted a move.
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

// Returns the depth to which a node is searched. Outside the principal variation the only question
// is on which side of alpha it lies. The further its estimate is from alpha, the less depth that
// takes.
static inline int depth_needed(NodeInfo node, int depth) {
  if (node.is_pv) return depth;
  enum { PER_LEAD = 17, PER_DEFICIT = 15 }; // in 256ths; a lead saves more in a deep search
  int saved = node.alpha_gap < 0 ? clamp(-node.alpha_gap, 0, 400) * (PER_LEAD + depth / 18) / 256
                                 : clamp(node.alpha_gap, 0, 500) * PER_DEFICIT / 256;
  return clamp(depth - saved, 1, depth);
}

// Returns the margin for reverse futility pruning: a lead over beta that is expected to outlast the
// depth that is left.
static inline int futility_margin(NodeInfo node, int depth) {
  enum { BASE_MARGIN = 112, MARGIN_PER_PLY = 75, FORK_MARGIN = 360 };
  int margin = BASE_MARGIN + depth * MARGIN_PER_PLY / PLY;
  if (node.is_improving) margin -= margin / 8;
  return node.faces_fork ? margin + FORK_MARGIN : margin;
}

#endif
