#include "games/ultimate/puzzle.h"

#include "games/ultimate/short_win.h"

// The tool that makes the puzzles keeps only those that can be settled within PROOF_NODES.
enum { LONGEST_PUZZLE = 6, PROOF_NODES = 1000000, VERDICT_NODES = 6000 };

static Ultimate after(Ultimate game, UltimateMove move) {
  ultimate_play(&game, move);
  return game;
}

// Finds a move after which `side` can force a win with `own_moves` more, or one after which it
// cannot. Returns NO_CELL if there is none, or if the budget ends first.
static int move_leaving(bool win, const Ultimate *game, int side, int own_moves, Budget *budget) {
  UltimateMove moves[ULTIMATE_CELLS];
  for (int i = ultimate_list_moves(game, moves); i-- > 0;) {
    Ultimate next = after(*game, moves[i]);
    if (ultimate_wins_within(&next, side, own_moves, budget) == win && !budget_is_spent(budget))
      return ultimate_cell_of(moves[i]);
  }
  return NO_CELL;
}

// Flags each pair of a side's marks in a board that one of the squares would make into a line.
// Returns whether there is such a pair.
static bool flag_pairs(const Ultimate *game, int side, int board, unsigned squares, bool *flags) {
  static const unsigned LINES[] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
  bool has_pair = false;
  for (int i = 0; i < (int)(sizeof LINES / sizeof *LINES); i++) {
    unsigned pair = LINES[i] & game->marks[side][board];
    if (bit_count(pair) != 2 || !(LINES[i] & squares)) continue;
    has_pair = true;
    for (; pair; pair &= pair - 1)
      flags[ultimate_cell_of((UltimateMove){(uint8_t)board, (uint8_t)lowest_bit(pair)})] = true;
  }
  return has_pair;
}

static Idea idea_of(const Ultimate *game, Distance win, bool *concerned) {
  UltimateMove key = ultimate_move_at(win.cell);
  if (flag_pairs(game, game->side, key.board, 1U << key.square, concerned))
    return win.moves == 1 ? FINISH_A_LINE : TAKING_A_BOARD;
  Ultimate next = after(*game, key);
  if (next.target == ANY_BOARD) return FREE_MOVE;
  unsigned empty = ultimate_empty_squares(&next, next.target);
  return flag_pairs(&next, next.side, next.target, empty, concerned) ? GIVING_A_BOARD : SENDING;
}

void ultimate_examine(const State *state, Task *task) {
  Ultimate game = ultimate_of(&state->game);
  Budget budget = {.limit = PROOF_NODES};
  for (int moves = 1; moves <= LONGEST_PUZZLE; moves++) {
    int key = move_leaving(true, &game, game.side, moves - 1, &budget);
    if (key == NO_CELL) continue;
    task->win = (Distance){moves, true, key};
    task->idea = idea_of(&game, task->win, task->concerned);
    return;
  }
}

// Every move loses within `moves`, so this finds one that does not lose sooner.
static int longest_defence(const Ultimate *game, int moves) {
  Budget budget = {.limit = PROOF_NODES};
  while (moves-- > 0) {
    int cell = move_leaving(false, game, !game->side, moves, &budget);
    if (cell != NO_CELL) return cell;
  }
  UltimateMove any[ULTIMATE_CELLS] = {{0}};
  ultimate_list_moves(game, any);
  return ultimate_cell_of(any[0]);
}

Reply ultimate_reply(const State *state, int moves) {
  Ultimate game = ultimate_of(&state->game);
  int attacker = !game.side;
  Result result = state_check(state);
  if (result == DRAW) return (Reply){HELD, NO_CELL};
  if (result != IN_PLAY) {
    bool is_won = result == win_for(player_of_move(&state->game, attacker));
    return (Reply){is_won ? IN_TIME : BACKFIRES, NO_CELL};
  }

  Budget proof = {.limit = PROOF_NODES};
  int holding = moves < 0 ? NO_CELL : move_leaving(false, &game, attacker, moves, &proof);
  bool is_unclear = budget_is_spent(&proof);
  if (moves >= 0 && holding == NO_CELL && !is_unclear)
    return (Reply){IN_TIME, longest_defence(&game, moves)};

  Budget budget = engine_of(state)->budget(state, VERDICT_NODES);
  Verdict verdict = engine_of(state)->solve(state, &budget);
  if (verdict.value == WIN) return (Reply){BACKFIRES, verdict.cell};
  if (moves < 0) return (Reply){HOLDS, verdict.cell};
  if (is_unclear) return (Reply){UNCLEAR, verdict.cell};
  // The search's reply is the most convincing, but its short look may overlook the win at stake.
  Ultimate next = after(game, ultimate_move_at(verdict.cell));
  proof.spent = 0;
  if (!ultimate_wins_within(&next, attacker, moves, &proof) && !budget_is_spent(&proof))
    holding = verdict.cell;
  return (Reply){verdict.value == LOSS ? SLOWER : HELD, holding};
}
