// Alpha-beta search in negamax form: a position is worth the best of its moves, and a move is worth
// minus what the position after it is worth to the opponent. Alpha is the score that the mover is
// already sure of, beta the most that the opponent will allow.
//
// Pruning here only ever returns an estimate, and no move is skipped until one has been found that
// does not lose. So a won or lost score is a proof.
#include "mnk/search/search.h"

#include "mnk/search/linear.h"
#include "mnk/search/reductions.h"

#include <assert.h>

// A win scores WIN_NOW minus its plies from the root, so that the search prefers a quicker one.
enum { WIN_NOW = WON + 2 * MAX_PLY };

// These were tuned together by self-play. Depths are in the fractional units of reductions.h.
enum {
  IIR_REDUCTION = 52,            // An internal iterative reduction takes away this much depth.
  DEPTH_STEP = 70,               // Each iteration goes this much deeper than the last.
  FORK_EXTENSION = 116,          // A fork is answered up to this far past the horizon.
  FOUR_THREE_EXTENSION = 38,     // So is a four with a three, up to this far.
  LATE_MOVE_PRUNING_MARGIN = 34, // A move reduced this far past the horizon is pruned.
  ASPIRATION_MARGIN = 56,        // The first window reaches this far from the last score.
  RERANK_DEPTH = 44,             // From this depth, the likeliest moves are reranked.
  RERANK_MARGIN = 87,            // Those are the ones this close in policy to the best.
};

// These are the depths at which wider move generation, internal iterative reductions and aspiration
// windows begin.
enum { WIDE_DEPTH = 2 * PLY, IIR_DEPTH = 3 * PLY, ASPIRATION_DEPTH = 4 * PLY };
// The probes for a loss begin at this depth, go deeper by this step, and end at a better score than
// minus this.
enum { PROBE_DEPTH = 60, PROBE_STEP = 100, PROBE_SCORE = 600 };
// A win by VCF is scored as this many plies slower than a static win in the same position.
enum { QUICK_VCF_PLIES = 6 };

// The state of one call of search_best.
typedef struct {
  Position *position;
  const Network *network; // With NULL, the linear evaluation is used.
  TranspositionTable *table;
  Budget *budget;
  const bool *skipped;
  const int *bonuses;
  uint64_t seed;
  uint64_t key_offset; // See key_of.
  int plies;           // The length of the proof behind the last proven score that was returned.
  int last_ply;        // At this ply the board is full, or the arrays below are.
  Progress *progress;
  Evaluation *evaluations;
  // The rest are indexed by ply.
  LinearSums linear_sums[MAX_PLY + 1];
  int static_evals[MAX_PLY + 1];
  int cutoffs[MAX_PLY + 3]; // Beta cutoffs are counted afresh under each node two plies up.
} Search;

// Searches a position below the root, with -WON <= alpha < beta <= WON, and leaves it as it was
// found. It returns a fail-soft score for the mover, from -WIN_NOW to WIN_NOW:
//   alpha or less   the position is worth at most that
//   beta or more    it is worth at least that
//   in between      it is worth just that, as far as this depth can see
// A won or lost score is a proof whatever the window. Once the budget is spent, it means nothing.
static int negamax(Search *search, int depth, int alpha, int beta);

// Returns the transposition table's key for a hash. The hash depends on which position was loaded.
// The key stands for all the marks, the board and the rule, so entries stay valid in later
// searches.
static uint64_t key_of(const Search *search, uint64_t hash) {
  return hash ^ search->key_offset;
}

static uint64_t key_offset(const Position *position, const Game *game) {
  // The count of moves tells apart the same marks with another mover.
  int rule = game->is_exact + 2 * (position->restricted - NO_SIDE);
  const int facts[] = {game->rows, game->columns, game->run, rule, game->move_count % 2};
  uint64_t offset = 0;
  for (size_t i = 0; i < sizeof facts / sizeof *facts; i++)
    offset = scramble(offset + facts[i]);
  offset ^= position->hash;
  for (int i = 0; i < game->move_count; i++) {
    int cell = game->moves[i];
    int side = game->board[cell / game->columns][cell % game->columns] != game_turn(game);
    offset ^= zobrist_key(spot_of(position, cell), side);
  }
  return offset;
}

