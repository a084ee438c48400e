// This is a threat search with null moves and relevance zones. Trying every reply on a big board
// would take too long, so the defender first passes. If the attacker does not win even then, no
// reply need be tried, since a mark never harms its owner. If the attacker does win, that proof
// comes with a relevance zone, the cells on which one more mark of the defender's could have
// mattered. Only the replies inside it are tried.
//
//   . . . . . . .
//   . z z X X X z z      X threatens an open four. The zone of one way to make it is a few of the
//   . . . . . . .        z, and any cell on which O would make a four.
//
// Below several passes, a zone must allow for as many extra marks at once. `passes` counts them.
//
// Under exactly five a mark can harm its owner. Every win that is found still holds, but one that
// rests on the defender's having to move is missed.
//
// In Renju an extra mark can also change what is forbidden, from far away. So below a pass X
// attacks with no move that even looks forbidden, and a proof that denies X a reply has every cell
// in its zone.
#include "mnk/search/mate.h"

#include "mnk/search/linear.h"
#include "mnk/search/ordering.h"
#include "mnk/search/threats.h"

#include <assert.h>
#include <string.h>

enum { LONGEST_MATE = UINT8_MAX };

// The state of one mate search.
typedef struct {
  Position *position;
  MateTable *table;
  Budget *budget;
  int killers[LONGEST_MATE + 1]; // Killer moves: the last reply that held, by the moves left.
} MateSearch;

// Returns the weakest kind of pattern that lacks at most so many marks. For more than three it
// returns ONE, since the kinds do not tell those apart.
static Kind kind_lacking(int marks) {
  static const Kind KIND_BY_LACK[] = {FIVE, FOUR, THREE, TWO};
  return marks <= 3 ? KIND_BY_LACK[marks] : ONE;
}

static bool makes(const Position *position, int spot, int side, Kind least) {
  for (int direction = 0; direction < DIRECTIONS; direction++)
    if (kind_at(position, spot, direction, side) >= least) return true;
  return false;
}

// Lists the spots where the side to move makes at least `own`, or the other at least `other`.
static int list_making(const Position *position, Kind own, Kind other, int *spots) {
  int listed = own > ONE && other > ONE ? position_list_empty(position, LIVE_STRENGTH, false, spots)
                                        : position_list_set(&position->empty, spots);
  int count = 0;
  for (int i = 0; i < listed; i++) {
    int spot = spots[i];
    if (makes(position, spot, position->side, own) ||
        (other < KINDS && makes(position, spot, !position->side, other)))
      spots[count++] = spot;
  }
  return count;
}

// Returns the least threat that can win in two moves. In Renju a plain four can, if its block is
// forbidden, and an open four may be filed as a plain one.
static Threat least_win_in_two(const Position *position) {
  return position->restricted == NO_SIDE ? MAKES_FORK : MAKES_FOUR;
}

static bool may_attack_with(Position *position, int spot, int passes) {
  if (position->side != position->restricted) return true;
  return passes > 0 ? !looks_forbidden(position, spot) : !is_forbidden(position, spot);
}

// Lists the attacker's moves. A move can matter only in a line that the attacker has time to
// complete, or in one of the defender's that could become a four before the attack ends.
static int list_attacks(const Position *position, int moves, Means means, int *spots) {
  int side = position->side;
  Threat least = moves == 2 ? least_win_in_two(position) : MAKES_FOUR;
  bool needs_four = moves == 2 || means == BY_FOURS;
  if (position->count[!side][MAKES_FIVE]) {
    int block = position_find(position, !side, MAKES_FIVE);
    if (needs_four && position->spots[block].threat[side] < least) return 0;
    spots[0] = block;
    return 1;
  }
  if (needs_four) return position_list(position, side, least, MAKES_FORK, spots);
  // A closed three leads to a fork only where it crosses a four.
  if (moves == 3 && !can_make_four(position, side))
    return position_list(position, side, MAKES_THREE, MAKES_FORK, spots);
  if (means == BY_THREATS) return list_making(position, THREE, KINDS, spots);
  return list_making(position, kind_lacking(moves - 1), kind_lacking(moves - 2), spots);
}

