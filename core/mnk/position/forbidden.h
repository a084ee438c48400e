// Renju's forbidden moves, as the searches see them. games/renju/rules.h states the rule.
#ifndef MNK_POSITION_FORBIDDEN_H
#define MNK_POSITION_FORBIDDEN_H

#include "mnk/position/position.h"

// Returns whether the patterns on an empty spot would forbid it to the restricted side, if all its
// threes were real. A spot that does not look forbidden is allowed, and stays so whatever marks the
// other side adds.
static inline bool looks_forbidden(const Position *position, int spot) {
  int side = position->restricted;
  Threat threat = position->spots[spot].threat[side];
  return threat == MAKES_TWO_THREES ||
         (threat == MAKES_FOUR && threats_in(position->spots[spot].tally, side) != TALLY_FOUR);
}

// Settles whether a spot that looks forbidden is so. The restricted side must be to move.
bool forbidden_in_fact(Position *position, int spot);

// Returns whether an empty spot is forbidden to the side to move.
static inline bool is_forbidden(Position *position, int spot) {
  return position->side == position->restricted && looks_forbidden(position, spot) &&
         forbidden_in_fact(position, spot);
}

// Takes the spots that are forbidden to the side to move off a list, and returns its new length.
int forbidden_remove(Position *position, int *spots, int count);

// Returns whether the restricted side could run out of legal moves within its next two turns. That
// would be a draw, so no threat against it is then sure to win.
static inline bool may_run_out_of_moves(const Position *position) {
  enum { SPOILT_BY_TWO_TURNS = DIRECTIONS * 2 * 5 + 4 }; // one mark's view, and the cells played
  if (position->restricted == NO_SIDE) return false;
  const int *count = position->count[position->restricted];
  int doubtful = count[MAKES_TWO_THREES] + count[MAKES_FOUR];
  return position->empty_at_load - position->ply - doubtful <= SPOILT_BY_TWO_TURNS;
}

// Returns whether the side to move is restricted and has no legal move.
static inline bool is_out_of_moves(Position *position) {
  if (position->side != position->restricted || !may_run_out_of_moves(position)) return false;
  int spots[MAX_CELLS];
  return forbidden_remove(position, spots, position_list_set(&position->empty, spots)) == 0;
}

#endif
