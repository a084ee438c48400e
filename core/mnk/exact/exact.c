// The attacker, when to move, wins if any move wins. The defender, when to move, loses only if
// every move loses. A move is left out only when another is provably as good.
//
// Under exactly five, a mark can spoil its owner's line. The static answers still hold, but no cell
// dominates another, and a waiting move may be the best.
#include "mnk/exact/exact.h"

#include "mnk/exact/pairing.h"

#include <string.h>

enum { ATTACKER, DEFENDER };

// A position in the search. Its arrays of two are indexed by role: ATTACKER or DEFENDER.
typedef struct {
  int mover;
  int marks; // The attacker may still use this many.
  Cells empty;
  const Cells *lines[2]; // Each role can still complete these.
  int line_count[2];
  unsigned symmetries; // A bit is set for each of the root's symmetries that still holds.
  // The rest are used only under exactly five.
  Cells taken[2]; // Each role has taken these since the root.
  Cells flanks;   // These are the flanks of all the lines.
  int empty_count;
} Node;

// A summary of the lines that one role can still complete.
typedef struct {
  Cells area;    // All their cells, with those that were taken since the root.
  Cells wins;    // The cells that complete a line.
  Cells forks;   // The cells that leave two different cells to win with.
  int potential; // A line that lacks n marks adds CERTAIN / 2^n to this.
} LineSummary;
enum { CERTAIN = 1 << MAX_RUN };

// What stays the same throughout one call of exact_can_win.
typedef struct {
  const LiveLines *start;
  ProofTable *table;
  Budget *budget;
  int attacker;  // This is 0 if the attacker is to move at the root, and otherwise 1.
  int *decisive; // The last move that settled a position. In the end it is the root's.
} ExactSearch;

// Adds the wins and forks of the lines that lack one or two cells.
static void add_threats(LineSummary *found, const Cells *lacking, int count) {
  for (int i = 0; i < count; i++) {
    if (bit_count(lacking[i]) == 1) {
      found->wins |= lacking[i];
      continue;
    }
    for (int other = 0; other < i; other++)
      if (bit_count(lacking[other] ^ lacking[i]) == 2) found->forks |= lacking[other] & lacking[i];
  }
}

static LineSummary summarise(const Node *node, int role) {
  LineSummary found = {0};
  Cells near[MAX_LIVE_LINES];
  int near_count = 0;
  for (int i = 0; i < node->line_count[role]; i++) {
    Cells lacking = node->lines[role][i] & node->empty;
    int count = bit_count(lacking);
    found.area |= node->lines[role][i];
    found.potential += CERTAIN >> count;
    near[near_count] = lacking; // listing them first spares a branch
    near_count += count <= 2;
  }
  add_threats(&found, near, near_count);
  return found;
}

// Returns the cells that the mover may play: the block if there is a threat, and otherwise any.
static Cells playable_against(const Node *node, Cells threats) {
  return threats ? threats : node->empty;
}

// Settles a position without trying a move, or returns UNKNOWN if it cannot.
static Answer static_answer(const Node *node, const LineSummary *summaries) {
  bool attacking = node->mover == ATTACKER;
  const LineSummary *own = &summaries[node->mover];
  const LineSummary *other = &summaries[!node->mover];
  if (node->marks == 0) return NO;
  if (own->wins) return attacking ? YES : NO;
  if (bit_count(other->wins) > 1) return attacking ? NO : YES;
  if (own->forks & playable_against(node, other->wins))
    return attacking && node->marks > 1 ? YES : NO;
  // The Erdos-Selfridge theorem: by always taking the cell with the most potential, the defender
  // keeps the total from growing. A move by the attacker can at most double it, and a completed
  // line is worth CERTAIN.
  int most_potential = attacking ? 2 * own->potential : other->potential;
  if (most_potential < CERTAIN) return NO;
  return UNKNOWN;
}

