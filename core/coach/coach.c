#include "coach/coach.h"

#include "coach/review.h"
#include "lines/distance.h"
#include "lines/line_solver.h"
#include "lines/scaled_budget.h"
#include "players/expert.h"
#include "players/tables.h"

#include <limits.h>
#include <string.h>

enum { HINT_NODES = 300000, CHECKING_NODES = 100000, BEST_FEW = 3, RATING_NODES = 100000 };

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
static Reason reason_for_draw(const Game *game, Hint *hint) {
  bool has_danger = false;
  bool is_just_corners = true;
  for (int cell = 0; cell < game_cell_count(game); cell++) {
    Game next = *game;
    if (game_play(&next, cell) != ACCEPTED) continue;
    Budget budget = {.limit = CHECKING_NODES};
    hint->concerned[cell] =
        distance_is_within(line_tables(), &next, opponent_of(game_turn(game)), 2, &budget) == YES;
    has_danger |= hint->concerned[cell];
    is_just_corners &= hint->concerned[cell] == is_corner(game, cell);
  }
  if (!has_danger) return HOLDS_DRAW;
  return is_just_corners ? AVOIDS_CORNER : AVOIDS_FORK;
}

static Reason reason_for(const Game *game, Hint *hint) {
  Position *position = load_position(line_tables(), game);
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

static Verdict best_move(const Game *game) {
  Budget budget = scaled_budget(game, HINT_NODES);
  Verdict verdict = expert_verdict(game, 0, &budget);
  bool was_forced = verdict.value == UNPROVEN && budget.spent == 0 && game->move_count > 0;
  if (was_forced) verdict.value = line_solver_verdict(line_tables(), game, &budget).value;
  return verdict;
}

static Verdict with_proofs(const Game *game, Verdict verdict, const Proven *proven) {
  if (verdict.value != UNPROVEN) return verdict;
  verdict.value = proven->value;
  if (proven->cell != NO_CELL) {
    verdict.cell = proven->cell;
  } else if (proven->value != LOSS && proven->loses[verdict.cell]) {
    Verdict other = review_alternative(game, proven->loses, HINT_NODES);
    if (other.value != UNPROVEN) verdict.value = other.value;
    if (other.cell != NO_CELL) verdict.cell = other.cell;
  }
  return verdict;
}

void coach_hint(const Game *game, const Proven *proven, Hint *hint) {
  *hint = (Hint){.cell = NO_CELL};
  if (game_check(game) != IN_PLAY) return;
  Verdict verdict = proven ? with_proofs(game, best_move(game), proven) : best_move(game);
  hint->cell = verdict.cell;
  hint->value = verdict.value;
  if (verdict.value == WIN || verdict.value == LOSS) {
    Mark winner = verdict.value == WIN ? game_turn(game) : opponent_of(game_turn(game));
    Budget budget = scaled_budget(game, CHECKING_NODES);
    Distance distance = distance_to_win(line_tables(), game, winner, &budget);
    hint->length =
        (WinLength){distance.moves ? distance.moves : verdict.moves, distance.is_shortest};
    if (distance.cell != NO_CELL) hint->cell = distance.cell;
  }
  hint->reason = reason_for(game, hint);
}

static void rate_all(const Game *game, Worth *worths) {
  Mark mover = game_turn(game);
  for (int cell = 0; cell < game_cell_count(game); cell++) {
    if (!game_is_empty(game, cell)) continue;
    Budget budget = {.limit = INT_MAX};
    Value value = solver_value_of_move(game, cell, INT_MAX, &budget);
    worths[cell].value = value;
    if (value != DRAWN && game_cell_count(game) == MIN_SIDE * MIN_SIDE)
      worths[cell].marks =
          solver_marks_to_win(game, cell, value == WIN ? mover : opponent_of(mover), &budget);
  }
}

static void rate_best_few(const Game *game, const Proven *proven, Worth *worths) {
  Hint hint;
  coach_hint(game, proven, &hint);
  bool rated[MAX_CELLS] = {false};
  for (int cell = 0; proven && cell < game_cell_count(game); cell++) {
    rated[cell] = proven->loses[cell];
    if (rated[cell]) worths[cell].value = LOSS;
  }
  worths[hint.cell] = (Worth){.value = hint.value, .rank = 1};
  rated[hint.cell] = true;
  for (int rank = 2; rank <= BEST_FEW && hint.value != WIN && hint.value != LOSS; rank++) {
    Budget budget = scaled_budget(game, RATING_NODES);
    Choice choice =
        search_best(&line_tables()->search, game, (SearchOptions){.skipped = rated}, &budget);
    // A move that is known to lose is no second best.
    if (choice.cell == NO_CELL || rated[choice.cell] || choice.score <= -WON) return;
    rated[choice.cell] = true;
    worths[choice.cell] = (Worth){.value = verdict_of(choice).value, .rank = rank};
  }
}

void coach_rate(const Game *game, const Proven *proven, Worth worths[MAX_CELLS]) {
  memset(worths, 0, MAX_CELLS * sizeof *worths);
  if (game_check(game) != IN_PLAY) return;
  if (is_small(game))
    rate_all(game, worths);
  else
    rate_best_few(game, proven, worths);
}
