#include "games/ultimate/alpha_beta.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

// Depths are counted in fractions of a ply: the best move uses up BEST_COST, and others use more.
enum { TO_THE_END = 10000, INFINITE = VICTORY + 1 };
enum { UPPER_BOUND = 1, LOWER_BOUND = 2 };

// These were tuned together by self-play. Each PER_ number is a reduction, in 256ths.
enum {
  BEST_COST = 10,         // The move with the best static score uses up this much depth.
  PER_RANK = 180,         // The reduction grows with the logarithm of the move's rank.
  PER_DEPTH = 9,          // It grows faster in a deep search.
  PER_GAP = 50,           // It grows with each point that the move scores below the best.
  PER_ALPHA_GAP = 24,     // It grows with each point that it scores below alpha + NEAR_ALPHA.
  NEAR_ALPHA = 60,        // A static score this close to alpha may turn out on either side.
  FRONTIER = 20,          // With this little depth left, moves get only a static score.
  ASPIRATION_MARGIN = 10, // The first window reaches this far from the last score.
  DEPTH_STEP = 22,        // Each iteration goes this much deeper than the last.
};

// The state of one search.
typedef struct {
  UltimateTables *tables;
  Budget *budget;
  bool is_exact;   // No move uses up any depth, so the search reaches the end of the game.
  bool is_stopped; // The budget is spent, so the scores that are returned mean nothing.
} Search;

// A move with its score for the player who makes it. The score is static until the move is
// searched.
typedef struct {
  UltimateMove move;
  int16_t score;
} RatedMove;

static bool is_victory(int score) {
  return abs(score) >= SLOWEST_VICTORY;
}

static bool can_win_at_once(const Node *node) {
  int side = node->game.side;
  unsigned boards = node_deciding_boards(node, side) & ultimate_playable_boards(&node->game);
  for (; boards; boards &= boards - 1)
    if (node_winning_squares(node, side, lowest_bit(boards))) return true;
  return false;
}

static Node after(const Search *search, const Node *node, UltimateMove move) {
  Node next = *node;
  node_play(&next, &search->tables->evaluator.facts, move);
  return next;
}

// Scores a position without search, for the player who has just moved. It is `ply` moves from the
// root.
static int static_score(Search *search, const Node *node, int ply) {
  search->is_stopped |= !budget_spend(search->budget);
  UltimateResult result = ultimate_result(&node->game);
  if (result == TIED) return 0;
  if (result != GOES_ON)
    return (result == STARTER_WON) == node->game.side ? VICTORY - ply : ply - VICTORY;
  if (can_win_at_once(node)) return ply + 1 - VICTORY;
  return -clamp(ultimate_evaluate(&search->tables->evaluator, node), -MAX_ESTIMATE, MAX_ESTIMATE);
}

static uint64_t key_of(const Node *node) {
  uint64_t key = 2U * node->game.target + node->game.side;
  for (int word = 0; word < WORDS; word++) {
    key = (key ^ key >> 29) * 0xBF58476D1CE4E5B9U;
    key += node->words[word];
  }
  return scramble(key);
}

// Adjusts a mate score: the table counts a win's plies from the entry's position, and the search
// counts them from the root.
static int shifted(int score, int plies) {
  if (!is_victory(score)) return score;
  return score > 0 ? score + plies : score - plies;
}

static bool is_same_move(UltimateMove one, UltimateMove other) {
  return one.board == other.board && one.square == other.square;
}

static int16_t *history_of(Search *search, const Node *node, UltimateMove move) {
  return &search->tables->history[node->game.side][move.board][move.square];
}

static void adjust_history(int16_t *history, int bonus) {
  *history = (int16_t)(*history + bonus - *history * abs(bonus) / 2048);
}

// Estimates how likely a move is to cause a cutoff, from its history and without the network. The
// result is always positive.
static int ordering_score(Search *search, const Node *node, UltimateMove move) {
  int side = node->game.side;
  bool wins_board = node_winning_squares(node, side, move.board) >> move.square & 1;
  bool frees_opponent = node->game.closed >> move.square & 1;
  bool offers_board = node_winning_squares(node, !side, move.square);
  return 8192 + *history_of(search, node, move) + 2500 * (wins_board - frees_opponent) -
         1200 * offers_board;
}

