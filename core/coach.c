#include "coach.h"

#include <limits.h>
#include <string.h>

enum { HINT_NODES = 300000, BEST_FEW = 3, RATING_NODES = 100000, REVIEW_NODES = 1500000 };
enum { CLEAR_LEAD = 200 }; // a score at which about two games in three are won

// Marks the lines that a side would complete at a spot.
static void mark_fives(Hint *hint, const Position *position, int spot, int side) {
  hint->concerned[cell_of(position, spot)] = true;
  for (int ray = 0; ray < 2 * DIRECTIONS; ray++) {
    if (kind_at(position, spot, ray / 2, side) != FIVE) continue;
    int next = spot;
    for (int view = position->spots[spot].lines[ray / 2].views[side][ray % 2]; view > 1 && view & 1;
         view /= 2) {
      next += ray % 2 ? SPOT_STEP[ray / 2] : -SPOT_STEP[ray / 2];
      hint->concerned[cell_of(position, next)] = true;
    }
  }
}

// Marks the lines that a player would threaten with a fork at a spot, whoever is to move.
static void mark_fork(Hint *hint, Position *position, const Game *game, int spot, Mark player) {
  position_load_as(position, game, player);
  position_play(position, spot);
  int wins[MAX_CELLS];
  int count = position_list(position, 0, MAKES_FIVE, MAKES_FIVE, wins);
  for (int i = 0; i < count; i++)
    mark_fives(hint, position, wins[i], 0);
}

// The reasons that can be read off the position, with no looking ahead.
static Reason plain_reason(Engine *engine, const Game *game, Hint *hint, bool is_winning) {
  Position *position = &engine->position;
  position_load(position, game);
  int spot = spot_of(position, hint->cell);
  const uint8_t *threat = position->spots[spot].threat;
  for (int side = 0; side < 2; side++) {
    if (threat[side] != MAKES_FIVE) continue;
    mark_fives(hint, position, spot, side);
    return side == 0 ? WINS_NOW : BLOCKS;
  }
  if (threat[0] == MAKES_FORK) {
    mark_fork(hint, position, game, spot, game_turn(game));
    return FORKS;
  }
  int fork = threat[1] == MAKES_FORK ? spot : position_find(position, 1, MAKES_FORK);
  position_play(position, spot);
  if (is_winning || !fork || position->count[1][MAKES_FORK]) return NO_REASON;
  mark_fork(hint, position, game, fork, opponent_of(game_turn(game)));
  return STOPS_FORK;
}

void coach_hint(Engine *engine, const Game *game, Hint *hint) {
  *hint = (Hint){.cell = NO_CELL};
  if (game_check(game) != IN_PLAY) return;
  Budget budget = engine_budget(game, HINT_NODES);
  hint->cell = player_expert_move_with(engine, game, 0, &budget);
  budget = engine_budget(game, HINT_NODES / 2);
  Value value = solver_value_of_move_with(engine, game, hint->cell, budget.limit, &budget);
  // That the chosen move loses does not prove that all do.
  if (value == LOSS && value_of(solver_solve_with(engine, game, &budget), game_turn(game)) != LOSS)
    value = UNPROVEN;

  static const Reason BY_VALUE[] = {LOOKS_BEST, RESISTS, HOLDS_DRAW, FORCES_WIN};
  hint->reason = plain_reason(engine, game, hint, value == WIN);
  if (hint->reason == NO_REASON) hint->reason = BY_VALUE[value];
  hint->concerned[hint->cell] = true;
}

static void rate_all(Engine *engine, const Game *game, Worth *worths) {
  Mark mover = game_turn(game);
  for (int cell = 0; cell < game_cell_count(game); cell++) {
    if (!game_is_empty(game, cell)) continue;
    Budget budget = {.limit = INT_MAX};
    Value value = solver_value_of_move_with(engine, game, cell, INT_MAX, &budget);
    worths[cell].value = value;
    if (value != DRAWN && game_cell_count(game) == MIN_SIDE * MIN_SIDE)
      worths[cell].marks = solver_marks_to_win_with(
          engine, game, cell, value == WIN ? mover : opponent_of(mover), &budget);
  }
}

static Value likely_value(int score) {
  if (score > CLEAR_LEAD) return WIN;
  return score < -CLEAR_LEAD ? LOSS : DRAWN;
}

static void rate_best_few(Engine *engine, const Game *game, Worth *worths) {
  bool rated[MAX_CELLS] = {false};
  position_load(&engine->position, game);
  bool must_block = engine->position.count[1][MAKES_FIVE] > 0;
  for (int rank = 0; rank < BEST_FEW; rank++) {
    Budget budget = {.limit = engine_nodes(game, RATING_NODES)};
    Choice choice =
        search_best(engine, game, (SearchOptions){.skipped = rank ? rated : NULL}, &budget);
    if (rank > 0 && choice.score <= -WON) return;
    if (choice.cell == NO_CELL) choice.cell = casual_glance(engine, game, rank);
    if (rated[choice.cell]) return;
    rated[choice.cell] = true;

    Worth *worth = &worths[choice.cell];
    budget = (Budget){.limit = engine_nodes(game, RATING_NODES)};
    worth->value = choice.score >= WON ? WIN
                                       : solver_value_of_move_with(engine, game, choice.cell,
                                                                   budget.limit / 2, &budget);
    worth->is_estimate = worth->value == UNPROVEN;
    if (worth->is_estimate) worth->value = likely_value(choice.score);
    if (must_block || choice.score >= WON) return; // no second best is worth showing
  }
}

void coach_rate(Engine *engine, const Game *game, Worth worths[MAX_CELLS]) {
  memset(worths, 0, MAX_CELLS * sizeof *worths);
  if (game_check(game) != IN_PLAY) return;
  if (is_small(game))
    rate_all(engine, game, worths);
  else
    rate_best_few(engine, game, worths);
}

static int better_move(Engine *engine, const Game *game, Note note, int nodes) {
  Budget budget = engine_budget(game, nodes);
  int cell = player_expert_move_with(engine, game, 0, &budget);
  budget = engine_budget(game, nodes);
  return solver_value_of_move_with(engine, game, cell, budget.limit, &budget) == note.before
             ? cell
             : NO_CELL;
}

void coach_review(Engine *engine, const Game *game, Note notes[MAX_CELLS]) {
  int nodes = REVIEW_NODES / (game->move_count + BEST_FEW);
  Game past = *game;
  Budget budget = engine_budget(game, nodes);
  Result later = solver_solve_with(engine, &past, &budget);
  // Backwards, since a move into a won position proves the position before it won too.
  while (game_undo(&past) == ACCEPTED) {
    Mark mover = game_turn(&past);
    budget = engine_budget(game, nodes);
    Result result = later == win_for(mover) ? later : solver_solve_with(engine, &past, &budget);
    Note *note = &notes[past.move_count];
    *note = (Note){value_of(result, mover), value_of(later, mover), NO_CELL};
    if (note->before == LOSS) note->after = LOSS;
    if (is_turning_point(*note)) {
      note->better = better_move(engine, &past, *note, nodes);
      if (note->better == game->moves[past.move_count]) note->better = NO_CELL;
    }
    later = result;
  }
}