static void rate(Moves *moves, const Position *position) {
  for (int i = 0; i < moves->count; i++)
    moves->policy[i] = linear_policy(position, moves->spots[i]);
}

// Adds to the zone the spots on which `passes` extra marks could give the defender a four. Such a
// four would interrupt the attack.
static void add_counterplay(SpotSet *zone, Position *position, int passes) {
  int spots[MAX_CELLS];
  position_pass(position);
  int count = passes == 1 ? position_list(position, position->side, MAKES_FOUR, MAKES_FIVE, spots)
                          : list_making(position, kind_lacking(passes), KINDS, spots);
  position_pass(position);
  for (int i = 0; i < count; i++)
    spot_set_add(zone, spots[i]);
}

// Returns the position's entry, which is blank if the table knows nothing of it.
static MateEntry *entry_for(const MateSearch *mate) {
  uint64_t hash = mate->position->hash;
  MateEntry *entry = &mate->table->entries[hash % MATE_ENTRIES];
  if (entry->hash != hash || entry->generation != mate->table->generation)
    *entry = (MateEntry){.hash = hash, .generation = mate->table->generation};
  return entry;
}

static bool defend(MateSearch *mate, int moves, Means means, int passes, SpotSet *zone);

// This function, attack and defend each put the relevance zone in *zone when the attacker wins.
// When the attacker does not, *zone means nothing.
static int attack_by_moves(MateSearch *mate, int moves, Means means, int passes, int preferred,
                           SpotSet *zone) {
  Position *position = mate->position;
  Moves attacks;
  attacks.count = list_attacks(position, moves, means, attacks.spots);
  rate(&attacks, position);
  while (attacks.count > 0 && !budget_is_spent(mate->budget)) {
    int spot = ordering_take(&attacks, preferred, ordering_top(&attacks));
    if (!may_attack_with(position, spot, passes)) continue;
    *zone = (SpotSet){{0}};
    position_play(position, spot);
    bool wins = defend(mate, moves - 1, means, passes, zone);
    position_undo(position);
    if (!wins) continue;
    spot_set_add(zone, spot);
    if (passes > 0) add_counterplay(zone, position, passes);
    return spot;
  }
  return NO_SPOT;
}

static int attack(MateSearch *mate, int moves, Means means, int passes, SpotSet *zone) {
  Position *position = mate->position;
  int side = position->side;
  assert(moves > 0 && moves <= LONGEST_MATE);
  int five = position_find(position, side, MAKES_FIVE);
  if (five) {
    spot_set_add(zone, five);
    return five;
  }
  int must_block = position->count[!side][MAKES_FIVE];
  if (moves == 1 || must_block > 1) return NO_SPOT;
  bool has_fork = position->count[side][MAKES_FORK] > 0;
  if (moves == 2 && !has_fork && least_win_in_two(position) == MAKES_FORK) return NO_SPOT;
  if (passes == 0 && !must_block && has_fork && !may_run_out_of_moves(position))
    return position_find(position, side, MAKES_FORK);

  MateEntry *entry = entry_for(mate);
  if (moves <= entry->safe_for[means] || moves <= entry->safe_for[BY_ANY_MOVE]) return NO_SPOT;
  if (!entry->wins_in || entry->wins_in > moves || entry->passes < passes) {
    SpotSet found;
    int spot = attack_by_moves(mate, moves, means, passes, entry->spot, &found);
    entry = entry_for(mate); // another position may have replaced it meanwhile
    if (!spot && !budget_is_spent(mate->budget)) entry->safe_for[means] = (uint8_t)moves;
    if (!spot) return NO_SPOT;
    entry->wins_in = (uint8_t)moves;
    entry->passes = (uint8_t)passes;
    entry->spot = (uint16_t)spot;
    entry->zone = found;
  }
  spot_set_merge(zone, &entry->zone);
  return entry->spot;
}