// Rates each cell by the potential of the lines through it, and returns the cells worth trying. A
// cell is dominated, and left out, when another lies in every line that it lies in.
static Cells rate_moves(const Node *node, Cells live, int *ratings) {
  Cells shared[MAX_LIVE_CELLS];
  memset(shared, 0xFF, sizeof shared);
  for (int role = 0; role < 2; role++) {
    for (int i = 0; i < node->line_count[role]; i++) {
      Cells lacking = node->lines[role][i] & node->empty;
      int rating = (role == ATTACKER ? 3 : 2) * CERTAIN >> bit_count(lacking);
      for (Cells rest = lacking; rest; rest &= rest - 1) {
        ratings[lowest_bit(rest)] += rating;
        shared[lowest_bit(rest)] &= lacking;
      }
    }
  }
  Cells moves = live;
  for (; live; live &= live - 1) {
    int cell = lowest_bit(live);
    if (shared[cell] & moves & ~bit(cell)) moves &= ~bit(cell);
  }
  return moves;
}

static int best_rated(Cells moves, const int *ratings) {
  int best = lowest_bit(moves);
  for (; moves; moves &= moves - 1)
    if (ratings[lowest_bit(moves)] > ratings[best]) best = lowest_bit(moves);
  return best;
}

static Answer prove(const ExactSearch *search, const Node *node);

// Gives a node the root's lines that are neither blocked nor spoilt, and proves it.
static Answer prove_under_exactly_five(const ExactSearch *search, Node without_lines) {
  Node *node = &without_lines;
  Cells lines[2][MAX_LIVE_LINES];
  node->flanks = 0;
  for (int role = 0; role < 2; role++) {
    int side = role ^ search->attacker;
    node->lines[role] = lines[role];
    node->line_count[role] = 0;
    for (int i = 0; i < search->start->line_count[side]; i++) {
      Cells line = search->start->lines[side][i];
      Cells flanks = search->start->flanks[side][i];
      if (line & node->taken[!role] || flanks & node->taken[role]) continue;
      if (role == ATTACKER && bit_count(line & node->empty) > node->marks) continue;
      lines[role][node->line_count[role]++] = line;
      node->flanks |= flanks;
    }
  }
  return prove(search, node);
}

// Drops the lines that lack more marks than the attacker has left. Returns how many are kept.
static int keep_in_reach(const Node *node, Cells *lines, int count) {
  int kept = 0;
  for (int i = 0; i < count; i++)
    if (bit_count(lines[i] & node->empty) <= node->marks) lines[kept++] = lines[i];
  return kept;
}

static Answer prove_after(const ExactSearch *search, const Node *node, int cell,
                          unsigned symmetries) {
  int other = !node->mover;
  Cells unblocked[MAX_LIVE_LINES];
  Node next = *node;
  next.mover = other;
  next.empty &= ~bit(cell);
  next.symmetries = symmetries;
  if (node->mover == ATTACKER && node->marks != ANY_LENGTH) next.marks--;
  if (search->start->is_exact) {
    next.taken[node->mover] |= bit(cell) & ~bit(IDLE);
    next.empty_count--;
    return prove_under_exactly_five(search, next);
  }
  next.lines[other] = unblocked;
  int count = 0;
  for (int i = 0; i < node->line_count[other]; i++) {
    unblocked[count] = node->lines[other][i];
    count += !(unblocked[count] & bit(cell));
  }
  if (other == ATTACKER && node->marks < MAX_RUN) count = keep_in_reach(node, unblocked, count);
  next.line_count[other] = count;
  return prove(search, &next);
}

