#include "sweep.h"

#include "games/classic/tables.h"
#include "mnk/distance.h"
#include "mnk/scaled_budget.h"
#include "notation.h"
#include "player.h"
#include "referee.h"
#include "solver.h"

#include <stdio.h>
#include <stdlib.h>

enum { SOLVER_NODES = 10000, PROOF_NODES = 2000000, SHORT_WIN = 5, WINS_A_BOARD = 3 };
enum { REFEREE_POSITIONS = 30000 };

const char *const PROMISE_NAMES[PROMISES] = {
    [OPENS_NEAR_CENTRE] = "opens near the centre",
    [NEVER_LOSES_AS_STARTER] = "never loses to Hard as the starter",
    [WINS_WITH_FOUR] = "wins as the starter with four in a row, from 6x5 up",
    [KEEPS_PROVEN_WIN] = "keeps a win that the solver proves in 10,000 nodes",
    [TAKES_SHORTEST_WIN] = "takes the shortest win of up to five moves",
    [SATISFIES_REFEREE] = "takes the shortest win, where an independent referee can tell",
    [DISTANCE_NEVER_GROWS] = "shortens its proven distance with each move",
};

static void record(Tally *tallies, Promise promise, bool is_kept, const Game *game) {
  tallies[promise].tried++;
  if (is_kept) return;
  tallies[promise].broken++;
  printf("Broken: %s. %dx%d, run %d:", PROMISE_NAMES[promise], game->rows, game->columns,
         game->run);
  for (int move = 0; move < game->move_count; move++)
    printf(" %s", notation_name(game, game->moves[move]).text);
  puts("");
}

static bool is_near_centre(const Game *game, int cell) {
  return abs(2 * (cell / game->columns) + 1 - game->rows) <= 3 &&
         abs(2 * (cell % game->columns) + 1 - game->columns) <= 3;
}

static int expert_move(const Game *game, unsigned seed, int nodes) {
  Budget budget = scaled_budget(game, nodes);
  return nodes ? player_expert_move(game, seed, &budget) : player_move(game, EXPERT, seed);
}

static Result play_as_starter(Game *game, Level rival, unsigned seed, int nodes, Tally *tallies) {
  int distance = 0;
  while (game_check(game) == IN_PLAY) {
    bool is_starter = game_turn(game) == X;
    int cell = is_starter || rival == EXPERT ? expert_move(game, seed, nodes)
                                             : player_move(game, rival, seed);
    if (is_starter) {
      Budget budget = scaled_budget(game, SOLVER_NODES);
      bool is_won = distance > 0 || solver_solve(game, &budget) == X_WON;
      budget = scaled_budget(game, nodes ? nodes / 2 : 200000);
      int now = is_won ? distance_to_win(mnk_tables(), game, X, &budget).moves : 0;
      if (distance > 0) record(tallies, DISTANCE_NEVER_GROWS, now > 0 && now < distance, game);
      distance = now;
    }
    game_play(game, cell);
  }
  return game_check(game);
}

static void check_whole_games(const Game *start, unsigned seed, int nodes, Tally *tallies) {
  Game game = *start;
  Result result = play_as_starter(&game, HARD, seed, nodes, tallies);
  record(tallies, OPENS_NEAR_CENTRE, is_near_centre(&game, game.moves[0]), &game);
  record(tallies, NEVER_LOSES_AS_STARTER, result != O_WON, &game);
  if (game.run != 4 || game.rows < 5 || game.columns < 5 || game_cell_count(&game) < 30) return;
  record(tallies, WINS_WITH_FOUR, result == X_WON, &game);
  game = *start;
  result = play_as_starter(&game, EXPERT, seed, nodes, tallies);
  record(tallies, WINS_WITH_FOUR, result == X_WON, &game);
}

// The engine says that the position is won in just so many moves, and has played one of them.
static void check_with_referee(const Game *game, const Game *next, int moves, Tally *tallies) {
  Mark mover = game_turn(game);
  Ruling is_in_time = referee_rule(next, mover, moves - 1, REFEREE_POSITIONS);
  Ruling is_sooner = referee_rule(game, mover, moves - 1, REFEREE_POSITIONS);
  bool is_broken = is_in_time == REFUTED || is_sooner == CONFIRMED;
  bool is_kept = is_in_time == CONFIRMED && is_sooner == REFUTED;
  if (is_broken || is_kept) record(tallies, SATISFIES_REFEREE, is_kept, next);
}

static void check_won_position(const Game *game, unsigned seed, Tally *tallies) {
  Mark mover = game_turn(game);
  Game next = *game;
  game_play(&next, player_move(game, EXPERT, seed));

  Budget budget = {.limit = PROOF_NODES};
  int moves = 1;
  while (moves <= SHORT_WIN && distance_is_within(mnk_tables(), game, mover, moves, &budget) != YES)
    moves++;
  budget = (Budget){.limit = PROOF_NODES};
  bool is_shortest = moves <= SHORT_WIN &&
                     distance_is_within(mnk_tables(), &next, mover, moves - 1, &budget) == YES;
  if (moves <= SHORT_WIN) {
    record(tallies, TAKES_SHORTEST_WIN, is_shortest, &next);
    check_with_referee(game, &next, moves, tallies);
  }
  budget = (Budget){.limit = PROOF_NODES};
  bool is_kept =
      is_shortest || solver_solve(&next, &budget) == win_for(mover) ||
      distance_to_win(mnk_tables(), &next, mover, &(Budget){.limit = PROOF_NODES}).moves > 0;
  record(tallies, KEEPS_PROVEN_WIN, is_kept, &next);
}

// Wins as they arise between careless players, leaving out those in one or two moves.
static void check_won_positions(const Game *start, uint64_t *random, Tally *tallies) {
  Game game = *start;
  for (int found = 0; found < WINS_A_BOARD && game_check(&game) == IN_PLAY;) {
    unsigned seed = (unsigned)random_below(random, 1000);
    Budget budget = {.limit = SOLVER_NODES};
    if (distance_is_within(mnk_tables(), &game, game_turn(&game), 2, &budget) == NO &&
        solver_solve(&game, &(Budget){.limit = SOLVER_NODES}) == win_for(game_turn(&game))) {
      check_won_position(&game, seed, tallies);
      found++;
    }
    game_play(&game, player_move(&game, seed % 3 ? MEDIUM : EASY, seed));
  }
}

void sweep_board(uint64_t seed, int nodes, Tally tallies[PROMISES]) {
  uint64_t random = seed;
  int run = MIN_RUN + (int)(seed % (MAX_RUN - MIN_RUN + 1));
  Game game;
  for (Refusal refusal = BAD_SIZE; refusal;) {
    int rows = MIN_SIDE + random_below(&random, MAX_SIDE - MIN_SIDE + 1);
    int columns = MIN_SIDE + random_below(&random, MAX_SIDE - MIN_SIDE + 1);
    refusal = game_new(&game, rows, columns, run, X);
  }
  check_whole_games(&game, (unsigned)seed, nodes, tallies);
  check_won_positions(&game, &random, tallies);
}
