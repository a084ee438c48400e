// Plays four games one after another, and then all at once. It prints how many came out the same.
#include "player.h"
#include "solver.h"

#include <pthread.h>
#include <stdio.h>
#include <string.h>

enum { GAMES = 4, MOVES = 8, NODES = 3000, STACK_SIZE = 1 << 20 };

typedef struct {
  int side;
  int answers[MOVES][6];
} Job;

static void *play(void *argument) {
  Job *job = argument;
  Game game;
  game_new(&game, job->side, job->side, job->side > 5 ? 5 : 4, X);
  for (int move = 0; move < MOVES; move++) {
    int *answers = job->answers[move];
    int cell = player_expert_move(&game, 1, &(Budget){.limit = NODES});
    answers[0] = cell;
    answers[1] = casual_move(&game, HARD, 1);
    answers[2] = player_move(&game, MEDIUM, 1);
    answers[3] = solver_solve(&game, &(Budget){.limit = NODES});
    answers[4] = solver_value_of_move(&game, cell, NODES, &(Budget){.limit = NODES});
    answers[5] = solver_marks_to_win(&game, cell, X, &(Budget){.limit = NODES});
    game_play(&game, cell);
  }
  return NULL;
}

int main(void) {
  Job alone[GAMES] = {{4}, {9}, {15}, {20}};
  Job together[GAMES];
  memcpy(together, alone, sizeof alone);
  for (int i = 0; i < GAMES; i++)
    play(&alone[i]);

  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, STACK_SIZE);
  pthread_t threads[GAMES];
  for (int i = 0; i < GAMES; i++)
    if (pthread_create(&threads[i], &attributes, play, &together[i]) != 0) return 1;
  int same = 0;
  for (int i = 0; i < GAMES; i++) {
    pthread_join(threads[i], NULL);
    same += memcmp(&alone[i], &together[i], sizeof(Job)) == 0;
  }
  printf("%d\n", same);
  return 0;
}