static Answer prove_by_moves(const ExactSearch *search, const Node *node, Cells live,
                             Cells forced) {
  Answer failure = node->mover == ATTACKER ? NO : YES;
  int ratings[MAX_LIVE_CELLS] = {0};
  Cells moves = forced ? forced : rate_moves(node, live, ratings);
  if (search->start->is_exact && !forced) {
    moves = live | (node->flanks & node->empty);
    if (bit_count(moves) < node->empty_count) moves |= bit(IDLE);
  }
  while (moves) {
    int cell = best_rated(moves, ratings);
    moves &= ~bit(cell);
    unsigned still_holding = 0;
    for (int i = 0; node->symmetries >> i; i++) {
      if (!(node->symmetries >> i & 1)) continue;
      moves &= ~bit(search->start->image[i][cell]); // a mirror image of this move is the same move
      if (search->start->image[i][cell] == cell) still_holding |= 1U << i;
    }
    Answer answer = prove_after(search, node, cell, still_holding);
    if (answer == failure) continue;
    *search->decisive = cell;
    return answer;
  }
  return failure;
}

static Proof *slot_for(ProofTable *table, const Proof *key) {
  uint64_t hash = scramble(key->areas[0] ^ scramble(key->areas[1] ^ scramble(key->empty)));
  return &table->entries[hash % PROOFS];
}

static bool is_same_key(const Proof *a, const Proof *b) {
  return a->generation == b->generation && a->areas[0] == b->areas[0] &&
         a->areas[1] == b->areas[1] && a->empty == b->empty && a->mover == b->mover &&
         a->marks == b->marks;
}

static Answer prove(const ExactSearch *search, const Node *node) {
  if (!budget_spend(search->budget)) return UNKNOWN;
  LineSummary summaries[2] = {summarise(node, ATTACKER), summarise(node, DEFENDER)};
  Answer answer = static_answer(node, summaries);
  if (answer != UNKNOWN) return answer;

  Cells live = node->empty & (summaries[ATTACKER].area | summaries[DEFENDER].area);
  Cells forced = summaries[!node->mover].wins;
  Proof proof = {
      .areas = {summaries[ATTACKER].area, summaries[DEFENDER].area},
      .empty = live,
      .generation = search->table->generation,
      .mover = (uint8_t)node->mover,
      .marks = (uint8_t)node->marks,
  };
  if (search->start->is_exact) { // the areas do not tell which lines are spoilt
    memcpy(proof.areas, node->taken, sizeof proof.areas);
    proof.empty = (Cells)node->empty_count;
  }
  Proof *slot = slot_for(search->table, &proof);
  if (is_same_key(slot, &proof)) return (Answer)slot->answer;

  bool paired = node->mover == ATTACKER && !forced &&
                pairing_defends(node->lines[ATTACKER], node->line_count[ATTACKER], live);
  answer = paired ? NO : prove_by_moves(search, node, live, forced);
  proof.answer = (uint8_t)answer;
  if (answer != UNKNOWN) *slot = proof;
  return answer;
}

Answer exact_can_win(ProofTable *table, const LiveLines *start, Mark attacker, int marks,
                     Budget *budget, int *cell) {
  table->generation++;
  if (table->generation == 0) memset(table, 0, sizeof *table); // the counter has wrapped around
  int side = attacker != start->mover;
  Node root = {
      .mover = side ? DEFENDER : ATTACKER,
      .marks = marks,
      .empty = start->cells,
      .lines = {start->lines[side], start->lines[!side]},
      .line_count = {start->line_count[side], start->line_count[!side]},
      .symmetries = (1U << start->symmetry_count) - 1,
      .flanks = start->cells,
      .empty_count = start->empty_count,
  };
  int decisive = -1;
  Answer answer = prove(&(ExactSearch){start, table, budget, side, &decisive}, &root);
  if (answer != YES || root.mover != ATTACKER) return answer;
  if (decisive < 0) { // the answer was static, so no move was tried
    LineSummary own = summarise(&root, ATTACKER);
    Cells forks = own.forks & playable_against(&root, summarise(&root, DEFENDER).wins);
    decisive = lowest_bit(own.wins ? own.wins : forks);
  }
  *cell = start->cell_of[decisive];
  return YES;
}
