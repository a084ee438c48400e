#include "mnk/heuristic.h"

#include "solver.h"

#include <stdlib.h>

static const int PATTERN_APPEAL[KINDS] = {0, 1, 2, 6, 20, 24, 70, 50, 300, 300};

// What a player has in mind for one move.
typedef struct {
  bool sees_five[2]; // its own, the opponent's
  bool sees_forks, has_plan;
} Mood;

static Mood mood_for(const Style *style, uint64_t *random) {
  Mood mood;
  mood.sees_five[0] = random_below(random, 100) < style->alertness;
  mood.sees_five[1] = random_below(random, 100) < style->attention;
  mood.sees_forks = random_below(random, 100) < style->cunning;
  mood.has_plan = random_below(random, 100) < style->planning;
  return mood;
}

static int appeal(const Position *position, int spot, int caution) {
  int total = 0;
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    total += 5 * PATTERN_APPEAL[kind_at(position, spot, direction, 0)];
    total += caution * PATTERN_APPEAL[kind_at(position, spot, direction, 1)];
  }
  return total;
}

// A threat that is seen comes before any appeal: the stronger first, and one's own before a block.
// A five that is overlooked is not stumbled on either, or a small board would leave no lapses.
static int urgency(const Spot *spot, Mood mood) {
  enum { OVERLOOKED, ORDINARY };
  int most = ORDINARY;
  bool is_overlooked = false;
  for (int side = 0; side < 2; side++) {
    int threat = spot->threat[side];
    bool is_seen =
        threat == MAKES_FIVE ? mood.sees_five[side] : threat == MAKES_FORK && mood.sees_forks;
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

static Motive motive_at(const Spot *spot, Mood mood) {
  if (mood.sees_five[0] && spot->threat[0] == MAKES_FIVE) return MAKES_A_WIN;
  if (mood.sees_five[1] && spot->threat[1] == MAKES_FIVE) return STOPS_A_WIN;
  if (mood.sees_forks && spot->threat[0] == MAKES_FORK) return MAKES_A_FORK;
  if (mood.sees_forks && spot->threat[1] == MAKES_FORK) return STOPS_A_FORK;
  return mood.has_plan ? LOOKS_GOOD : IS_NEAR_A_MARK;
}

// Compares a choice with what a player who notices everything would have seen.
static Decision look_for(const Position *position, const Game *game, int chosen, Mood mood) {
  const Mood wide_awake = {{true, true}, true, true};
  const Spot *spot = &position->spots[spot_of(position, chosen)];
  Decision look = {{chosen, motive_at(spot, mood)}, {NO_CELL, NO_MOTIVE}};
  Motive most = motive_at(spot, wide_awake);
  for (int cell = 0; cell < game_cell_count(game); cell++) {
    spot = &position->spots[spot_of(position, cell)];
    if (!spot->is_empty || motive_at(spot, wide_awake) <= most) continue;
    most = motive_at(spot, wide_awake);
    look.overlooked = (Candidate){cell, most};
  }
  return look;
}

Decision heuristic_decide(MnkTables *tables, const Game *game, const Style *style, unsigned seed) {
  Position *position = load_position(tables, game);
  Budget budget = {.limit = style->foresight};
  int win = style->foresight
                ? threats_win_by_fours(position, &tables->search.failed_attacks, &budget, &(int){0})
                : NO_SPOT;
  if (win) {
    Motive motive = position->spots[win].threat[0] == MAKES_FIVE ? MAKES_A_WIN : STARTS_A_WIN;
    return (Decision){{cell_of(position, win), motive}, {NO_CELL, NO_MOTIVE}};
  }

  uint64_t random = position->hash + seed;
  Mood mood = mood_for(style, &random);
  bool is_aimless = !mood.has_plan && (is_small(game) || game->move_count > 0);
  int best_cell = NO_CELL;
  int best = -1;
  for (int cell = 0; cell < game_cell_count(game); cell++) {
    int spot = spot_of(position, cell);
    if (!position->spots[spot].is_empty) continue;
    int chance = 100 - random_below(&random, style->noise);
    int liking =
        is_aimless ? 100 * touches_a_mark(game, cell) + chance
                   : appeal(position, spot, style->caution) * chance + 200 * centrality(game, cell);
    int rating = urgency(&position->spots[spot], mood) * 10000000 + liking;
    if (rating > best) {
      best = rating;
      best_cell = cell;
    }
  }
  return look_for(position, game, best_cell, mood);
}

int heuristic_best_move(MnkTables *tables, const Game *game, unsigned seed) {
  static const Style ATTENTIVE = {100, 100, 100, 100, 4, 55, 200};
  return heuristic_decide(tables, game, &ATTENTIVE, seed).taken.cell;
}