// Principal variation search: the first move is expected to be best, so the others get a reduced
// search with a null window, which only asks "is it better than alpha?". A move that is better is
// searched again at full depth, and then with the full window.
static int try_move(Search *search, int spot, int depth, int reduction, bool is_first, int alpha,
                    int beta) {
  uint64_t hash = search->position->hash ^ zobrist_key(spot, search->position->side);
  transposition_prefetch(search->table, key_of(search, hash));
  position_play(search->position, spot);
  int score = 0;
  if (!is_first) {
    score = -negamax(search, depth - reduction, -alpha - 1, -alpha);
    if (score > alpha && score < WON && reduction > 0 && depth > 0)
      score = -negamax(search, depth, -alpha - 1, -alpha);
  }
  if (is_first || (score > alpha && score < beta)) score = -negamax(search, depth, -beta, -alpha);
  position_undo(search->position);
  search->plies++;
  assert(-WIN_NOW <= score && score <= WIN_NOW);
  return score;
}

// Adds a bonus to an estimate. A proven score stays as it is, so that a bonus can neither make nor
// hide a win or a loss.
static int with_bonus(int score, int bonus) {
  return is_proven(score) ? score : score + bonus;
}

static int bonus_for(const Search *search, int spot) {
  bool has_one = search->bonuses && search->position->ply == 0 && spot;
  return has_one ? search->bonuses[cell_of(search->position, spot)] : 0;
}

// Near the horizon only the likeliest moves are tried anyway, so fewer are generated and rated.
static int least_strength_for(const Search *search, int depth) {
  if (search->position->ply == 0 || !search->network) return LIVE_STRENGTH;
  return depth < WIDE_DEPTH ? HIGH_STRENGTH : MEDIUM_STRENGTH;
}

// Returns a move's score if a shallow search proves that it loses, and otherwise 0. After a line of
// moves that all lose, the next one probably does too, and a deep search with nothing in the table
// to guide it is a slow way to show that.
static int probe_for_loss(Search *search, int spot, int depth) {
  for (int shallow = PROBE_DEPTH; shallow + PROBE_STEP < depth; shallow += PROBE_STEP) {
    int score = try_move(search, spot, shallow, 0, true, -WON, WON);
    if (score <= -WON) return score;
    if (score > -PROBE_SCORE) break;
  }
  return 0;
}

// Moves are generated in stages, since an early one often makes the others needless.
typedef enum { TABLE_MOVE, STRONG_MOVES, WEAK_MOVES } Stage;

// Lists a stage's moves, and returns the highest policy among them. The later stages leave out the
// table's move, but its policy still counts.
static int list_stage(Search *search, Stage stage, int depth, int table_spot, Moves *moves) {
  Position *position = search->position;
  if (stage == TABLE_MOVE) {
    moves->count = 1;
    moves->spots[0] = table_spot;
    return moves->policy[0] = 0;
  }
  ordering_list(moves, search->network, position, &search->evaluations[position->ply],
                &search->progress->history, least_strength_for(search, depth), stage == WEAK_MOVES);
  if (search->network && depth >= RERANK_DEPTH && moves->count > 1)
    ordering_rerank(moves, position, RERANK_MARGIN);
  int highest = ordering_top(moves);
  if (table_spot) ordering_remove(moves, table_spot);
  return highest;
}

