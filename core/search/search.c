// Alpha-beta search in negamax form: a position is worth the best of its moves, and a move is worth
// minus what the position after it is worth to the opponent. Alpha is the score that the mover is
// already sure of, beta the most that the opponent will allow.
//
// Every shortcut here gives an estimate, never a win or a loss, and no move is skipped until one
// has been found that does not lose. So a won or lost score is a proof.
#include "search/search.h"

#include "search/ordering.h"
#include "search/threats.h"

#include <string.h>

// Depth is counted in fractions of a move, so that a likely move can cost less than an odd one.
enum { PLY = 32, MAX_DEPTH = 60 * PLY, MAX_PLY = 100, WIN_NOW = WON + 2 * MAX_PLY };

// Tuned by matches between settings.
enum {
  MOVE_COST = 36,            // the depth that a move uses up
  ANSWER_COST = 13,          // an answer to a fork, of which there are few
  FOUR_COST = 23,            // a four, with its forced block
  UNGUIDED_COST = 52,        // taken from a position that no earlier search found worth a best move
  DEPTH_STEP = 29,           // from one iteration to the next
  THREAT_OVERTIME = 94,      // how far past the depth a fork is still answered
  REDUCTION_PER_POLICY = 47, // in 64ths
  REDUCTION_PER_RANK = 69,   // in 64ths
  SKIP_BEYOND = 50,          // a move reduced by this much more than the depth is not tried
  SAFE_MARGIN = 126,         // margins are scores
  SAFE_MARGIN_PER_PLY = 88,
  SAFE_MARGIN_IF_THREATENED = 240,
  ASPIRATION_MARGIN = 56,
};

// The transposition table: what was learnt about a position, kept for when other moves lead to it.
enum { AT_LEAST = 1, AT_MOST = 2, EXACTLY = AT_LEAST | AT_MOST };
typedef struct {
  uint64_t hash;
  int16_t score, depth, spot, bound;
} Entry;
enum { MAX_ENTRIES = 1 << 19 };
static Entry table[MAX_ENTRIES];

typedef struct {
  Position *position;
  Budget *budget;
  const bool *skipped;
  uint64_t seed;
  unsigned table_mask;
  History history;
  Evaluation evaluations[MAX_PLY + 1];
} Search;

static int negamax(Search *search, int depth, int alpha, int beta);

// Late move reductions: the further a move is from the favourite, in policy and in rank, the
// less depth it gets.
static int reduction_for(int policy_gap, int rank) {
  static const uint8_t LOG_OF_RANK[] = {0, 22, 35, 44, 52, 57, 62, 67, 70, 74, 77, 80, 82, 84, 87};
  int rank_cost = rank < (int)sizeof LOG_OF_RANK ? LOG_OF_RANK[rank] : 73 + rank;
  return (policy_gap * REDUCTION_PER_POLICY + rank_cost * REDUCTION_PER_RANK) / 64;
}

// Principal variation search: the first move is expected to be best, so the others are only asked
// the cheap question, "better than alpha?". One that is gets its full depth, then a full search.
static int try_move(Search *search, int spot, int depth, int reduction, bool is_first, int alpha,
                    int beta) {
  position_play(search->position, spot);
  int score = 0;
  if (!is_first) {
    score = -negamax(search, depth - reduction, -alpha - 1, -alpha);
    if (score > alpha && score < WON && reduction > 0 && depth > 0)
      score = -negamax(search, depth, -alpha - 1, -alpha);
  }
  if (is_first || (score > alpha && score < beta)) score = -negamax(search, depth, -beta, -alpha);
  position_undo(search->position);
  return score;
}

// Tries *best_spot first, and leaves the best move in it.
static int search_moves(Search *search, int depth, int alpha, int beta, int *best_spot) {
  Position *position = search->position;
  bool is_root = position->ply == 0;
  int best = -WIN_NOW + position->ply + 1;
  int tried = 0;
  int playable = 0;
  Moves moves;
  for (int quiet = 0; quiet < 2 && best <= -WON; quiet++) {
    ordering_list(&moves, position, &search->evaluations[position->ply], &search->history, quiet);
    if (moves.count == 0 && !quiet && !faces_fork(position)) return 0; // nothing to play for
    int highest = ordering_top(&moves);
    for (int top = highest; moves.count > 0; top = ordering_top(&moves)) {
      int reduction = tried ? reduction_for(highest - top, playable) : 0;
      if (playable && !is_root && reduction > depth + SKIP_BEYOND) break;
      int spot = ordering_take(&moves, tried ? NO_SPOT : *best_spot, top);
      if (is_root && search->skipped && search->skipped[cell_of(position, spot)]) continue;

      bool is_four = position->spots[spot].threat[position->side] >= MAKES_FOUR;
      int cost = is_four ? FOUR_COST : faces_fork(position) ? ANSWER_COST : MOVE_COST;
      int score = try_move(search, spot, depth - cost, reduction, tried == 0, alpha, beta);
      if (budget_is_spent(search->budget)) return 0;
      tried++;
      playable += score > -WON;
      if (score > alpha || (score > best && best <= -WON)) *best_spot = spot;
      if (score > best) best = score;
      if (!is_root) ordering_learn(&search->history, position, spot, depth, score >= beta);
      if (score >= beta) return score;
      if (score > alpha) alpha = score;
    }
  }
  return best;
}

