#include "renju_referee.h"

#include "base/bits.h"
#include "games/marks.h"

enum { REACH = 5 };

Recursions recursions;

static Mark along(const Game *game, int cell, int direction, int steps) {
  return game_cell(game, cell / SIDE + steps * ROW_STEP[direction],
                   cell % SIDE + steps * COLUMN_STEP[direction]);
}

static int cell_along(int cell, int direction, int steps) {
  return cell + steps * (ROW_STEP[direction] * SIDE + COLUMN_STEP[direction]);
}

// The unbroken row through a mark, with a bit for each place from -REACH to REACH.
static uint64_t row_through(const Game *game, int cell, int direction) {
  Mark mark = along(game, cell, direction, 0);
  uint64_t row = bit(REACH);
  for (int sign = -1; sign <= 1; sign += 2) {
    for (int i = 1; i <= REACH && along(game, cell, direction, sign * i) == mark; i++)
      row |= bit(REACH + sign * i);
  }
  return row;
}

// A four is four marks that one more makes exactly five. Counts the different fours that hold the
// cell, and the ways to complete them.
static int count_fours(Game *game, int cell, int direction, int *ways) {
  int fours = 0;
  uint64_t last = 0;
  for (int steps = 1 - REACH; steps < REACH; steps++) {
    if (along(game, cell, direction, steps) != EMPTY) continue;
    *mark_in(game, cell_along(cell, direction, steps)) = X;
    uint64_t row = row_through(game, cell, direction);
    *mark_in(game, cell_along(cell, direction, steps)) = EMPTY;
    if (bit_count(row) != 5) continue;
    fours += (row ^ bit(REACH + steps)) != last;
    last = row ^ bit(REACH + steps);
    ++*ways;
  }
  return fours;
}

// `worst` is the worst call on a move that would make the straight four.
static bool is_three(Game *game, int cell, int direction, Call *worst) {
  for (int steps = 1 - REACH; steps < REACH; steps++) {
    if (along(game, cell, direction, steps) != EMPTY) continue;
    int next = cell_along(cell, direction, steps);
    int ways = 0;
    *mark_in(game, next) = X;
    bool is_straight = count_fours(game, cell, direction, &ways) == 1 && ways == 2 &&
                       row_through(game, cell, direction) & bit(REACH + steps);
    *mark_in(game, next) = EMPTY;
    if (!is_straight) continue;
    Call call = call_on(game, next);
    if (call == ALLOWED) return true;
    if (call > *worst) *worst = call;
  }
  return false;
}

static Call call_on_mark(Game *game, int cell) {
  int longest = 0;
  int fours = 0;
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    int length = bit_count(row_through(game, cell, direction));
    if (length == 5) return FIVE_MADE;
    if (length > longest) longest = length;
  }
  if (longest > 5) return SIX_MADE;
  for (int direction = 0; direction < DIRECTIONS; direction++)
    fours += count_fours(game, cell, direction, &(int){0});
  if (fours > 1) return TWO_FOURS_MADE;

  int threes = 0;
  Call excuse = ALLOWED;
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    Call worst = ALLOWED;
    if (is_three(game, cell, direction, &worst))
      threes++;
    else if (worst > excuse)
      excuse = worst;
  }
  recursions.nested += threes == 1 && excuse > FIVE_MADE;
  recursions.deep += threes == 1 && excuse == TWO_THREES_MADE;
  return threes > 1 ? TWO_THREES_MADE : ALLOWED;
}

Call call_on(Game *game, int cell) {
  *mark_in(game, cell) = X;
  Call call = call_on_mark(game, cell);
  *mark_in(game, cell) = EMPTY;
  return call;
}

static bool makes_five(Game *game, int cell, Mark player) {
  bool wins = false;
  *mark_in(game, cell) = player;
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    int length = bit_count(row_through(game, cell, direction));
    wins |= player == X ? length == 5 : length >= 5;
  }
  *mark_in(game, cell) = EMPTY;
  return wins;
}

static bool is_legal(Game *game, int cell, Mark mover) {
  return *mark_in(game, cell) == EMPTY && (mover == O || call_on(game, cell) == ALLOWED);
}

static int find_five(Game *game, const int *cells, Mark player) {
  while (*cells != NO_CELL &&
         (*mark_in(game, *cells) != EMPTY || !makes_five(game, *cells, player)))
    cells++;
  return *cells;
}

// It saves work in only two ways: a five is blocked if it can be, and the move that last decided
// at this depth is tried first.
static bool wins_within(Game *game, const int *cells, Mark mover, Mark winner, int moves) {
  static int killers[O + 1][CELLS];
  if (find_five(game, cells, mover) != NO_CELL) return mover == winner;
  int left = moves - (mover == winner);
  if (left == 0) return false;

  int block = find_five(game, cells, opponent_of(mover));
  bool must_block = block != NO_CELL && is_legal(game, block, mover);
  int first = must_block ? block : killers[mover][moves];
  bool has_move = false;
  for (int i = -1; i < 0 || (!must_block && cells[i] != NO_CELL); i++) {
    int cell = i < 0 ? first : cells[i];
    if ((i >= 0 && cell == first) || !is_legal(game, cell, mover)) continue;
    has_move = true;
    *mark_in(game, cell) = mover;
    bool wins = wins_within(game, cells, opponent_of(mover), winner, left);
    *mark_in(game, cell) = EMPTY;
    if (wins != (mover == winner)) continue;
    if (!must_block) killers[mover][moves] = cell;
    return wins;
  }
  return has_move && mover != winner;
}

bool naive_wins_within(Game *game, Mark winner, int moves) {
  int cells[CELLS + 1];
  int count = 0;
  for (int cell = 0; cell < CELLS; cell++)
    if (game_is_empty(game, cell)) cells[count++] = cell;
  cells[count] = NO_CELL;
  return wins_within(game, cells, player_of_move(game, game->move_count), winner, moves);
}