// Searches a node's moves, starting with *best_spot, and leaves the best move there. The weak moves
// are tried only if all the others lose.
static int search_moves(Search *search, int depth, int alpha, int beta, NodeInfo node,
                        int *best_spot) {
  Position *position = search->position;
  bool is_root = position->ply == 0;
  int table_spot = *best_spot;
  int best = -WIN_NOW + position->ply + 1;
  int tried = 0;
  int playable = 0; // how many of those are not proven to lose
  int longest = 4;  // a move that ignores a fork is not tried, and loses in two
  int *cutoffs = &search->cutoffs[position->ply];
  cutoffs[2] = 0;
  Moves moves;
  for (Stage stage = table_spot ? TABLE_MOVE : STRONG_MOVES;
       stage <= (playable ? STRONG_MOVES : WEAK_MOVES); stage++) {
    int highest = list_stage(search, stage, depth, table_spot, &moves);
    bool has_no_live_move = highest == INT_MIN && stage == STRONG_MOVES &&
                            least_strength_for(search, depth) == LIVE_STRENGTH;
    if (has_no_live_move && !faces_fork(position)) return 0; // nothing to play for
    while (moves.count > 0) {
      int top = ordering_top(&moves);
      int reduction = tried ? late_move_reduction(node, highest - top, playable, cutoffs[1]) : 0;
      if (is_root) reduction -= reduction / 3;
      // Late move pruning: the remaining moves would be reduced far past the horizon.
      if (playable && !is_root && reduction > depth + LATE_MOVE_PRUNING_MARGIN) break;
      int spot = ordering_take(&moves, NO_SPOT, top);
      if (is_root && search->skipped && search->skipped[cell_of(position, spot)]) continue;

      int depth_left = depth - depth_cost(position, spot);
      int bonus = bonus_for(search, spot);
      int score = tried && !playable ? probe_for_loss(search, spot, depth_left) : 0;
      if (!score)
        score = try_move(search, spot, depth_left, reduction, tried == 0, with_bonus(alpha, -bonus),
                         with_bonus(beta, -bonus));
      score = with_bonus(score, bonus);
      if (budget_is_spent(search->budget)) return 0;
      tried++;
      playable += score > -WON;
      if (search->plies > longest) longest = search->plies;
      if (score > alpha || (score > best && best <= -WON)) *best_spot = spot;
      if (score > best) best = score;
      if (!is_root)
        ordering_update_history(&search->progress->history, position, spot, depth, score >= beta);
      cutoffs[0] += score >= beta;
      if (score >= beta) return score;
      if (score > alpha) alpha = score;
    }
  }
  search->plies = longest;
  return best;
}

// Brings the evaluation's sums up to date after a move.
static void accumulate(Search *search) {
  const Position *position = search->position;
  Evaluation *evaluation = &search->evaluations[position->ply];
  LinearSums *sums = &search->linear_sums[position->ply];
  if (search->network)
    network_update(search->network, position, evaluation - 1, evaluation);
  else
    *sums = linear_update(position, sums[-1]);
}

static int evaluate_last_move(Search *search) {
  const Position *position = search->position;
  accumulate(search);
  return search->network
             ? network_score(search->network, position, &search->evaluations[position->ply])
             : linear_score(position, search->linear_sums[position->ply]);
}

// Returns whether the mover faces a threat that must be answered although the depth is used up. A
// four with a three counts only if the position would otherwise fail high.
static bool needs_threat_extension(const Position *position, int depth, bool fails_high) {
  if (faces_fork(position)) return depth > -FORK_EXTENSION;
  return fails_high && depth > -FOUR_THREE_EXTENSION &&
         position->count[!position->side][MAKES_FOUR_AND_THREE];
}

static int bound_of(int score, int alpha, int beta) {
  if (score >= beta) return LOWER_BOUND;
  return score <= alpha ? UPPER_BOUND : EXACT_BOUND;
}

static int proven(Search *search, int score, int plies) {
  search->plies = plies;
  return score;
}

