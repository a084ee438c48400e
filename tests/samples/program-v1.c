// A program written against release 1: every public header, and something from each.
#include "budget.h"
#include "casual.h"
#include "game.h"
#include "notation.h"
#include "player.h"
#include "solver.h"

#include <stdio.h>

int main(void) {
  Game game;
  int rows = 0;
  int columns = 0;
  int cell = NO_CELL;
  notation_read_board("3x3", &rows, &columns);
  game_new(&game, rows, columns, notation_usual_run(rows, columns), X);
  notation_read_cell(&game, "a0", &cell);
  game_play(&game, cell);

  Budget budget = budget_for(&game, INT_MAX);
  printf("%s holds\n", notation_name(&game, player_expert_move(&game, 0, &budget)).text);
  printf("a1 %s\n", solver_value_of_move(&game, 1, INT_MAX, &budget) == LOSS ? "loses" : "holds");
  printf("in %d\n", solver_marks_to_win(&game, 1, X, &budget));
  game_move(&game, 0, 1);
  printf("%s\n", solver_solve(&game, &budget) == win_for(X) ? "X can win" : "X cannot win");
  while (game_check(&game) == IN_PLAY) {
    bool is_x = game_turn(&game) == X;
    game_play(&game, is_x ? player_move(&game, EXPERT, 0) : casual_move(&game, MEDIUM, 0));
  }
  printf("%s\n", value_of(game_check(&game), X) == WIN ? "X won" : "X did not win");
  return 0;
}
