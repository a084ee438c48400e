#include "casual.h"

#include "players/engine.h"

#include <stdlib.h>

// Chances are in percent, and are drawn afresh for each move.
typedef struct {
  int alertness; // the chance of noticing its own win
  int attention; // the chance of noticing that the opponent is about to win
  int cunning;   // the chance of noticing forks, its own and the opponent's
  int planning;  // the chance of weighing the cells, and not just playing near a mark
  int caution;   // how much the opponent's patterns count, where its own count 5
  int whim;      // how far, in percent, a cell's appeal may be misjudged
  int foresight; // nodes for finding a win by fours
} Style;

// On a small board each lapse decides a game. On a big one it takes more care just to seem to try.
static const Style SMALL_STYLES[] = {
    [EASY] = {85, 12, 0, 10, 4, 100, 0},
    [MEDIUM] = {100, 70, 20, 50, 4, 100, 0},
    [HARD] = {100, 100, 90, 100, 0, 55, 200},
};
static const Style BIG_STYLES[] = {
    [EASY] = {90, 55, 0, 70, 4, 100, 0},
    [MEDIUM] = {100, 100, 65, 100, 4, 70, 0},
    [HARD] = {100, 100, 100, 100, 4, 55, 200},
};

enum { HARD_NODES = 60 }; // on a big board: a move or two ahead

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

static int move_by_eye(Engine *engine, const Game *game, const Style *style, unsigned seed) {
  Position *position = &engine->position;
  position_load(position, game);
  Budget budget = {.limit = style->foresight};
  int win =
      style->foresight ? threats_win_by_fours(position, &engine->failed_attacks, &budget) : NO_SPOT;
  if (win) return cell_of(position, win);

  uint64_t random = position->hash + seed;
  Mood mood = mood_for(style, &random);
  bool is_aimless = !mood.has_plan && (is_small(game) || game->move_count > 0);
  int best_cell = NO_CELL;
  int best = -1;
  for (int cell = 0; cell < game_cell_count(game); cell++) {
    int spot = spot_of(position, cell);
    if (!position->spots[spot].is_empty) continue;
    int chance = 100 - random_below(&random, style->whim);
    int liking =
        is_aimless ? 100 * touches_a_mark(game, cell) + chance
                   : appeal(position, spot, style->caution) * chance + 200 * centrality(game, cell);
    int rating = urgency(&position->spots[spot], mood) * 10000000 + liking;
    if (rating > best) {
      best = rating;
      best_cell = cell;
    }
  }
  return best_cell;
}

int casual_glance(Engine *engine, const Game *game, unsigned seed) {
  return move_by_eye(engine, game, &BIG_STYLES[HARD], seed);
}

// The middle of a side, give or take what leaves a run's length free on both hands.
static int near_middle(int side, int run, uint64_t *random) {
  int choices = side >= 2 * run + 1 ? 3 : 1;
  if (side % 2 == 0) choices = 2;
  return (side - choices) / 2 + random_below(random, choices);
}

int casual_opening(const Game *game, unsigned seed) {
  uint64_t random = seed;
  int row = near_middle(game->rows, game->run, &random);
  return row * game->columns + near_middle(game->columns, game->run, &random);
}

int casual_move_with(Engine *engine, const Game *game, Level level, unsigned seed) {
  if (is_small(game)) return move_by_eye(engine, game, &SMALL_STYLES[level], seed);
  int cell = move_by_eye(engine, game, &BIG_STYLES[level], seed);
  if (level != HARD || game->move_count == 0) return cell;
  Budget budget = {.limit = HARD_NODES};
  Choice choice = search_best(engine, game, (SearchOptions){.seed = seed}, &budget);
  return choice.cell == NO_CELL || choice.score <= -WON ? cell : choice.cell;
}