// Whether a table entry shows the position to be on the same side of `score` as its own score is.
static bool bounds(const Entry *entry, int score) {
  return entry->bound & (entry->score >= score ? AT_LEAST : AT_MOST);
}

// For a position in which the mover has a choice.
static int search_choice(Search *search, int depth, int alpha, int beta) {
  Position *position = search->position;
  bool on_main_line = beta - alpha > 1;
  Entry *entry = &table[position->hash & search->table_mask];
  bool known = entry->hash == position->hash;
  if (known && is_proven(entry->score)) return entry->score;
  if (known && !on_main_line && entry->depth >= depth && bounds(entry, beta)) return entry->score;

  Evaluation *evaluation = &search->evaluations[position->ply];
  network_update(evaluation, evaluation - 1, position);
  int score =
      evaluation->score + (int)((position->hash * search->seed) >> 61); // the seed breaks ties
  if (known && bounds(entry, score)) score = entry->score;

  // A guess made in the middle of an exchange is poor, so a fork is answered even past the depth.
  if (faces_fork(position) && depth <= 0 && depth > -THREAT_OVERTIME) depth = 1;
  if (depth < 0) depth = 0;

  // Futility pruning: far enough ahead, the depth that is left will not change things.
  int margin = SAFE_MARGIN + depth * SAFE_MARGIN_PER_PLY / PLY +
               (faces_fork(position) ? SAFE_MARGIN_IF_THREATENED : 0);
  if (depth == 0 ? score >= beta || known : !on_main_line && score - margin >= beta) return score;
  int spot = known ? entry->spot : NO_SPOT;
  int bound = EXACTLY;
  if (!known && can_make_four(position, position->side) &&
      threats_quick_fours(position, search->budget)) {
    score = WIN_NOW - position->ply - 6;
  } else if (depth > 0) {
    if (!spot && depth > 3 * PLY) depth -= UNGUIDED_COST;
    score = search_moves(search, depth, alpha, beta, &spot);
    bound = score >= beta ? AT_LEAST : score <= alpha ? AT_MOST : EXACTLY;
  }
  *entry = (Entry){position->hash, (int16_t)score, (int16_t)depth, (int16_t)spot, (int16_t)bound};
  return score;
}

// Once the budget is spent, the score means nothing.
static int negamax(Search *search, int depth, int alpha, int beta) {
  Position *position = search->position;
  int ply = position->ply;
  int fives_to_block = position->count[!position->side][MAKES_FIVE];
  if (!budget_spend(search->budget)) return 0;
  if (threats_plain_win(position)) return WIN_NOW - ply;
  if (fives_to_block > 1) return -WIN_NOW + ply + 1;
  if (ply >= MAX_PLY) return 0;
  if (fives_to_block == 0) return search_choice(search, depth, alpha, beta);

  // A forced block costs no depth.
  network_update(&search->evaluations[ply], &search->evaluations[ply - 1], position);
  return try_move(search, position_find(position, !position->side, MAKES_FIVE), depth, 0, true,
                  alpha, beta);
}

// An aspiration window: expecting about the last score cuts off more. If the score falls outside,
// that side of the window opens and the search is repeated.
static int search_root(Search *search, int depth, int expected, int *spot) {
  int block = position_find(search->position, 1, MAKES_FIVE);
  if (block) return try_move(search, *spot = block, depth, 0, true, -WON, WON);

  int alpha = depth > 4 * PLY ? expected - ASPIRATION_MARGIN : -WON;
  int beta = depth > 4 * PLY ? expected + ASPIRATION_MARGIN : WON;
  for (;;) {
    int score = search_moves(search, depth, alpha, beta, spot);
    if (budget_is_spent(search->budget) || is_proven(score) || (score > alpha && score < beta))
      return score;
    if (score <= alpha)
      alpha = -WON;
    else
      beta = WON;
  }
}

Choice search_best(const Game *game, unsigned seed, const bool *skipped, Budget *budget) {
  Position *position = position_load(game);
  if (!skipped) {
    Budget part = budget_part(budget, budget->limit / 4);
    int win = threats_win_by_fours(position, &part);
    budget->spent += part.spent;
    if (win) return (Choice){cell_of(position, win), WIN_NOW};
  }
  int spots[MAX_CELLS];
  if (position_list_empty(position, false, spots) == 0) return (Choice){NO_CELL, 0};

  // The table starts empty, so the answer depends on the question alone. A small budget needs only
  // a small part of it.
  static Search search;
  search = (Search){position, budget, skipped, scramble(seed) | 1, .table_mask = 1023};
  while (search.table_mask < MAX_ENTRIES - 1 && (int)search.table_mask < budget->limit)
    search.table_mask = search.table_mask * 2 + 1;
  memset(table, 0, (search.table_mask + 1) * sizeof *table);
  network_evaluate(search.evaluations, position);

  // Iterative deepening: each search orders the moves for the next, and there is always an answer.
  int spot = NO_SPOT;
  int score = 0;
  for (int depth = PLY; depth < MAX_DEPTH && !is_proven(score); depth += DEPTH_STEP) {
    int deeper = search_root(&search, depth, score, &spot);
    if (budget_is_spent(budget)) break;
    score = deeper;
  }
  return (Choice){spot ? cell_of(position, spot) : NO_CELL, score};
}
