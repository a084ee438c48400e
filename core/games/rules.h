// Every game behind one table. A move is a cell, the players take turns, and undo is a replay, so
// a game only has to say what is legal, apply a move, and give the result.
#ifndef RULES_H
#define RULES_H

#include "game.h"

typedef enum { CLASSIC, VANISHING, ULTIMATE, EXACTLY_FIVE, VARIANTS } Variant;

// Each game keeps its settings, its marks and its moves in a Game. game.c's functions know what
// those mean only where is_k_in_a_row holds.
typedef struct {
  Variant variant;
  Game game;
} State;

typedef struct {
  const char *name;       // as a board in a link, before any size; blank for CLASSIC
  int rows, columns, run; // 0 where the players choose
  // Why an empty cell may not be taken, in a game in play. NULL if any may.
  Refusal (*refusal)(const Game *game, int cell);
  void (*apply)(Game *game, int cell);
  Result (*check)(const Game *game);
  // To show a win: its line in one direction, of length 0 if there is none; and its cells.
  Streak (*winning_line)(const Game *game, Direction direction);
  bool (*wins_with)(const Game *game, int cell);
} Rules;

extern const Rules CLASSIC_RULES, VANISHING_RULES, ULTIMATE_RULES, EXACTLY_FIVE_RULES;

const Rules *rules_of(Variant variant);

static inline bool is_k_in_a_row(const State *state) {
  return state->variant == CLASSIC || state->variant == EXACTLY_FIVE;
}

// These are as their namesakes in game.h.
Refusal state_new(State *state, int variant, int rows, int columns, int run, int first);
Refusal state_move(State *state, int row, int column);
Refusal state_play(State *state, int cell);
Refusal state_undo(State *state);
Result state_check(const State *state);
Mark state_turn(const State *state);

// What state_play would say.
Refusal state_refusal(const State *state, int cell);

// Lists the cells that may be taken, and returns their number.
int state_list_moves(const State *state, int cells[MAX_CELLS]);

// A copy, after a legal move.
State state_after(const State *state, int cell);

// Reads a game's name, or a size such as "3x3" or "exact15x15", and gives the settings that go with
// it. Whether a size is allowed is for state_new to say.
typedef struct {
  Variant variant;
  int rows, columns, run;
} Settings;
Refusal settings_read(const char *text, Settings *settings);

// What follows is for the games' own files.

static inline Mark mover_of(const Game *game, int move) {
  return move % 2 == 0 ? game->first : opponent_of(game->first);
}

static inline Mark *mark_in(Game *game, int cell) {
  return &game->board[cell / game->columns][cell % game->columns];
}

static inline void add_mark(Game *game, int cell) {
  *mark_in(game, cell) = mover_of(game, game->move_count);
  game->moves[game->move_count++] = cell;
}

static inline Streak winning_streak(const Game *game, Direction direction) {
  return game_wins_along(game, direction) ? game_streak(game, direction) : (Streak){0};
}

#endif