// Searches a frontier node, one ply from the horizon. Its moves are scored only until one causes a
// cutoff.
static int search_frontier(Search *search, const Node *node, int ply, int beta) {
  UltimateMove moves[ULTIMATE_CELLS];
  int keys[ULTIMATE_CELLS]; // the ordering score, with the move's index in the low bits
  int count = ultimate_list_moves(&node->game, moves);
  for (int i = 0; i < count; i++)
    keys[i] = ordering_score(search, node, moves[i]) * 128 + i;
  int best = -INFINITE;
  for (int tried = 0; tried < count; tried++) {
    int top = 0;
    for (int i = 0; i < count; i++)
      top = keys[i] > top ? keys[i] : top;
    keys[top % 128] = 0;
    UltimateMove move = moves[top % 128];
    Node next = after(search, node, move);
    int score = static_score(search, &next, ply + 1);
    adjust_history(history_of(search, node, move), score >= beta ? 120 : -30);
    if (score > best) best = score;
    if (best >= beta) break;
  }
  return best;
}

// Lists the moves in order of their static scores, the best first, and returns their number.
static int rate_moves(Search *search, const Node *node, int ply, RatedMove *rated) {
  UltimateMove moves[ULTIMATE_CELLS];
  int count = ultimate_list_moves(&node->game, moves);
  for (int i = 0; i < count; i++) {
    Node next = after(search, node, moves[i]);
    int score = static_score(search, &next, ply + 1);
    int place = i;
    for (; place > 0 && rated[place - 1].score < score; place--)
      rated[place] = rated[place - 1];
    rated[place] = (RatedMove){moves[i], (int16_t)score};
  }
  return count;
}

// Late move reductions: returns the depth that remains after a move. The later it comes, and the
// worse its static score is beside the best move's and beside alpha, the less remains.
static int reduced_depth(const Search *search, const RatedMove *moves, int rank, int depth,
                         int alpha) {
  static const int LOG_OF[] = {0, 11, 18, 22, 26, 29, 31, 33, 35, 37};
  if (search->is_exact) return depth;
  int score = moves[rank].score;
  int alpha_gap = clamp(alpha, -MAX_ESTIMATE, MAX_ESTIMATE) + NEAR_ALPHA - score;
  int cost = PER_GAP * clamp(moves[0].score - score, 0, INFINITE) +
             PER_ALPHA_GAP * clamp(alpha_gap, 0, INFINITE) +
             LOG_OF[clamp(rank, 0, NINE)] * (PER_RANK + PER_DEPTH * depth / 16);
  return depth - BEST_COST - cost / 256;
}

static int search_node(Search *search, const Node *node, int ply, int depth, int alpha, int beta);

// Returns a move's score for the player who makes it. `depth` is what remains after the move.
static int search_move(Search *search, const Node *node, RatedMove move, int ply, int depth,
                       int alpha, int beta) {
  if (depth <= 0 || is_victory(move.score)) return move.score;
  Node next = after(search, node, move.move);
  if (next.game.closed == ALL_NINE) return move.score;
  return -search_node(search, &next, ply + 1, depth, -beta, -alpha);
}

// Principal variation search: a later move gets a reduced search with a null window. If it beats
// alpha, it is searched again at full depth, and then with the full window.
static int search_later_move(Search *search, const Node *node, RatedMove move, int ply, int reduced,
                             int depth, int alpha, int beta) {
  int score = search_move(search, node, move, ply, reduced, alpha, alpha + 1);
  if (score > alpha && reduced < depth)
    score = search_move(search, node, move, ply, depth, alpha, alpha + 1);
  if (score > alpha && score < beta)
    score = search_move(search, node, move, ply, depth, alpha, beta);
  return score;
}

// Returns whether a transposition table entry's bound gives a cutoff.
static bool settles(const UltimateEntry *entry, int score, int depth, int alpha, int beta) {
  bool is_final = is_victory(score) && entry->bound & (score > 0 ? LOWER_BOUND : UPPER_BOUND);
  bool is_pv = beta - alpha > 1;
  if (!is_final && (entry->depth < depth || is_pv)) return false;
  return (entry->bound & LOWER_BOUND && score >= beta) ||
         (entry->bound & UPPER_BOUND && score <= alpha);
}

