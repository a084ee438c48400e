// The game in a terminal.
#include "base/bits.h"
#include "coach/coach.h"
#include "console_flags.h"
#include "console_io.h"
#include "console_puzzle.h"
#include "notation.h"
#include "player.h"

#include <stdio.h>

static void print_hint(const Game *game) {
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
  };
  Hint hint;
  coach_hint(game, NULL, &hint);
  printf("Hint: %s, %s", notation_name(game, hint.cell).text, WORDS[hint.reason]);
  if (hint.value == LOSS) printf(", but the game is lost to a forced win");
  if ((hint.reason == FORCES_WIN || hint.value == LOSS) && hint.length.moves)
    printf(" in %s%d", hint.length.is_exact ? "" : "at most ", hint.length.moves);
  puts(".");
}

// Goes back to the last position in which a person was to move.
static bool undo(Game *game, const Flags *flags) {
  Game earlier = *game;
  do {
    if (game_undo(&earlier) != ACCEPTED) return false;
  } while (flags->player[game_turn(&earlier)] != HUMAN);
  *game = earlier;
  return true;
}

// Takes commands until one changes the game. Returns false when the person leaves.
static bool human_turn(Game *game, const Flags *flags, Typed *typed) {
  for (;;) {
    Command command = read_command(game, typed);
    if (command == PLAYED || command == QUIT) return command == PLAYED;
    if (command == UNDO && undo(game, flags)) return true;
    if (command == UNDO) puts("There is no move to undo.");
    if (command == HINT) print_hint(game);
    if (command == SOLUTION) puts("Only a puzzle has a solution. Try hint.");
  }
}

// Returns IN_PLAY if the round was abandoned.
static Result play_round(const Flags *flags, uint64_t *random) {
  Game game;
  game_new(&game, flags->rows, flags->columns, flags->run,
           flags->first ? flags->first : X + random_below(random, 2));
  Typed typed = {0};
  unsigned seed = (unsigned)random_below(random, 1 << 30);
  for (print_board(&game); game_check(&game) == IN_PLAY; print_board(&game)) {
    Mark mover = game_turn(&game);
    if (flags->player[mover] != HUMAN) {
      int cell = player_move(&game, flags->player[mover], seed);
      game_play(&game, cell);
      printf("%c plays %s\n", LETTERS[mover], notation_name(&game, cell).text);
    } else if (!human_turn(&game, flags, &typed)) {
      break;
    }
  }
  drop_the_rest(&typed, &game);
  return game_check(&game);
}

static void play_match(const Flags *flags) {
  static const char *const RESULTS[] = {[X_WON] = "X wins", [O_WON] = "O wins", [DRAW] = "Draw"};
  uint64_t random = flags->seed;
  int score[DRAW + 1] = {0};
  int round = 0;
  do {
    printf("%sRound %d: make %d in a row.\n", round ? "\n" : "", round + 1, flags->run);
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
