// Usage: steps GAMES [LOWEST HIGHEST]. Prints what each step of strength scores on 15x15 against
// the one below. They start in turn, and a draw counts half.
#include "player.h"

#include <stdio.h>
#include <stdlib.h>

static double score_against_lower(int step, int games) {
  double points = 0;
  for (int round = 0; round < games; round++) {
    Game game;
    game_new(&game, 15, 15, 5, X + round % 2);
    while (game_check(&game) == IN_PLAY) {
      int is_lower = game_turn(&game) == O;
      game_play(&game, player_move_at(&game, step - is_lower, 2 * round + is_lower));
    }
    points += game_check(&game) == DRAW ? 0.5 : game_check(&game) == X_WON;
  }
  return 100 * points / games;
}

int main(int argc, char **argv) {
  int numbers[] = {0, EASY_STEP + 1, EXPERT_STEP};
  for (int i = 0; i < 3 && i + 1 < argc; i++)
    numbers[i] = (int)strtol(argv[i + 1], NULL, 10);
  if (numbers[0] < 1 || numbers[1] <= EASY_STEP || numbers[2] > EXPERT_STEP) return 2;
  for (int step = numbers[1]; step <= numbers[2]; step++) {
    printf("Step %d scores %.0f%%\n", step, score_against_lower(step, numbers[0]));
    fflush(stdout);
  }
  return 0;
}
