#include "console_puzzle.h"

#include "console_io.h"
#include "games/console.h"
#include "notation.h"
#include "puzzles/collection.h"
#include "puzzles/judge.h"

#include <stdio.h>

typedef struct {
  State state;
  int start;  // The number of marks that the puzzle began with.
  int length; // The length of its win, or 0 in a puzzle of defence.
  Typed typed;
  int hints; // How many were given in this position.
  bool is_helped, is_showing, is_held;
} Attempt;

static int moves_left(const Attempt *attempt) {
  return attempt->length - (attempt->state.game.move_count - attempt->start) / 2;
}

static Task task_of(const Attempt *attempt) {
  Task task;
  judge_examine(&attempt->state, &task);
  return task;
}

static void give_hint(Attempt *attempt) {
  static const char *const WORDS[IDEAS] = {
      [FINISH_A_LINE] = "one line needs just one more mark",
      [ATTACKING_BLOCK] = "you must block, and the block can attack",
      [FORK] = "make two threats with one move",
      [THREAT_THEN_FORK] = "force a block with a mark that sets up a fork",
      [OPEN_THREE_FIRST] = "begin with an open three",
      [FOUR_AND_THREE] = "make a four and an open three with one move",
      [CHAIN_OF_FOURS] = "force one block after another",
      [QUIET_MOVE] = "begin with a move that forces nothing yet",
      [COMBINATION] = "mix direct threats with slower ones",
      [ONLY_DEFENCE] = "ask what O would do if it were O's turn",
      [THEIR_MARK_GOES] = "aim at a cell that O must leave",
      [OWN_MARK_GOES] = "plan a line that can do without your oldest mark",
      [SENDING] = "see where each move sends O, and where O must then send you",
      [TAKING_A_BOARD] = "begin by winning a small board",
      [GIVING_A_BOARD] = "send O to a small board that O can win",
      [FREE_MOVE] = "let O play anywhere",
  };
  Task task = task_of(attempt);
  attempt->is_helped = true;
  if (attempt->hints++ == 0)
    printf("Hint: %s. Ask again for the cell.\n", WORDS[task.idea]);
  else
    printf("Hint: play %s.\n", notation_name(&attempt->state.game, task.win.cell).text);
}

// Answers the move just made, or takes it back.
static void judge(Attempt *attempt) {
  static const char *const OUTCOMES[] = {
      [SLOWER] = "X still wins, but more slowly",
      [HELD] = "there is no win in time",
      [BACKFIRES] = "O wins",
      [UNCLEAR] = "no win in time was found",
  };
  Game *game = &attempt->state.game;
  if (state_check(&attempt->state) == X_WON) return;
  Reply reply = judge_reply(&attempt->state, attempt->length ? moves_left(attempt) - 1 : -1);
  attempt->is_held = reply.judgement == HOLDS;
  if (attempt->is_held) return;
  if (reply.judgement == IN_TIME) {
    state_play(&attempt->state, reply.cell);
    printf("Right. O plays %s\n", notation_name(game, reply.cell).text);
    return;
  }
  printf("After %s", notation_name(game, game->moves[game->move_count - 1]).text);
  if (reply.cell != NO_CELL) printf(" and O's %s", notation_name(game, reply.cell).text);
  printf(", %s. Try another move.\n", OUTCOMES[reply.judgement]);
  state_undo(&attempt->state);
  drop_the_rest(&attempt->typed, game);
}

// Returns false when the person leaves.
static bool take_turn(Attempt *attempt) {
  Game *game = &attempt->state.game;
  attempt->hints = 0;
  while (!attempt->is_showing) {
    Command command = read_command(&attempt->state, &attempt->typed);
    if (command == PLAYED) judge(attempt);
    if (command == PLAYED || command == QUIT) return command == PLAYED;
    if (command == HINT) give_hint(attempt);
    if (command == SOLUTION) attempt->is_showing = true;
    if (command == UNDO && game->move_count > attempt->start) {
      state_undo(&attempt->state);
      state_undo(&attempt->state);
      return true;
    }
    if (command == UNDO) puts("There is no move to undo.");
  }
  int key = task_of(attempt).win.cell;
  printf("X plays %s\n", notation_name(game, key).text);
  state_play(&attempt->state, key);
  judge(attempt);
  return true;
}

void play_puzzle(int rung) {
  Attempt attempt = {0};
  Game *game = &attempt.state.game;
  collection_rung(rung, &attempt.state);
  attempt.start = game->move_count;
  attempt.length = task_of(&attempt).win.moves;
  const Console *console = console_of(attempt.state.variant);
  if (console->rules) puts(console->rules);
  if (console->goal)
    printf("Puzzle %d: %s.\n", rung, console->goal);
  else
    printf("Puzzle %d: make %d in a row.\n", rung, game->run);
  for (print_board(&attempt.state); state_check(&attempt.state) == IN_PLAY && !attempt.is_held;
       print_board(&attempt.state)) {
    if (attempt.length)
      printf("X wins in %d.\n", moves_left(&attempt));
    else
      puts("Only one move saves X.");
    if (!take_turn(&attempt)) return;
  }
  drop_the_rest(&attempt.typed, game);
  if (attempt.is_showing)
    puts("That is the solution. Try it yourself next time.");
  else
    puts(attempt.is_helped ? "Solved with help." : "Solved!");
}