// Searches a position in which nothing is decided yet, and the mover has no forced block.
static int search_node(Search *search, int depth, int alpha, int beta) {
  Position *position = search->position;
  int ply = position->ply;
  bool is_pv = beta - alpha > 1;

  // 1. Transposition table lookup. A proof always ends the search. A bound ends it only outside the
  // principal variation.
  uint64_t key = key_of(search, position->hash);
  const Transposition *entry = transposition_find(search->table, key);
  if (entry && is_proven(entry->score)) return proven(search, entry->score, entry->depth);
  if (entry && !is_pv && entry->depth >= depth && transposition_settles(entry, beta))
    return entry->score;

  // 2. Static evaluation, adjusted by the correction history. The table's score replaces it where
  // the bound shows that to be closer to the truth.
  Corrections *corrections = &search->progress->corrections;
  int tie_break = (int)((position->hash * search->seed) >> 61);
  int evaluation = evaluate_last_move(search) + tie_break;
  int static_eval = search->static_evals[ply] = evaluation + corrections_sum(corrections, position);
  int score = entry && transposition_settles(entry, static_eval) ? entry->score : static_eval;
  bool is_improving = ply > 2 && static_eval > search->static_evals[ply - 2];
  NodeInfo node = {alpha - score, is_pv, is_improving, faces_fork(position)};

  // 3. Threat extension, which does the job of a quiescence search. An evaluation in the middle of
  // a forcing sequence is poor, so a threat is answered even past the horizon.
  if (depth <= 0 && needs_threat_extension(position, depth, score >= beta)) depth = 1;
  if (depth < 0) depth = 0;

  // 4. Stand pat at the horizon. Before it, reverse futility pruning: a score far enough above beta
  // will not fall below it in the depth that is left, though the lead may halve.
  if (depth == 0 && (score >= beta || entry)) return score;
  if (depth > 0 && !is_pv && score - futility_margin(node, depth) >= beta)
    return score - (score - beta) / 2;

  // 5. A quick search for a victory by continuous fours (VCF), and failing that, the moves.
  int spot = entry ? entry->spot : NO_SPOT;
  int bound = EXACT_BOUND;
  bool may_attack = !entry && can_make_four(position, position->side);
  int vcf_plies = may_attack ? threats_quick_vcf(position, search->budget) : 0;
  if (vcf_plies) {
    score = proven(search, WIN_NOW - ply - QUICK_VCF_PLIES, vcf_plies);
  } else if (depth > 0) {
    // Internal iterative reductions: a node for which the table has no move gets less depth.
    if (!spot && depth > IIR_DEPTH) depth -= IIR_REDUCTION;
    score = search_moves(search, depth_needed(node, depth), alpha, beta, node, &spot);
    bound = bound_of(score, alpha, beta);
  }

  // 6. Update the correction history and the transposition table.
  if (budget_is_spent(search->budget)) return 0;
  if (depth > 0 && !is_proven(score) && bound & (score > static_eval ? LOWER_BOUND : UPPER_BOUND))
    corrections_update(corrections, position, score - evaluation, depth);
  if (is_proven(score))
    depth = search->plies; // a proof holds at any depth, so its length goes there
  transposition_store(search->table, (Transposition){key, (int16_t)score, (int16_t)depth,
                                                     (int16_t)spot, (uint8_t)bound});
  return score;
}

// The mover cannot stop the opponent's five.
static int lost_at_once(Search *search) {
  return proven(search, -WIN_NOW + search->position->ply + 1, 2);
}

static int negamax(Search *search, int depth, int alpha, int beta) {
  Position *position = search->position;
  int ply = position->ply;
  int fives_to_block = position->count[!position->side][MAKES_FIVE];
  assert(ply > 0 && ply <= MAX_PLY);
  assert(-WON <= alpha && alpha < beta && beta <= WON);
  if (!budget_spend(search->budget)) return 0;
  int win = threats_static_win(position);
  if (win) return proven(search, WIN_NOW - ply, threats_static_plies(position, win));
  if (is_out_of_moves(position)) return 0;
  if (fives_to_block > 1) return lost_at_once(search);
  if (ply == search->last_ply) return 0;
  if (fives_to_block == 0) return search_node(search, depth, alpha, beta);

  // Forced move extension: the only move is to block a five, and that costs no depth.
  int block = position_find(position, !position->side, MAKES_FIVE);
  if (is_forbidden(position, block)) return lost_at_once(search);
  accumulate(search);
  search->static_evals[ply] = ply > 1 ? search->static_evals[ply - 2] : 0;
  return try_move(search, block, depth, 0, true, alpha, beta);
}

