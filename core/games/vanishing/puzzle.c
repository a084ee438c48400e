#include "games/vanishing/puzzle.h"

#include "games/marks.h"
#include "games/solved.h"
#include "games/vanishing/rules.h"

static Verdict verdict_on(const State *state) {
  return solved_solve(state, &(Budget){0});
}

// Flags a player's marks that lie where the win's line will be. Returns whether there are any.
static bool flag_in_line(const State *state, const State *won, Mark mark, bool *flags) {
  const Game *game = &state->game;
  bool has_any = false;
  for (int cell = 0; cell < game_cell_count(game); cell++) {
    flags[cell] = state_wins_with(won, cell) &&
                  game->board[cell / game->columns][cell % game->columns] == mark;
    has_any |= flags[cell];
  }
  return has_any;
}

// The oldest mark that the player to move has on the board, or NO_CELL.
static int oldest_mark(const Game *game) {
  if (game->move_count >= MOST_MARKS_SHOWN) return vanishing_leaving(game, 0);
  return game->move_count >= 2 ? game->moves[game->move_count % 2] : NO_CELL;
}

// Says whether some move would make a line, if only the oldest mark did not go with it.
static bool has_false_win(const State *state) {
  int leaving = vanishing_leaving(&state->game, 0);
  int cells[MAX_CELLS];
  for (int i = state_list_moves(state, cells); i-- > 0 && leaving != NO_CELL;) {
    State next = state_after(state, cells[i]);
    *mark_in(&next.game, leaving) = state_turn(state);
    if (state_wins_with(&next, leaving)) return true;
  }
  return false;
}

void vanishing_examine(const State *state, Task *task) {
  Verdict verdict = verdict_on(state);
  if (verdict.value != WIN) return;
  task->win = (Distance){verdict.moves, true, verdict.cell};
  State won = *state;
  while (state_check(&won) == IN_PLAY)
    state_play(&won, verdict_on(&won).cell);

  Mark mover = state_turn(state);
  if (verdict.moves == 1) {
    task->idea = FINISH_A_LINE;
    flag_in_line(state, &won, mover, task->concerned);
  } else if (!has_false_win(state) &&
             flag_in_line(state, &won, opponent_of(mover), task->concerned)) {
    task->idea = THEIR_MARK_GOES;
  } else {
    task->idea = OWN_MARK_GOES;
    if (oldest_mark(&state->game) != NO_CELL) task->concerned[oldest_mark(&state->game)] = true;
  }
}
