// Why a move is good in "k in a row", by the patterns that it makes or stops.
#include "games/classic/engine.h"
#include "games/classic/tables.h"
#include "mnk/distance.h"

#include <string.h>

enum { CHECKING_NODES = 100000 };

// Marks the lines that a side would complete at a spot.
static void mark_fives(Hint *hint, const Position *position, int spot, int side) {
  hint->concerned[cell_of(position, spot)] = true;
  position_flag_marks(position, spot, side, FIVE, hint->concerned);
}

static void mark_threats(Hint *hint, const Position *position, int side) {
  int wins[MAX_CELLS];
  int count = position_list(position, side, MAKES_FIVE, MAKES_FIVE, wins);
  for (int i = 0; i < count; i++)
    mark_fives(hint, position, wins[i], side);
}

// Marks the lines that a player would threaten with a fork at a spot, whoever is to move.
static void mark_fork(Hint *hint, Position *position, const Game *game, int spot, Mark player) {
  position_load_as(position, game, player);
  position_play(position, spot);
  mark_threats(hint, position, 0);
}

static bool is_corner(const Game *game, int cell) {
  return cell / game->columns % (game->rows - 1) == 0 &&
         cell % game->columns % (game->columns - 1) == 0;
}

// Marks the moves that would allow a fork.
static int reason_for_draw(const Game *game, Hint *hint) {
  bool has_danger = false;
  bool is_just_corners = true;
  for (int cell = 0; cell < game_cell_count(game); cell++) {
    Game next = *game;
    if (game_play(&next, cell) != ACCEPTED) continue;
    Budget budget = {.limit = CHECKING_NODES};
    hint->concerned[cell] =
        distance_is_within(mnk_tables(), &next, opponent_of(game_turn(game)), 2, &budget) == YES;
    has_danger |= hint->concerned[cell];
    is_just_corners &= hint->concerned[cell] == is_corner(game, cell);
  }
  if (!has_danger) return HOLDS_DRAW;
  return is_just_corners ? AVOIDS_CORNER : AVOIDS_FORK;
}

int classic_reason(const State *state, Hint *hint) {
  const Game *game = &state->game;
  Position *position = load_position(mnk_tables(), game);
  int spot = spot_of(position, hint->cell);
  const uint8_t *threat = position->spots[spot].threat;
  if (threat[0] == MAKES_FIVE) {
    mark_fives(hint, position, spot, 0);
    return WINS_NOW;
  }
  mark_threats(hint, position, 1);
  if (position->count[1][MAKES_FIVE] > 1) return TWO_THREATS;
  if (threat[0] == MAKES_FORK) {
    memset(hint->concerned, 0, sizeof hint->concerned);
    mark_fork(hint, position, game, spot, game_turn(game));
    return FORKS;
  }
  if (hint->value == WIN) return FORCES_WIN;
  if (threat[1] == MAKES_FIVE) return BLOCKS;

  int fork = threat[1] == MAKES_FORK ? spot : position_find(position, 1, MAKES_FORK);
  position_play(position, spot);
  if (fork && !position->count[1][MAKES_FORK]) {
    mark_fork(hint, position, game, fork, opponent_of(game_turn(game)));
    return STOPS_FORK;
  }
  if (hint->value == LOSS) return BEST_TRY;
  return hint->value == DRAWN ? reason_for_draw(game, hint) : LOOKS_BEST;
}