static bool loses_after(MateSearch *mate, int reply, int moves, Means means, int passes,
                        SpotSet *zone) {
  if (!budget_spend(mate->budget)) return false;
  if (is_forbidden(mate->position, reply)) {
    spot_set_merge(zone, &mate->position->empty);
    return true;
  }
  position_play(mate->position, reply);
  bool loses = attack(mate, moves, means, passes, zone);
  position_undo(mate->position);
  return loses;
}

// The null move: returns whether the attacker would win if the defender passed. Short wins are
// tried first, since they have the smallest zones.
static bool is_threatened(MateSearch *mate, int moves, Means means, int passes, SpotSet *zone) {
  Means after_pass = means == BY_ANY_MOVE ? BY_ANY_MOVE : BY_FOURS;
  bool wins = false;
  position_pass(mate->position);
  for (int length = 2; length <= moves && !wins; length++)
    wins = attack(mate, length, length < moves ? BY_FOURS : after_pass, passes + 1, zone);
  position_pass(mate->position);
  return wins;
}

// Ruling out a win after a pass is expensive, since the attacker has a move to spare. So the
// likeliest real reply is tried first. A four is best, since it forces the attacker to spend a move
// on the block.
static bool likeliest_reply_holds(MateSearch *mate, int moves) {
  Position *position = mate->position;
  int side = position->side;
  Moves replies;
  replies.count = position_list(position, side, MAKES_FOUR, MAKES_FORK, replies.spots);
  if (replies.count == 0)
    replies.count = position_list(position, side, MAKES_THREE, MAKES_TWO_THREES, replies.spots);
  if (replies.count == 0)
    replies.count = position_list_empty(position, LIVE_STRENGTH, false, replies.spots);
  if (replies.count == 0) return false;
  rate(&replies, position);
  int reply = ordering_take(&replies, NO_SPOT, ordering_top(&replies));
  return !loses_after(mate, reply, moves, BY_ANY_MOVE, 0, &(SpotSet){{0}});
}

// With the defender to move, returns whether the attacker wins.
static bool defend(MateSearch *mate, int moves, Means means, int passes, SpotSet *zone) {
  Position *position = mate->position;
  int side = position->side;
  if (!budget_spend(mate->budget) || position->count[side][MAKES_FIVE]) return false;
  if (is_out_of_moves(position)) return false;

  Moves replies;
  replies.count = position_list(position, !side, MAKES_FIVE, MAKES_FIVE, replies.spots);
  for (int i = 0; i < replies.count; i++)
    spot_set_add(zone, replies.spots[i]);
  if (replies.count > 1) return true;
  if (replies.count == 1) return loses_after(mate, replies.spots[0], moves, means, passes, zone);

  // A defender who can win by fours leaves the attacker no free move.
  if (means == BY_FOURS || threats_quick_vcf(position, mate->budget)) return false;
  if (may_run_out_of_moves(position)) return false;
  if (means == BY_ANY_MOVE && moves >= 3 && likeliest_reply_holds(mate, moves)) return false;
  SpotSet threat = {{0}};
  if (!is_threatened(mate, moves, means, passes, &threat)) return false;
  spot_set_merge(zone, &threat);
  replies.count = position_list_set(&threat, replies.spots);
  rate(&replies, position);
  while (replies.count > 0) {
    int reply = ordering_take(&replies, mate->killers[moves], ordering_top(&replies));
    if (loses_after(mate, reply, moves, means, passes, zone)) continue;
    mate->killers[moves] = reply;
    return false;
  }
  return true;
}

void mate_forget(MateTable *table) {
  table->generation++;
  if (table->generation == 0) memset(table, 0, sizeof *table); // the counter has wrapped around
}

int mate_attack(Position *position, MateTable *table, int moves, Means means, Budget *budget) {
  return attack(&(MateSearch){position, table, budget}, moves, means, 0, &(SpotSet){{0}});
}

bool mate_is_unstoppable(Position *position, MateTable *table, int moves, Means means,
                         Budget *budget) {
  return defend(&(MateSearch){position, table, budget}, moves, means, 0, &(SpotSet){{0}});
}
