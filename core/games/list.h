// The one list of games. Every table that has an entry for each game is made from it.
//
// GAME(NAME) stands for a folder here that defines NAME_RULES, NAME_ENGINE and NAME_CONSOLE. A
// game's place in the list is its public `variant` number, so a new game goes at the end.
#ifndef GAMES_LIST_H
#define GAMES_LIST_H

// clang-format off
#define FOR_EACH_GAME(GAME) \
  GAME(CLASSIC) \
  GAME(VANISHING) \
  GAME(ULTIMATE) \
  GAME(EXACTLY_FIVE) \
  GAME(RENJU) \
  // The list ends here.
// clang-format on

#define AS_VARIANT(NAME) NAME,
typedef enum { FOR_EACH_GAME(AS_VARIANT) VARIANTS } Variant;

// A link, a record or a command that names no game means this one.
#define DEFAULT_VARIANT CLASSIC

#endif
