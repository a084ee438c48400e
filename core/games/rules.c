#include "games/rules.h"

#include "notation.h"

#include <stddef.h>

const Rules CLASSIC_RULES = {
    .name = "",
    .apply = add_mark,
    .check = game_check,
    .winning_line = winning_streak,
    .wins_with = game_wins_with,
};

// The same game, which state_new tells not to count six.
const Rules EXACTLY_FIVE_RULES = {
    .name = "exact",
    .run = 5,
    .apply = add_mark,
    .check = game_check,
    .winning_line = winning_streak,
    .wins_with = game_wins_with,
};

const Rules *rules_of(Variant variant) {
  static const Rules *const RULES[VARIANTS] = {
      [CLASSIC] = &CLASSIC_RULES,
      [VANISHING] = &VANISHING_RULES,
      [ULTIMATE] = &ULTIMATE_RULES,
      [EXACTLY_FIVE] = &EXACTLY_FIVE_RULES,
  };
  return RULES[variant];
}

Refusal state_new(State *state, int variant, int rows, int columns, int run, int first) {
  if (variant < 0 || variant >= VARIANTS) return BAD_VARIANT;
  const Rules *rules = rules_of((Variant)variant);
  if (rules->rows && (rows != rules->rows || columns != rules->columns)) return BAD_SIZE;
  if (rules->run && run != rules->run) return BAD_RUN;
  Refusal refusal = game_new(&state->game, rows, columns, run, first);
  if (refusal) return refusal;
  state->variant = (Variant)variant;
  state->game.is_exact = variant == EXACTLY_FIVE;
  return ACCEPTED;
}

Result state_check(const State *state) {
  return rules_of(state->variant)->check(&state->game);
}

Mark state_turn(const State *state) {
  return state_check(state) == IN_PLAY ? mover_of(&state->game, state->game.move_count) : EMPTY;
}

static Refusal refusal_in_play(const State *state, int cell) {
  if (!game_is_empty(&state->game, cell)) return TAKEN;
  const Rules *rules = rules_of(state->variant);
  return rules->refusal ? rules->refusal(&state->game, cell) : ACCEPTED;
}

Refusal state_refusal(const State *state, int cell) {
  if (cell < 0 || cell >= game_cell_count(&state->game)) return OFF_BOARD;
  return state_check(state) == IN_PLAY ? refusal_in_play(state, cell) : GAME_OVER;
}

Refusal state_play(State *state, int cell) {
  Refusal refusal = state_refusal(state, cell);
  if (!refusal) rules_of(state->variant)->apply(&state->game, cell);
  return refusal;
}

Refusal state_move(State *state, int row, int column) {
  if (game_cell(&state->game, row, column) == OUTSIDE) return OFF_BOARD;
  return state_play(state, row * state->game.columns + column);
}

Refusal state_undo(State *state) {
  const Game later = state->game;
  if (later.move_count == 0) return NO_MOVE;
  state_new(state, state->variant, later.rows, later.columns, later.run, later.first);
  for (int i = 0; i < later.move_count - 1; i++)
    rules_of(state->variant)->apply(&state->game, later.moves[i]);
  return ACCEPTED;
}

int state_list_moves(const State *state, int cells[MAX_CELLS]) {
  if (state_check(state) != IN_PLAY) return 0;
  int count = 0;
  for (int cell = 0; cell < game_cell_count(&state->game); cell++)
    if (refusal_in_play(state, cell) == ACCEPTED) cells[count++] = cell;
  return count;
}

State state_after(const State *state, int cell) {
  State next = *state;
  rules_of(state->variant)->apply(&next.game, cell);
  return next;
}

// What follows a name, in either case and whatever spaces stand around it; or NULL.
static const char *after_name(const char *text, const char *name) {
  while (*text == ' ')
    text++;
  for (; *name; name++, text++)
    if ((*text | ('a' - 'A')) != *name) return NULL;
  while (*text == ' ')
    text++;
  return text;
}

Refusal settings_read(const char *text, Settings *settings) {
  Variant variant = VARIANTS - 1;
  while (!after_name(text, rules_of(variant)->name))
    variant--; // and CLASSIC's blank name fits any text
  const Rules *rules = rules_of(variant);
  const char *size = after_name(text, rules->name);
  *settings = (Settings){variant, rules->rows, rules->columns, rules->run};
  if (rules->rows) return *size ? UNREADABLE : ACCEPTED;
  Refusal refusal = notation_read_board(size, &settings->rows, &settings->columns);
  if (!rules->run) settings->run = notation_usual_run(settings->rows, settings->columns);
  return refusal;
}
