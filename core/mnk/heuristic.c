#include "mnk/heuristic.h"

#include "search/best_cell.h"
#include "solver.h"

#include <stdlib.h>

static const int PATTERN_SCORE[KINDS] = {0, 1, 2, 6, 20, 24, 70, 50, 300, 300};

// What the player notices on this move.
typedef struct {
  bool sees_five[2]; // Its own comes first, then the opponent's.
  bool sees_forks, has_plan;
} Awareness;

static Awareness draw_awareness(const Style *style, uint64_t *random) {
  Awareness awareness;
  awareness.sees_five[0] = random_chance(random, style->win_chance);
  awareness.sees_five[1] = random_chance(random, style->block_chance);
  awareness.sees_forks = random_chance(random, style->fork_chance);
  awareness.has_plan = random_chance(random, style->plan_chance);
  return awareness;
}

static int pattern_score(const Position *position, int spot, int defence_weight) {
  int total = 0;
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    total += 5 * PATTERN_SCORE[kind_at(position, spot, direction, 0)];
    total += defence_weight * PATTERN_SCORE[kind_at(position, spot, direction, 1)];
  }
  return total;
}

// Ranks a spot by the threats that the player sees there, which outweigh any pattern score. A
// stronger threat ranks higher, and making one ranks above blocking it. An overlooked five ranks
// lowest of all, since on a small board the player would otherwise often play it by accident.
static int urgency(const Spot *spot, Awareness awareness) {
  enum { OVERLOOKED, ORDINARY };
  int most = ORDINARY;
  bool is_overlooked = false;
  for (int side = 0; side < 2; side++) {
    int threat = spot->threat[side];
    bool is_seen = threat == MAKES_FIVE ? awareness.sees_five[side]
                                        : threat == MAKES_FORK && awareness.sees_forks;
    if (is_seen && 2 * threat + !side > most) most = 2 * threat + !side;
    is_overlooked |= threat == MAKES_FIVE && !is_seen;
  }
  return is_overlooked && most == ORDINARY ? OVERLOOKED : most;
}

static int centrality(const Game *game, int cell) {
  return 2 * MAX_SIDE - abs(2 * (cell / game->columns) + 1 - game->rows) -
         abs(2 * (cell % game->columns) + 1 - game->columns);
}

static bool touches_a_mark(const Game *game, int cell) {
  for (int around = 0; around < 9; around++) {
    int row = cell / game->columns + around / 3 - 1;
    if (game_cell(game, row, cell % game->columns + around % 3 - 1) > EMPTY) return true;
  }
  return false;
}

static Motive motive_at(const Spot *spot, Awareness awareness) {
  if (awareness.sees_five[0] && spot->threat[0] == MAKES_FIVE) return MAKES_A_WIN;
  if (awareness.sees_five[1] && spot->threat[1] == MAKES_FIVE) return STOPS_A_WIN;
  if (awareness.sees_forks && spot->threat[0] == MAKES_FORK) return MAKES_A_FORK;
  if (awareness.sees_forks && spot->threat[1] == MAKES_FORK) return STOPS_A_FORK;
  return awareness.has_plan ? LOOKS_GOOD : IS_NEAR_A_MARK;
}

// Gives the motive of the chosen move, and the most urgent move that a player who notices
// everything would have preferred.
static Decision decision_for(const Position *position, const Game *game, int chosen,
                             Awareness awareness) {
  const Awareness full_awareness = {{true, true}, true, true};
  const Spot *spot = &position->spots[spot_of(position, chosen)];
  Decision decision = {{chosen, motive_at(spot, awareness)}, {NO_CELL, NO_MOTIVE}};
  Motive most = motive_at(spot, full_awareness);
  for (int cell = 0; cell < game_cell_count(game); cell++) {
    spot = &position->spots[spot_of(position, cell)];
    if (!spot->is_empty || motive_at(spot, full_awareness) <= most) continue;
    most = motive_at(spot, full_awareness);
    decision.overlooked = (Candidate){cell, most};
  }
  return decision;
}

Decision heuristic_decide(MnkTables *tables, const Game *game, const Style *style, unsigned seed) {
  Position *position = load_position(tables, game);
  Budget budget = {.limit = style->vcf_nodes};
  int win = style->vcf_nodes ? threats_vcf(position, &tables->search.vcf_table, &budget, &(int){0})
                             : NO_SPOT;
  if (win) {
    Motive motive = position->spots[win].threat[0] == MAKES_FIVE ? MAKES_A_WIN : STARTS_A_WIN;
    return (Decision){{cell_of(position, win), motive}, {NO_CELL, NO_MOTIVE}};
  }

  uint64_t random = position->hash + seed;
  Awareness awareness = draw_awareness(style, &random);
  bool is_aimless = !awareness.has_plan && (is_small(game) || game->move_count > 0);
  BestCell best = NO_BEST_CELL;
  for (int cell = 0; cell < game_cell_count(game); cell++) {
    int spot = spot_of(position, cell);
    if (!position->spots[spot].is_empty || is_forbidden(position, spot)) continue;
    int chance = 100 - random_below(&random, style->noise);
    int score = is_aimless ? 100 * touches_a_mark(game, cell) + chance
                           : pattern_score(position, spot, style->defence_weight) * chance +
                                 200 * centrality(game, cell);
    best_cell_offer(&best, cell, urgency(&position->spots[spot], awareness) * 10000000 + score);
  }
  return decision_for(position, game, best.cell, awareness);
}

int heuristic_best_move(MnkTables *tables, const Game *game, unsigned seed) {
  static const Style ATTENTIVE = {100, 100, 100, 100, 4, 55, 200};
  return heuristic_decide(tables, game, &ATTENTIVE, seed).taken.cell;
}
