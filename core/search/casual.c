#include "casual.h"

#include "engine.h"

#include <stdlib.h>

typedef struct {
  int attention; // the chance, in percent, of noticing the opponent's threats
  Threat sees;   // the weakest threat that is recognised for what it is
  int whim;      // how far, in percent, a cell's appeal may be misjudged
  int foresight; // nodes for finding a win by fours
} Style;

static const Style STYLES[] = {
    [EASY] = {45, MAKES_FIVE, 100, 0},
    [MEDIUM] = {100, MAKES_FIVE, 85, 0},
    [HARD] = {100, MAKES_FORK, 55, 200},
};

static const int PATTERN_APPEAL[KINDS] = {0, 1, 2, 6, 20, 24, 70, 50, 300, 300};

static int appeal(const Position *position, int spot, Kind noticed) {
  int total = 0;
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    Kind theirs = kind_at(position, spot, direction, 1);
    total += 5 * PATTERN_APPEAL[kind_at(position, spot, direction, 0)];
    total += 4 * PATTERN_APPEAL[theirs < noticed ? theirs : noticed];
  }
  return total;
}

// A recognised threat comes before any appeal: the stronger first, and one's own before a block.
static int urgency(const Spot *spot, const Style *style, bool attentive) {
  int own = spot->threat[0] >= style->sees ? 2 * spot->threat[0] + 1 : 0;
  int theirs = attentive && spot->threat[1] >= style->sees ? 2 * spot->threat[1] : 0;
  return own > theirs ? own : theirs;
}

int casual_move_with(Engine *engine, const Game *game, Level level, unsigned seed) {
  const Style *style = &STYLES[level];
  Position *position = &engine->position;
  position_load(position, game);
  Budget budget = {.limit = style->foresight};
  int win =
      style->foresight ? threats_win_by_fours(position, &engine->failed_attacks, &budget) : NO_SPOT;
  if (win) return cell_of(position, win);

  uint64_t random = position->hash + seed;
  bool attentive = random_below(&random, 100) < style->attention;
  int best_cell = NO_CELL;
  int best = -1;
  for (int cell = 0; cell < game_cell_count(game); cell++) {
    int spot = spot_of(position, cell);
    if (!position->spots[spot].is_empty) continue;
    int off_centre = abs(2 * (cell / game->columns) + 1 - game->rows) +
                     abs(2 * (cell % game->columns) + 1 - game->columns);
    int liking =
        appeal(position, spot, attentive ? FIVE : TWO) * (100 - random_below(&random, style->whim));
    int rating = urgency(&position->spots[spot], style, attentive) * 10000000 + liking +
                 200 * (2 * MAX_SIDE - off_centre);
    if (rating > best) {
      best = rating;
      best_cell = cell;
    }
  }
  return best_cell;
}
