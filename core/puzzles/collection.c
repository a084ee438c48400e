#include "puzzles/collection.h"

#include "base/bits.h"
#include "games/engine.h"
#include "notation.h"

#include <string.h>

enum { TUESDAY = 1, THURSDAY = 3, SATURDAY = 5 };

// The place in the week that each row of COLLECTION_VARIANT_DAILIES takes.
static const struct {
  int weekday;
  bool is_quick;
} PLACES[VARIANT_PLACES] = {{TUESDAY, true}, {THURSDAY, true}, {SATURDAY, false}};

void collection_read(const Puzzle *puzzle, int symmetry, State *state) {
  Settings settings;
  rules_read_settings(puzzle->board, &settings);
  state_new(state, settings.variant, settings.rows, settings.columns, puzzle->run, X);
  int cells[MAX_CELLS];
  int count = 0;
  for (const char *text = puzzle->moves;
       notation_take_cell(&state->game, &text, &cells[count]) == ACCEPTED;)
    count++;

  state->game.first = count % 2 ? O : X;
  for (int i = 0; i < count; i++)
    state_play(state, turned_cell(cells[i], settings.rows, symmetry));
}

int collection_rung_count(void) {
  return COLLECTION_RUNGS + COLLECTION_VARIANT_RUNGS;
}

const Rung *collection_rung(int number, State *state) {
  if (number < 1 || number > collection_rung_count()) return NULL;
  const Rung *rung = number <= COLLECTION_RUNGS
                         ? &COLLECTION_LADDER[number - 1]
                         : &COLLECTION_VARIANT_LADDER[number - 1 - COLLECTION_RUNGS];
  collection_read(&rung->puzzle, 0, state);
  return rung;
}

int collection_daily(int day, int edition, State *state) {
  enum { CYCLE = WEEKDAYS * WEEKS * SYMMETRIES };
  int since_monday = (day % CYCLE + CYCLE + THURSDAY) % CYCLE; // 1970 began on a Thursday.
  int week = since_monday / WEEKDAYS;
  int weekday = since_monday % WEEKDAYS;
  const Puzzle *puzzle = &COLLECTION_DAILIES[edition][weekday][week % WEEKS];
  bool is_quick = puzzle->length <= LONGEST_QUICK_WIN;
  for (int place = 0; place < VARIANT_PLACES && day >= FIRST_VARIANT_DAY; place++) {
    if (PLACES[place].weekday == weekday && PLACES[place].is_quick == is_quick)
      puzzle = &COLLECTION_VARIANT_DAILIES[place][week % WEEKS];
  }
  collection_read(puzzle, week / WEEKS, state);
  return puzzle->length;
}

int collection_telling_moves(const State *state) {
  return clamp(engine_of(state)->telling_moves, 0, state->game.move_count);
}

bool collection_is_same(const State *one, const State *other) {
  const Game *ours = &one->game;
  const Game *theirs = &other->game;
  int telling = collection_telling_moves(one);
  return one->variant == other->variant && ours->rows == theirs->rows &&
         ours->columns == theirs->columns && ours->run == theirs->run &&
         memcmp(ours->board, theirs->board, sizeof ours->board) == 0 &&
         state_turn(one) == state_turn(other) && telling == collection_telling_moves(other) &&
         memcmp(ours->moves + ours->move_count - telling,
                theirs->moves + theirs->move_count - telling, telling * sizeof *ours->moves) == 0;
}
