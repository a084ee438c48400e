#include "games/rules.h"

#include "base/text.h"
#include "games/marks.h"
#include "notation.h"

#include <stddef.h>

#define RULES_ENTRY(NAME) &NAME##_RULES,

const Rules *rules_of(Variant variant) {
  static const Rules *const RULES[] = {FOR_EACH_GAME(RULES_ENTRY)};
  return RULES[variant];
}

const OwnCode *rules_find_code(const OwnCode *codes, int code) {
  for (; codes && codes->name; codes++)
    if (codes->code == code) return codes;
  return NULL;
}

Refusal state_new(State *state, int variant, int rows, int columns, int run, int first) {
  if (variant < 0 || variant >= VARIANTS) return BAD_VARIANT;
  const Rules *rules = rules_of((Variant)variant);
  if (rules->rows && (rows != rules->rows || columns != rules->columns)) return BAD_SIZE;
  if (rules->run && run != rules->run) return BAD_RUN;
  if (rules->first && first != (int)rules->first) return BAD_PLAYER;
  Refusal refusal = game_new(&state->game, rows, columns, run, first);
  if (refusal) return refusal;
  state->variant = (Variant)variant;
  state->game.is_exact = rules->is_exact;
  state->game.restricts_x = rules->restricts_x;
  return ACCEPTED;
}

Refusal state_move(State *state, int row, int column) {
  const Rules *rules = rules_of(state->variant);
  return (rules->move ? rules->move : game_move)(&state->game, row, column);
}

Refusal state_play(State *state, int cell) {
  return state_move(state, cell / state->game.columns, cell % state->game.columns);
}

Refusal state_undo(State *state) {
  const Rules *rules = rules_of(state->variant);
  return (rules->undo ? rules->undo : game_undo)(&state->game);
}

Result state_check(const State *state) {
  const Rules *rules = rules_of(state->variant);
  return (rules->check ? rules->check : game_check)(&state->game);
}

// game_turn goes by game_check, so it cannot serve a game that has a check of its own.
Mark state_turn(const State *state) {
  const Game *game = &state->game;
  if (!rules_of(state->variant)->check) return game_turn(game);
  return state_check(state) == IN_PLAY ? player_of_move(game, game->move_count) : EMPTY;
}

bool state_wins_with(const State *state, int cell) {
  const Rules *rules = rules_of(state->variant);
  return (rules->wins_with ? rules->wins_with : game_wins_with)(&state->game, cell);
}

Streak state_winning_line(const State *state, Direction direction) {
  const Rules *rules = rules_of(state->variant);
  return (rules->winning_line ? rules->winning_line : winning_streak)(&state->game, direction);
}

Refusal state_refusal(const State *state, int cell) {
  State trial = *state;
  return state_play(&trial, cell);
}

int state_list_moves(const State *state, int cells[MAX_CELLS]) {
  State trial = *state;
  int count = 0;
  for (int cell = 0; cell < game_cell_count(&trial.game); cell++) {
    if (!game_is_empty(&trial.game, cell) || state_play(&trial, cell) != ACCEPTED) continue;
    cells[count++] = cell;
    state_undo(&trial);
  }
  return count;
}

State state_after(const State *state, int cell) {
  State next = *state;
  state_play(&next, cell);
  return next;
}

// The default game's name is blank, so it fits any text. The longest name that fits is meant.
static Variant take_name(const char **text) {
  const char *start = *text;
  Variant named = DEFAULT_VARIANT;
  for (Variant variant = 0; variant < VARIANTS; variant++) {
    const char *rest = start;
    if (!text_take_word(&rest, rules_of(variant)->name) || rest <= *text) continue;
    named = variant;
    *text = rest;
  }
  return named;
}

Refusal rules_read_settings(const char *text, Settings *settings) {
  text_take_any(&text, " ");
  Variant variant = take_name(&text);
  text_take_any(&text, " ");
  const Rules *rules = rules_of(variant);
  *settings = (Settings){variant, rules->rows, rules->columns, rules->run};
  if (rules->rows) return *text ? UNREADABLE : ACCEPTED;
  Refusal refusal = notation_read_board(text, &settings->rows, &settings->columns);
  if (!rules->run) settings->run = notation_usual_run(settings->rows, settings->columns);
  return refusal;
}

const char *rules_example_size(const Rules *rules) {
  if (rules->rows) return "";
  return rules->run > MIN_SIDE ? "15x15" : "3x3";
}
