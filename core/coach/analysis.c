#include "coach/analysis.h"

#include "games/engine.h"

#include <stdlib.h>

// A line that is not a counted win is followed for so many moves. Each needs only a small share of
// the nodes, since the search that chose the line has left most of it in the table.
enum { GUESSED_MOVES = 6, SHARES = 64, FEWEST_NODES = 100 };
enum { PROVEN_RANK = 1000000 };

static int rank_of(Value value, int moves, int score) {
  if (value == WIN) return PROVEN_RANK - moves;
  return value == LOSS ? moves - PROVEN_RANK : score;
}

static int rank_of_variation(const Variation *variation) {
  int moves = variation->length.moves ? variation->length.moves : MAX_CELLS;
  return rank_of(variation->value, moves, variation->score);
}

static int distance_from_centre(const Game *game, int cell) {
  return abs(2 * (cell / game->columns) + 1 - game->rows) +
         abs(2 * (cell % game->columns) + 1 - game->columns);
}

// Finds the most central of the moves that are worth most, or NO_CELL if all are skipped.
static int best_by_worth(const State *state, const Worth *worths, const bool *skipped) {
  int cells[MAX_CELLS];
  int best = NO_CELL;
  int best_rank = INT_MIN;
  for (int i = state_list_moves(state, cells); i-- > 0;) {
    Worth worth = worths[cells[i]];
    int rank = 4 * MAX_SIDE * rank_of(worth.value, worth.marks, 0) -
               distance_from_centre(&state->game, cells[i]);
    if (skipped[cells[i]] || rank < best_rank) continue;
    best = cells[i];
    best_rank = rank;
  }
  return best;
}

// In a solved game that is drawn, takes Hard's move if that keeps the draw, or else any that does.
static int drawing_move(const State *state) {
  int cells[MAX_CELLS + 1];
  int count = state_list_moves(state, cells);
  cells[count] = engine_of(state)->casual_move(state, HARD, 0);
  for (;; count--) {
    State next = state_after(state, cells[count]);
    if (count == 0 || engine_solve(&next, &(Budget){.limit = INT_MAX}) == DRAW) return cells[count];
  }
}

// The searches of one analysis build on each other, where the engine can forget all earlier ones.
static Budget budget_of(const State *state, int nodes) {
  Budget budget = engine_of(state)->budget(state, nodes);
  budget.continues = engine_of(state)->forget != NULL;
  return budget;
}

static Verdict search(const State *state, const bool *skipped, int depth, int nodes) {
  Budget budget = budget_of(state, nodes);
  return engine_of(state)->search(state, skipped, depth, &budget);
}

static void follow_guesses(State state, int nodes, Variation *variation) {
  bool is_solved = engine_of(&state)->is_solved(&state);
  while (variation->count < GUESSED_MOVES && state_check(&state) == IN_PLAY) {
    int cell = is_solved ? drawing_move(&state)
                         : search(&state, NULL, 0, FEWEST_NODES + nodes / SHARES).cell;
    if (state_play(&state, cell) != ACCEPTED) return;
    variation->cells[variation->count++] = cell;
  }
}

static void follow_win(const State *next, Mark mover, Variation *variation) {
  Mark winner = variation->value == WIN ? mover : opponent_of(mover);
  WinLength length = forced_win_length(next, winner);
  if (!length.moves) return; // playing out a longer one could take minutes
  variation->length = (WinLength){length.moves + (winner == mover), length.is_exact};
  WinningLine line;
  forced_win_line(next, winner, &line);
  for (int i = 0; i < line.count && variation->count < LONGEST_VARIATION; i++)
    variation->cells[variation->count++] = line.cells[i];
}

// A search that looks at the move alone may prove what the one that chose it could not.
static Variation variation_from(const State *state, Verdict choice, bool has_score, int nodes) {
  const Engine *engine = engine_of(state);
  Mark mover = state_turn(state);
  State next = state_after(state, choice.cell);
  Variation variation = {choice.value, choice.score, {choice.moves}, 1, {choice.cell}};
  if (state_check(&next) != IN_PLAY) {
    // A move that ends the game against its own player leaves the winner no move to make.
    Value value = value_of(state_check(&next), mover);
    return (Variation){value, 0, {value != LOSS, true}, 1, {choice.cell}};
  }
  if (variation.value == UNPROVEN) {
    Budget budget = budget_of(&next, nodes / 8);
    Verdict reply = engine->solve(&next, &budget);
    if (reply.value != UNPROVEN) variation.value = WIN + LOSS - reply.value;
    if (reply.moves) variation.length.moves = reply.moves + (variation.value == WIN);
  }
  if (variation.value != UNPROVEN)
    variation.score = 0;
  else if (!has_score)
    variation.score = -search(&next, NULL, 0, nodes).score;

  if (variation.value == WIN || variation.value == LOSS) follow_win(&next, mover, &variation);
  if (variation.count == 1) follow_guesses(next, nodes, &variation);
  return variation;
}

static void insert(Analysis *analysis, Variation variation) {
  int place = analysis->count++;
  for (; place > 0 &&
         rank_of_variation(&analysis->variations[place - 1]) < rank_of_variation(&variation);
       place--)
    analysis->variations[place] = analysis->variations[place - 1];
  analysis->variations[place] = variation;
}

void analysis_of(const State *state, int nodes, Analysis *analysis) {
  *analysis = (Analysis){0};
  if (state_check(state) != IN_PLAY) return;
  coach_rate(state, analysis->worths);
  bool is_solved = engine_of(state)->is_solved(state);
  if (!is_solved && engine_of(state)->forget) engine_of(state)->forget();
  bool listed[MAX_CELLS] = {false};
  while (analysis->count < BEST_FEW) {
    Verdict choice = {UNPROVEN, NO_CELL};
    const bool *skipped = analysis->count ? listed : NULL;
    // The later moves go no deeper than the first, since their scores are compared with its score.
    if (!is_solved) choice = search(state, skipped, analysis->depth, nodes);
    if (analysis->count == 0) analysis->depth = choice.depth;
    // Beside a move that wins at once, or that is forced, no other is worth listing.
    bool has_cell = choice.cell != NO_CELL;
    if (has_cell ? listed[choice.cell] : choice.value == LOSS && analysis->count > 0) return;
    if (!has_cell) choice.cell = best_by_worth(state, analysis->worths, listed);
    if (choice.cell == NO_CELL) return;
    listed[choice.cell] = true;
    insert(analysis, variation_from(state, choice, has_cell, nodes));
  }
}
