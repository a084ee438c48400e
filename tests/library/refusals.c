// Asks the library what it cannot answer. It prints each request that is not refused.
#include "notation.h"
#include "player.h"
#include "solver.h"

#include <stdio.h>

static void expect(bool holds, const char *claim) {
  if (!holds) puts(claim);
}

#define EXPECT(claim) expect(claim, #claim)

static Game game;

static Budget *plenty(void) {
  static Budget budget;
  budget = budget_for(&game, INT_MAX);
  return &budget;
}

static void ask_about_bad_move(int cell) {
  EXPECT(solver_value_of_move(&game, cell, INT_MAX, plenty()) == UNPROVEN);
  EXPECT(solver_marks_to_win(&game, cell, X, plenty()) == 0);
}

static int calls_from_within;

static bool thinks_from_within(void) {
  calls_from_within++;
  EXPECT(game_check(&game) == IN_PLAY);
  EXPECT(player_move(&game, EASY, 1) == NO_CELL);
  EXPECT(solver_solve(&game, plenty()) == IN_PLAY);
  return false;
}

int main(void) {
  game_new(&game, 3, 3, 3, X);
  game_play(&game, 0);
  game_play(&game, 3);
  const int wild[] = {INT_MIN, -1, 21, MAX_CELLS, INT_MAX};
  for (int i = 0; i < 5; i++) {
    ask_about_bad_move(wild[i]);
    EXPECT(game_play(&game, wild[i]) == OFF_BOARD && !game_is_empty(&game, wild[i]));
    EXPECT(notation_name(&game, wild[i]).text[0] == '\0');
    EXPECT(casual_move(&game, (Level)wild[i], 1) == NO_CELL);
    EXPECT(player_move(&game, wild[i], 1) == NO_CELL);
    EXPECT(player_move_at(&game, wild[i], 1) == NO_CELL);
    EXPECT(solver_marks_to_win(&game, 1, (Mark)wild[i], plenty()) == 0);
    EXPECT(game_streak(&game, (Direction)wild[i]).length == 0);
    EXPECT(!game_wins_along(&game, (Direction)wild[i]));
  }
  ask_about_bad_move(0);
  EXPECT(casual_move(&game, EXPERT, 1) == NO_CELL && casual_move(&game, HUMAN, 1) == NO_CELL);
  EXPECT(solver_marks_to_win(&game, 1, EMPTY, plenty()) == 0);

  Budget clocked = {INT_MAX, 0, thinks_from_within, false};
  EXPECT(solver_solve(&game, &clocked) == X_WON && calls_from_within > 0);
  // With nothing to spend, Expert still has a move.
  EXPECT(game_is_empty(&game, player_expert_move(&game, 1, &(Budget){-1, 0, NULL, false})));

  game_play(&game, 1);
  game_play(&game, 4);
  game_play(&game, 2);
  ask_about_bad_move(5);
  EXPECT(casual_move(&game, EASY, 1) == NO_CELL);
  EXPECT(player_expert_move(&game, 1, plenty()) == NO_CELL);
  EXPECT(value_of(game_check(&game), game_turn(&game)) == UNPROVEN);
  puts("done");
  return 0;
}
