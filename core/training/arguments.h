// The command lines that recipe.sh gives to both networks' programs. With the wrong number of
// arguments, each function prints the usage of the program `name`, and exits with 2.
#ifndef TRAINING_ARGUMENTS_H
#define TRAINING_ARGUMENTS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
  int games, nodes;
  uint64_t seed;
  int sidelines;
} SelfplayArguments;

typedef struct {
  int epochs;
  uint64_t seed;
} TrainArguments;

// Takes a first argument of "renju" away, and returns whether there was one.
static inline bool take_renju_argument(int *argc, char ***argv) {
  if (*argc < 2 || strcmp((*argv)[1], "renju") != 0) return false;
  --*argc;
  ++*argv;
  return true;
}

static inline SelfplayArguments selfplay_arguments(const char *name, int argc, char **argv) {
  if (argc != 4 && argc != 5) {
    fprintf(stderr, "Usage: %s GAMES NODES SEED [SIDELINES]\n", name);
    exit(2);
  }
  return (SelfplayArguments){
      .games = (int)strtol(argv[1], NULL, 10),
      .nodes = (int)strtol(argv[2], NULL, 10),
      .seed = strtoull(argv[3], NULL, 10),
      .sidelines = argc == 5 ? (int)strtol(argv[4], NULL, 10) : 0,
  };
}

static inline TrainArguments train_arguments(const char *name, int argc, char **argv) {
  if (argc != 3) {
    fprintf(stderr, "Usage: %s EPOCHS SEED < games > weights.c\n", name);
    exit(2);
  }
  return (TrainArguments){(int)strtol(argv[1], NULL, 10), strtoull(argv[2], NULL, 10)};
}

#endif