// Searches the moves other than `best`, which is the table's move and has been searched already. If
// there was no such move, its score is -INFINITE. Returns the best of them all.
static RatedMove search_other_moves(Search *search, const Node *node, RatedMove best, int ply,
                                    int depth, int alpha, int beta) {
  RatedMove moves[ULTIMATE_CELLS];
  int count = rate_moves(search, node, ply, moves);
  const RatedMove searched = best;
  int full_depth = search->is_exact ? depth : depth - BEST_COST;
  for (int rank = 0; rank < count && best.score < beta && !search->is_stopped; rank++) {
    RatedMove move = moves[rank];
    if (searched.score > -INFINITE && is_same_move(move.move, searched.move)) continue;
    if (best.score > alpha) alpha = best.score;
    bool may_raise_alpha = beta - alpha > 1 || move.score > alpha - NEAR_ALPHA;
    int reduced = reduced_depth(search, moves, rank, depth, alpha);
    int score = best.score == -INFINITE && may_raise_alpha
                    ? search_move(search, node, move, ply, full_depth, alpha, beta)
                    : search_later_move(search, node, move, ply, reduced, full_depth, alpha, beta);
    if (score > best.score) best = (RatedMove){move.move, (int16_t)score};
  }
  return best;
}

// Returns a position's fail-soft score for the mover. The mover cannot win at once, since
// static_score detects that and the search then stops short of the position.
static int search_node(Search *search, const Node *node, int ply, int depth, int alpha, int beta) {
  if (depth <= FRONTIER) return search_frontier(search, node, ply, beta);
  if (alpha >= VICTORY - ply - 1) return alpha; // mate distance pruning
  uint64_t key = key_of(node);
  UltimateEntry *entry = &search->tables->entries[key & search->tables->entry_mask];
  bool is_known = entry->key == key;
  int known_score = shifted(entry->score, -ply);
  if (is_known && settles(entry, known_score, depth, alpha, beta)) return known_score;

  // The table's move comes first, since a cutoff spares the network from scoring the others.
  RatedMove best = {entry->move, -INFINITE};
  if (is_known && entry->bound & LOWER_BOUND) {
    Node next = after(search, node, best.move);
    best.score = (int16_t)static_score(search, &next, ply + 1);
    int remaining = search->is_exact ? depth : depth - BEST_COST;
    best.score = (int16_t)search_move(search, node, best, ply, remaining, alpha, beta);
  }
  if (best.score < beta) best = search_other_moves(search, node, best, ply, depth, alpha, beta);
  if (search->is_stopped) return 0;

  int bound = (best.score > alpha ? LOWER_BOUND : 0) | (best.score < beta ? UPPER_BOUND : 0);
  *entry = (UltimateEntry){key, (int16_t)shifted(best.score, ply), (int16_t)depth, (uint8_t)bound,
                           best.move};
  return best.score;
}

// Clears the tables, unless the budget continues. A small budget gets a small transposition table,
// since clearing a big one would cost more than the search.
static void forget(UltimateTables *tables, const Budget *budget) {
  unsigned entries = ULTIMATE_ENTRIES;
  while (entries > 64 && entries > (unsigned)budget->limit / 4 && !budget->continues)
    entries /= 2;
  tables->entry_mask = entries - 1;
  if (budget->continues) return;
  memset(tables->entries, 0, entries * sizeof *tables->entries);
  memset(tables->history, 0, sizeof tables->history);
}

void ultimate_forget(UltimateTables *tables) {
  forget(tables, &(Budget){.limit = INT_MAX});
  tables->progress = (UltimateProgress){0};
}

// The root position, and what the iterations so far have found out about it.
typedef struct {
  Node node;
  RatedMove moves[ULTIMATE_CELLS]; // The best move so far comes first.
  int count;
  int score; // This is the best move's score.
  int iterations;
  UltimateOptions options;
} Root;

static void begin(Search *search, Root *root, const Ultimate *game) {
  ultimate_prepare_evaluator(&search->tables->evaluator);
  forget(search->tables, search->budget);
  root->node = ultimate_node_of(&search->tables->evaluator.facts, game);
  int count = rate_moves(search, &root->node, 0, root->moves);
  const bool *skipped = root->options.skipped;
  for (int i = 0; i < count; i++)
    if (!skipped || !skipped[ultimate_cell_of(root->moves[i].move)])
      root->moves[root->count++] = root->moves[i];
  root->score = root->count ? root->moves[0].score : 2 - VICTORY;
}

// Returns what the seed adds to a move's score, so that Expert does not always play the same game.
static int noise_for(const Root *root, UltimateMove move) {
  uint64_t random = key_of(&root->node) + (uint64_t)root->options.seed * ULTIMATE_CELLS +
                    (uint64_t)ultimate_cell_of(move);
  return is_victory(root->score) ? 0 : random_below(&random, root->options.noise + 1);
}

