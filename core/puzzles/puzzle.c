#include "puzzles/puzzle.h"

#include "lines/line_solver.h"
#include "lines/scaled_budget.h"
#include "player.h"
#include "players/tables.h"

// The maker keeps only puzzles that these settle.
enum { EXAMINING_NODES = 600000, JUDGING_NODES = 400000, REASON_NODES = 30000 };

static bool wins_by_fours(Position *position, int moves) {
  MateTable *table = &line_tables()->mates;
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

void puzzle_examine(const Game *game, Task *task) {
  Budget budget = scaled_budget(game, EXAMINING_NODES);
  *task = (Task){.win = distance_to_win(line_tables(), game, game_turn(game), &budget)};
  if (task->win.moves == 0) return;
  Position *position = load_position(line_tables(), game);
  task->idea = idea_of(game, position, task->win);
  Kind least = task->idea == QUIET_MOVE ? TWO : THREE;
  if (task->win.moves <= 2) least = task->win.moves == 1 ? FIVE : FOUR;
  position_flag_marks(position, spot_of(position, task->win.cell), 0, least, task->concerned);
}

static Mark last_mover(const Game *game) {
  int last = game->moves[game->move_count - 1];
  return game_cell(game, last / game->columns, last % game->columns);
}

Answer puzzle_is_in_time(const Game *game, int moves, int *nodes) {
  Budget budget = scaled_budget(game, JUDGING_NODES);
  Answer answer = distance_is_within(line_tables(), game, last_mover(game), moves, &budget);
  *nodes += budget.spent;
  return answer;
}

static int longest_defence(const Game *game, int moves) {
  Budget budget = scaled_budget(game, JUDGING_NODES);
  return distance_longest_defence(line_tables(), game, moves, &budget);
}

// Expert's reply is the most convincing, but its short look may overlook the very win at stake.
static int holding_defence(const Game *game, int moves) {
  Budget budget = scaled_budget(game, REASON_NODES);
  int cell = player_expert_move(game, 0, &budget);
  Game next = *game;
  game_play(&next, cell);
  budget = scaled_budget(game, JUDGING_NODES / 2);
  if (distance_is_within(line_tables(), &next, last_mover(game), moves, &budget) != YES)
    return cell;
  return longest_defence(game, moves + 1);
}

Reply puzzle_reply(const Game *game, int moves) {
  int nodes = 0;
  Answer is_in_time = puzzle_is_in_time(game, moves, &nodes);
  if (game_check(game) != IN_PLAY) return (Reply){is_in_time == YES ? IN_TIME : HELD, NO_CELL};
  if (is_in_time == YES) return (Reply){IN_TIME, longest_defence(game, moves)};

  Reply reply = {UNCLEAR, holding_defence(game, moves)};
  Budget budget = scaled_budget(game, REASON_NODES);
  Value value = line_solver_verdict(line_tables(), game, &budget).value;
  if (is_in_time == NO) reply.judgement = value == LOSS ? SLOWER : HELD;
  if (value == WIN) reply.judgement = BACKFIRES;
  return reply;
}