// Aspiration windows: a narrow window around the last iteration's score gives more cutoffs. If the
// score falls outside it, that side of the window widens, further each time, and the search is
// repeated.
static int search_root(Search *search, int depth, int expected, int *spot) {
  int block = position_find(search->position, 1, MAKES_FIVE);
  if (block && is_forbidden(search->position, block)) return lost_at_once(search);
  if (block) {
    *spot = block;
    return try_move(search, block, depth, 0, true, -WON, WON);
  }

  int alpha = depth > ASPIRATION_DEPTH ? expected - ASPIRATION_MARGIN : -WON;
  int beta = depth > ASPIRATION_DEPTH ? expected + ASPIRATION_MARGIN : WON;
  NodeInfo node = {.is_pv = true, .faces_fork = faces_fork(search->position)};
  for (int margin = ASPIRATION_MARGIN * 4 / 3;; margin *= 2) {
    int score = search_moves(search, depth, alpha, beta, node, spot);
    if (budget_is_spent(search->budget) || is_proven(score)) return score;
    if (bound_of(score, alpha, beta) == EXACT_BOUND) return score;
    if (score <= alpha) alpha = clamp(score - margin, -WON, WON);
    if (score >= beta) beta = clamp(score + margin, -WON, WON);
  }
}

// Clears the tables and the progress, except for what a budget that continues may keep.
static void begin(Search *search) {
  if (search->budget->continues)
    search->table->size = MOST_TRANSPOSITIONS;
  else
    transposition_clear(search->table, search->budget->limit);
  // A search with some moves left out must not be resumed, so it gets no key.
  uint64_t key = search->skipped ? 0 : key_of(search, search->position->hash);
  if (search->budget->continues && key && key == search->progress->key) return;
  *search->progress = (Progress){.key = key, .depth = PLY};
  search->table->generation++;
}

static int quiet_moves_in(int depth) {
  return (depth + MOVE_COST - 1) / MOVE_COST;
}

Choice search_best(SearchTables *tables, const Game *game, SearchOptions options, Budget *budget) {
  assert(game_check(game) == IN_PLAY);
  Position *position = &tables->position;
  position_load(position, game);
  if (!options.skipped) {
    Budget part = budget_part(budget, budget->limit / 4);
    int plies;
    int win = threats_vcf(position, &tables->vcf_table, &part, &plies);
    budget->spent += part.spent;
    if (win) return (Choice){cell_of(position, win), WIN_NOW, plies};
  }
  int spots[MAX_CELLS];
  if (position_list_empty(position, LIVE_STRENGTH, false, spots) == 0 || is_out_of_moves(position))
    return (Choice){NO_CELL, 0};

  Search search = {
      .position = position,
      .network = game->run == FITTED_RUN ? &tables->network : NULL,
      .table = &tables->transpositions,
      .budget = budget,
      .skipped = options.skipped,
      .bonuses = options.bonuses,
      .seed = scramble(options.seed) | 1,
      .key_offset = key_offset(position, game),
      .last_ply = clamp(game_cell_count(game) - game->move_count, 0, MAX_PLY),
      .progress = &tables->progress,
      .evaluations = tables->evaluations,
  };
  begin(&search);
  if (search.network) {
    network_prepare(&tables->network, position);
    network_evaluate(search.network, position, search.evaluations);
  } else {
    search.linear_sums[0] = linear_sums(position);
  }

  // Iterative deepening: each iteration orders the moves for the next, and leaves an answer in case
  // the budget ends.
  Progress *done = search.progress;
  for (; done->depth < MAX_DEPTH && !is_proven(done->score); done->depth += DEPTH_STEP) {
    if (options.depth && quiet_moves_in(done->reached) >= options.depth) break;
    int deeper = search_root(&search, done->depth, done->score, &done->spot);
    if (budget_is_spent(budget)) break;
    done->score = deeper;
    done->plies = search.plies;
    done->reached = done->depth;
  }
  assert(position->ply == 0 && (!done->spot || position->spots[done->spot].is_empty));
  int score = with_bonus(done->score, -bonus_for(&search, done->spot));
  return (Choice){done->spot ? cell_of(position, done->spot) : NO_CELL, score, done->plies,
                  quiet_moves_in(done->reached)};
}
