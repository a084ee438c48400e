#include "games/classic/puzzle.h"

#include "games/classic/expert.h"
#include "games/classic/proofs.h"
#include "games/classic/tables.h"
#include "mnk/prover.h"
#include "mnk/scaled_budget.h"

// The tool that makes the puzzles keeps only those that can be settled within these limits.
enum { EXAMINING_NODES = 600000, JUDGING_NODES = 400000, REASON_NODES = 30000 };

static bool wins_by_fours(Position *position, int moves) {
  MateTable *table = &mnk_tables()->mates;
  Budget budget = {.limit = REASON_NODES};
  mate_forget(table);
  return mate_attack(position, table, moves, BY_FOURS, &budget) != NO_SPOT;
}

// Threes and fours are the words of five in a row, so other runs get the plainer ideas.
static Idea idea_of(const Game *game, Position *position, Distance win) {
  Threat threat = position->spots[spot_of(position, win.cell)].threat[0];
  bool is_five_in_a_row = game->run == 5;
  if (win.moves == 1) return FINISH_A_LINE;
  if (position->count[1][MAKES_FIVE]) return ATTACKING_BLOCK;
  if (win.moves == 2) return FORK;
  if (threat < MAKES_FOUR) {
    if (threat == NO_THREAT || !is_five_in_a_row) return QUIET_MOVE;
    return win.moves <= 4 ? OPEN_THREE_FIRST : COMBINATION;
  }
  if (win.moves == 3)
    return threat == MAKES_FOUR_AND_THREE && is_five_in_a_row ? FOUR_AND_THREE : THREAT_THEN_FORK;
  return wins_by_fours(position, win.moves) ? CHAIN_OF_FOURS : COMBINATION;
}

// Finds the one move that does not lose. Returns NO_CELL if there are more, or if it is forced.
static int only_defence(const Game *game) {
  if (!is_small(game) || game->move_count + 1 == game_cell_count(game)) return NO_CELL;
  int found = NO_CELL;
  for (int cell = 0; cell < game_cell_count(game); cell++) {
    Budget budget = {.limit = INT_MAX};
    if (!game_is_empty(game, cell) || classic_value_of_move(game, cell, INT_MAX, &budget) == LOSS)
      continue;
    if (found != NO_CELL) return NO_CELL;
    found = cell;
  }
  return found;
}

static void examine_defence(const Game *game, Task *task) {
  task->win.cell = only_defence(game);
  if (task->win.cell == NO_CELL) return;
  task->idea = ONLY_DEFENCE;
  Position *position = load_position(mnk_tables(), game);
  position_flag_marks(position, spot_of(position, task->win.cell), 1, THREE, task->concerned);
}

void puzzle_examine(const Game *game, Task *task) {
  Budget budget = scaled_budget(game, EXAMINING_NODES);
  *task = (Task){.win = distance_to_win(mnk_tables(), game, game_turn(game), &budget)};
  if (task->win.moves == 0) {
    examine_defence(game, task);
    return;
  }
  Position *position = load_position(mnk_tables(), game);
  task->idea = idea_of(game, position, task->win);
  int spot = spot_of(position, task->win.cell);
  if (task->idea == ATTACKING_BLOCK) {
    position_flag_marks(position, spot, 1, FIVE, task->concerned);
    return;
  }
  Kind least = task->idea == QUIET_MOVE ? TWO : THREE;
  if (task->win.moves <= 2) least = task->win.moves == 1 ? FIVE : FOUR;
  position_flag_marks(position, spot, 0, least, task->concerned);
}

static Mark last_mover(const Game *game) {
  return player_of_move(game, game->move_count - 1);
}

Answer puzzle_is_in_time(const Game *game, int moves, int *nodes) {
  Budget budget = scaled_budget(game, JUDGING_NODES);
  Answer answer = distance_is_within(mnk_tables(), game, last_mover(game), moves, &budget);
  *nodes += budget.spent;
  return answer;
}

static int longest_defence(const Game *game, int moves) {
  Budget budget = scaled_budget(game, JUDGING_NODES);
  return distance_longest_defence(mnk_tables(), game, moves, &budget);
}

// Expert's reply is the most convincing, but its short look may overlook the very win at stake.
static int holding_defence(const Game *game, int moves) {
  Budget budget = scaled_budget(game, REASON_NODES);
  int cell = expert_verdict(game, 0, &budget).cell;
  Game next = *game;
  game_play(&next, cell);
  budget = scaled_budget(game, JUDGING_NODES / 2);
  if (distance_is_within(mnk_tables(), &next, last_mover(game), moves, &budget) != YES) return cell;
  return longest_defence(game, moves + 1);
}

Reply puzzle_reply(const Game *game, int moves) {
  int nodes = 0;
  Answer is_in_time = puzzle_is_in_time(game, moves, &nodes);
  if (game_check(game) != IN_PLAY) return (Reply){is_in_time == YES ? IN_TIME : HELD, NO_CELL};
  if (is_in_time == YES) return (Reply){IN_TIME, longest_defence(game, moves)};

  Reply reply = {UNCLEAR, holding_defence(game, moves)};
  Budget budget = scaled_budget(game, REASON_NODES);
  Value value = prover_verdict(mnk_tables(), game, &budget).value;
  if (is_in_time == NO) reply.judgement = value == LOSS ? SLOWER : HELD;
  if (value == WIN) reply.judgement = BACKFIRES;
  return reply;
}

Reply puzzle_reply_to_defence(const Game *game) {
  if (game_check(game) != IN_PLAY) return (Reply){HOLDS, NO_CELL};
  Budget budget = scaled_budget(game, REASON_NODES);
  Distance win = distance_to_win(mnk_tables(), game, game_turn(game), &budget);
  if (win.moves > 0) return (Reply){BACKFIRES, win.cell};
  budget = scaled_budget(game, REASON_NODES);
  return (Reply){HOLDS, expert_verdict(game, 0, &budget).cell};
}
