#include "mnk/distance.h"

#include "mnk/search/linear.h"
#include "mnk/search/ordering.h"

// With up to this many live cells, the exact search is faster than the mate search.
enum { FEW_LIVE_CELLS = 25 };
// Trying every attack is cheap for a win of up to CHEAP_LENGTH moves.
enum { CHEAP_LENGTH = 4, LONGEST_BY_THREATS = 14 };

// A position, loaded for whichever of the two searches suits it.
typedef struct {
  MnkTables *tables;
  Mark winner;
  bool is_to_move;     // Whether it is the winner's turn.
  bool marks_can_harm; // Whether a mark can be worse for its owner than a pass.
  bool has_few_cells;
  LiveLines lines;
} Problem;

static void load(Problem *problem, MnkTables *tables, const Game *game, Mark winner) {
  problem->tables = tables;
  problem->winner = winner;
  problem->marks_can_harm = game->is_exact || game->restricts_x;
  problem->is_to_move = game_turn(game) == winner;
  problem->has_few_cells =
      live_lines_load(&problem->lines, game) && bit_count(problem->lines.cells) <= FEW_LIVE_CELLS;
  if (problem->has_few_cells) return;
  load_position(tables, game);
  mate_forget(&tables->mates);
}

// Returns whether the winner wins within `moves`, using at most `nodes` of the budget. With YES, it
// sets *cell to the first move if it is the winner's turn.
static Answer wins_within(const Problem *problem, int moves, Means means, int nodes, Budget *budget,
                          int *cell) {
  MnkTables *tables = problem->tables;
  Position *position = &tables->search.position;
  Budget part = budget_part(budget, nodes);
  bool wins = false;
  if (problem->has_few_cells) {
    wins =
        exact_can_win(&tables->proofs, &problem->lines, problem->winner, moves, &part, cell) == YES;
  } else if (problem->is_to_move) {
    int spot = mate_attack(position, &tables->mates, moves, means, &part);
    wins = spot != NO_SPOT;
    if (wins) *cell = cell_of(position, spot);
  } else {
    wins = mate_is_unstoppable(position, &tables->mates, moves, means, &part);
  }
  budget->spent += part.spent;
  if (wins) return YES;
  return budget_is_spent(&part) ? UNKNOWN : NO;
}

// Iterative deepening: looks for ever longer wins, with `nodes` for each length, until it reaches
// `longest` or the length of *best. Returns the greatest length that it ruled out.
static int deepen(const Problem *problem, Means means, int longest, int nodes, Budget *budget,
                  Distance *best) {
  int ruled_out = 0;
  for (int moves = 1; moves <= longest && moves != best->moves; moves++) {
    Answer answer = wins_within(problem, moves, means, nodes, budget, &best->cell);
    if (answer == NO) ruled_out = moves;
    if (answer == YES) best->moves = moves;
    // A longer win by threats may be easier to find than a shorter one is to rule out.
    if (answer == YES || (answer == UNKNOWN && means != BY_THREATS)) break;
  }
  return ruled_out;
}

// The narrow searches (VCF, then VCT) find a long win quickly. The full search then looks for a
// shorter one.
static Distance shortest_within(const Problem *problem, int longest, Budget *budget) {
  Distance best = {.cell = NO_CELL};
  int nodes = budget->limit - budget->spent;
  if (!problem->has_few_cells) {
    deepen(problem, BY_ANY_MOVE, clamp(longest, 0, CHEAP_LENGTH), nodes / 4, budget, &best);
    Budget part = budget_part(budget, nodes / 2);
    deepen(problem, BY_FOURS, longest, nodes / 16, &part, &best);
    deepen(problem, BY_THREATS, clamp(longest, 0, LONGEST_BY_THREATS), nodes / 8, &part, &best);
    budget->spent += part.spent;
  }
  int ruled_out = deepen(problem, BY_ANY_MOVE, longest, nodes, budget, &best);
  // Beyond two moves, mate.c cannot rule a win out where a mark can harm its owner.
  if (problem->marks_can_harm && !problem->has_few_cells) ruled_out = clamp(ruled_out, 0, 2);
  best.is_shortest = best.moves == ruled_out + 1;
  return best;
}

// Nobody can need more moves than they have left.
static int moves_left(const Game *game, Mark player) {
  int empty = game_cell_count(game) - game->move_count;
  return clamp((empty + (game_turn(game) == player)) / 2, 0, LONGEST_WIN);
}

Distance distance_within(MnkTables *tables, const Game *game, Mark winner, int longest,
                         Budget *budget) {
  Problem problem;
  load(&problem, tables, game, winner);
  return shortest_within(&problem, clamp(moves_left(game, winner), 0, longest), budget);
}

Distance distance_to_win(MnkTables *tables, const Game *game, Mark winner, Budget *budget) {
  return distance_within(tables, game, winner, LONGEST_WIN, budget);
}

Answer distance_is_within(MnkTables *tables, const Game *game, Mark winner, int moves,
                          Budget *budget) {
  if (game_check(game) != IN_PLAY) return game_check(game) == win_for(winner) ? YES : NO;
  if (moves < 1) return NO;
  Problem problem;
  load(&problem, tables, game, winner);
  int cell = NO_CELL;
  int nodes = budget->limit - budget->spent;
  for (Means means = BY_FOURS; means < BY_ANY_MOVE && !problem.has_few_cells; means++)
    if (wins_within(&problem, moves, means, nodes / 4, budget, &cell) == YES) return YES;
  return wins_within(&problem, moves, BY_ANY_MOVE, nodes, budget, &cell);
}

int distance_longest_defence(MnkTables *tables, const Game *game, int moves, Budget *budget) {
  Position *position = load_position(tables, game);
  Moves replies;
  replies.count = position_list_set(&position->empty, replies.spots);
  replies.count = forbidden_remove(position, replies.spots, replies.count);
  for (int i = 0; i < replies.count; i++) {
    replies.policy[i] = linear_policy(position, replies.spots[i]);
    replies.spots[i] = cell_of(position, replies.spots[i]);
  }
  int likeliest = NO_CELL;
  while (replies.count > 0) {
    int reply = ordering_take(&replies, NO_SPOT, ordering_top(&replies));
    if (likeliest == NO_CELL) likeliest = reply;
    Game next = *game;
    game_play(&next, reply);
    Budget part = budget_part(budget, (budget->limit - budget->spent) / 2);
    Answer loses_sooner = distance_is_within(tables, &next, game_turn(&next), moves - 1, &part);
    budget->spent += part.spent;
    if (loses_sooner != YES) return reply;
  }
  return likeliest;
}

int distance_line(MnkTables *tables, const Game *game, Mark winner, int nodes,
                  int cells[LONGEST_LINE]) {
  Game played = *game;
  int count = 0;
  int longest = moves_left(game, winner);
  while (game_check(&played) == IN_PLAY) {
    Problem problem;
    load(&problem, tables, &played, winner);
    Distance distance = shortest_within(&problem, longest, &(Budget){.limit = nodes});
    if (distance.moves == 0) return 0;
    cells[count] = problem.is_to_move ? distance.cell
                                      : distance_longest_defence(tables, &played, distance.moves,
                                                                 &(Budget){.limit = nodes});
    game_play(&played, cells[count++]);
    longest = distance.moves - problem.is_to_move;
  }
  return count;
}
