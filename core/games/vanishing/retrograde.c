#include "games/vanishing/retrograde.h"

static int key_after(int key, int cell) {
  return (key * 10 + cell + 1) % VANISHING_KEYS;
}

// Asks the rules about this position and those that follow it.
static void survey(VanishingTable *table, State *state, int key) {
  int index = table->count++;
  table->positions[index].key = key;
  for (int cell = 0; cell < game_cell_count(&state->game); cell++) {
    if (!game_is_empty(&state->game, cell) || state_play(state, cell) != ACCEPTED) continue;
    table->positions[index].legal |= 1U << cell;
    if (state_check(state) != IN_PLAY)
      table->plies[key] = 1;
    else if (state->game.move_count <= MOST_MARKS_SHOWN)
      survey(table, state, key_after(key, cell));
    state_undo(state);
  }
}

// With all the shorter endings known: a win needs one move into a loss, and a loss needs every move
// to lead into a win.
static bool ends_in(const VanishingTable *table, int index, int plies) {
  bool is_win = plies % 2;
  for (int cell = 0; cell < 9; cell++) {
    if (!(table->positions[index].legal >> cell & 1)) continue;
    int next = table->plies[key_after(table->positions[index].key, cell)];
    bool is_known = next > 0 && next < plies;
    if (is_win && is_known && next % 2 == 0) return true;
    if (!is_win && !(is_known && next % 2 == 1)) return false;
  }
  return !is_win;
}

static void solve(VanishingTable *table) {
  State start;
  state_new(&start, VANISHING, 3, 3, 3, X);
  survey(table, &start, 0);
  for (int plies = 2, found = 1; found > 0; plies++) {
    found = 0;
    for (int index = 0; index < table->count; index++) {
      uint8_t *known = &table->plies[table->positions[index].key];
      if (*known || !ends_in(table, index, plies)) continue;
      *known = (uint8_t)plies;
      found++;
    }
  }
}

int vanishing_plies(VanishingTable *table, const Game *game) {
  if (table->count == 0) solve(table);
  int key = 0;
  for (int i = 0; i < game->move_count; i++)
    key = key_after(key, game->moves[i]);
  int plies = table->plies[key];
  return game->move_count + plies <= LONGEST_VANISHING_GAME ? plies : 0;
}
