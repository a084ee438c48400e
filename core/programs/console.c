// The game in a terminal.
#include "games/console.h"
#include "base/bits.h"
#include "coach/coach.h"
#include "console_flags.h"
#include "console_io.h"
#include "console_puzzle.h"
#include "notation.h"
#include "players/steps.h"

#include <stdio.h>

static void print_hint(const State *state) {
  static const char *const WORDS[REASONS] = {
      [WINS_NOW] = "it wins now",
      [FORKS] = "it makes two threats at once",
      [FORCES_WIN] = "it starts a forced win",
      [BLOCKS] = "it blocks a line",
      [STOPS_FORK] = "it stops a fork",
      [AVOIDS_FORK] = "it holds the draw, where some moves would allow a fork",
      [AVOIDS_CORNER] = "it holds the draw, where a corner would allow a fork",
      [HOLDS_DRAW] = "it holds the draw",
      [LOOKS_BEST] = "it looks best, though nothing is proven",
      [TWO_THREATS] = "it blocks one of two threats",
      [BEST_TRY] = "it is the best try",
      [AVOIDS_LOSS] = "some other moves would lose at once",
  };
  Hint hint;
  coach_hint(state, NULL, &hint);
  const OwnCode *own = rules_find_code(engine_of(state)->reasons, hint.reason);
  printf("Hint: %s, %s", notation_name(&state->game, hint.cell).text,
         own ? own->words : WORDS[hint.reason]);
  if (hint.value == LOSS) printf(", but the game is lost to a forced win");
  if ((hint.reason == FORCES_WIN || hint.value == LOSS) && hint.length.moves)
    printf(" in %s%d", hint.length.is_exact ? "" : "at most ", hint.length.moves);
  puts(".");
}

// Goes back to the last position in which a person was to move.
static bool undo(State *state, const Flags *flags) {
  State earlier = *state;
  do {
    if (state_undo(&earlier) != ACCEPTED) return false;
  } while (flags->player[state_turn(&earlier)] != HUMAN);
  *state = earlier;
  return true;
}

// Takes commands until one changes the game. Returns false when the person leaves.
static bool human_turn(State *state, const Flags *flags, Typed *typed) {
  for (;;) {
    Command command = read_command(state, typed);
    if (command == PLAYED || command == QUIT) return command == PLAYED;
    if (command == UNDO && undo(state, flags)) return true;
    if (command == UNDO) puts("There is no move to undo.");
    if (command == HINT) print_hint(state);
    if (command == SOLUTION) puts("Only a puzzle has a solution. Try hint.");
  }
}

// Says why a game has ended, unless a line shows that.
static void print_cause(const State *state) {
  for (Direction direction = ROW; direction < DIRECTIONS; direction++)
    if (state_winning_line(state, direction).length > 0) return;
  const char *ending = console_of(state->variant)->ending;
  if (ending) puts(ending);
}

// Returns IN_PLAY if the round was abandoned.
static Result play_round(const Flags *flags, uint64_t *random) {
  const Settings *settings = &flags->settings;
  State state;
  state_new(&state, settings->variant, settings->rows, settings->columns, settings->run,
            flags->first ? flags->first : X + random_below(random, 2));
  Typed typed = {0};
  unsigned seed = (unsigned)random_below(random, 1 << 30);
  for (print_board(&state); state_check(&state) == IN_PLAY; print_board(&state)) {
    Mark mover = state_turn(&state);
    if (flags->player[mover] != HUMAN) {
      int cell = steps_move(&state, step_of_level(flags->player[mover]), seed);
      state_play(&state, cell);
      printf("%c plays %s\n", LETTERS[mover], notation_name(&state.game, cell).text);
    } else if (!human_turn(&state, flags, &typed)) {
      break;
    }
  }
  drop_the_rest(&typed, &state.game);
  if (state_check(&state) != IN_PLAY) print_cause(&state);
  return state_check(&state);
}

static void play_match(const Flags *flags) {
  static const char *const RESULTS[] = {[X_WON] = "X wins", [O_WON] = "O wins", [DRAW] = "Draw"};
  const Console *console = console_of(flags->settings.variant);
  if (console->rules) puts(console->rules);
  uint64_t random = flags->seed;
  int score[DRAW + 1] = {0};
  int round = 0;
  do {
    printf("%sRound %d: ", round ? "\n" : "", round + 1);
    if (console->goal)
      printf("%s.\n", console->goal);
    else
      printf("make %d in a row.\n", flags->settings.run);
    round++;
    Result result = play_round(flags, &random);
    if (result == IN_PLAY) break;
    score[result]++;
    printf("%s\nScore: X %d, O %d, draws %d\n", RESULTS[result], score[X_WON], score[O_WON],
           score[DRAW]);
  } while (flags->player[X] == HUMAN || flags->player[O] == HUMAN);
}

int main(int argc, char **argv) {
  Flags flags = flags_read(argc, argv);
  if (flags.rung)
    play_puzzle(flags.rung);
  else
    play_match(&flags);
  flush_or_exit();
  return 0;
}