static void bring_to_front(Root *root, int rank) {
  RatedMove move = root->moves[rank];
  memmove(root->moves + 1, root->moves, rank * sizeof move);
  root->moves[0] = move;
}

// Searches every move once, and brings any better one to the front. A score outside the window is
// only a bound.
static int search_root(Search *search, Root *root, int depth, int alpha, int beta) {
  int best = search_move(search, &root->node, root->moves[0], 0, depth, alpha, beta);
  if (search->is_stopped) return best;
  if (best > alpha || is_victory(best)) root->score = best;
  for (int rank = 1; rank < root->count && best < beta; rank++) {
    RatedMove move = root->moves[rank];
    int bar = best > alpha ? best : alpha;
    if (!is_victory(bar)) bar += noise_for(root, root->moves[0].move) - noise_for(root, move.move);
    int reduced = reduced_depth(search, root->moves, rank, depth, bar);
    int score = search_later_move(search, &root->node, move, 0, reduced, depth, bar,
                                  beta > bar ? beta : bar + 1);
    if (search->is_stopped) break;
    if (score <= bar) {
      if (best <= alpha && score > best) best = score < alpha ? score : alpha;
      continue;
    }
    root->score = best = score;
    bring_to_front(root, rank);
  }
  return best;
}

static UltimateChoice choice_of(const Root *root, bool is_draw) {
  return (UltimateChoice){root->count ? ultimate_cell_of(root->moves[0].move) : NO_CELL,
                          root->score, is_draw, root->iterations};
}

// Aspiration windows: runs one iteration with a narrow window around the last score. While the
// score falls outside it, that side of the window widens and the search is repeated.
static void search_with_aspiration(Search *search, Root *root, int depth) {
  enum { WIDEST = 600 };
  const int expected = root->score;
  int below = ASPIRATION_MARGIN;
  int above = ASPIRATION_MARGIN;
  while (!search->is_stopped) {
    int alpha = below > WIDEST ? -INFINITE : clamp(expected - below, -INFINITE, INFINITE);
    int beta = above > WIDEST ? INFINITE : clamp(expected + above, -INFINITE, INFINITE);
    int score = search_root(search, root, depth, alpha, beta);
    if (search->is_stopped) break;
    if (score <= alpha)
      below *= 3;
    else if (score >= beta)
      above *= 3;
    else
      return;
  }
  // The iteration was cut short, so a loss for the best move so far does not prove that all moves
  // lose.
  if (root->score <= -SLOWEST_VICTORY && expected > -SLOWEST_VICTORY) root->score = -MAX_ESTIMATE;
}

static void resume(Root *root, const UltimateProgress *progress) {
  for (int rank = 0; rank < root->count; rank++)
    if (ultimate_cell_of(root->moves[rank].move) == progress->cell) bring_to_front(root, rank);
  root->score = progress->score;
  root->iterations = progress->iterations;
}

UltimateChoice ultimate_search(UltimateTables *tables, const Ultimate *game,
                               UltimateOptions options, Budget *budget) {
  Search search = {tables, budget};
  Root root = {.options = options};
  begin(&search, &root, game);
  // A search with some moves left out must not be resumed, so it gets no key.
  uint64_t key = options.skipped ? 0 : key_of(&root.node);
  if (budget->continues && key && key == tables->progress.key) resume(&root, &tables->progress);
  for (int depth = 1 + root.iterations * DEPTH_STEP;
       depth < TO_THE_END / 4 && root.count > 0 && !search.is_stopped; depth += DEPTH_STEP) {
    if (options.depth && root.iterations >= options.depth) break;
    if (is_victory(root.score) && depth > FRONTIER * (VICTORY - abs(root.score) - 1)) break;
    search_with_aspiration(&search, &root, depth);
    root.iterations += !search.is_stopped;
  }
  UltimateChoice choice = choice_of(&root, false);
  tables->progress = (UltimateProgress){key, choice.cell, choice.score, choice.depth};
  return choice;
}

UltimateChoice ultimate_solve(UltimateTables *tables, const Ultimate *game, const bool *skipped,
                              Budget *budget) {
  Search search = {tables, budget, .is_exact = true};
  Root root = {.options.skipped = skipped};
  begin(&search, &root, game);
  if (root.count == 0) return choice_of(&root, false);
  int score = search_root(&search, &root, TO_THE_END, -1, 1);
  root.score = search.is_stopped ? 0 : score;
  return choice_of(&root, !search.is_stopped && score == 0);
}
