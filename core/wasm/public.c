// The exports of engine.wasm: argument checks and nothing more. README.md is their reference.
#include "coach.h"
#include "notation.h"
#include "player.h"

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(#name))) int name
#else
#define EXPORT(name) int name // native builds call the same functions, to fuzz them
#endif

enum { BAD_ARGUMENT = -1 };

static Game game;

// A program may call anything before ttt_new. _initialize runs this.
__attribute__((constructor)) static void start(void) {
  game_new(&game, MIN_SIDE, MIN_SIDE, MIN_RUN, X);
}

static bool is_index(int index, int count) {
  return index >= 0 && index < count;
}

static bool is_cell(int cell) {
  return is_index(cell, game.rows * game.columns);
}

// The public exports.

EXPORT(ttt_new)(int rows, int columns, int run, int first) {
  return game_new(&game, rows, columns, run, first);
}

EXPORT(ttt_move)(int row, int column) {
  return game_move(&game, row, column);
}

EXPORT(ttt_check)(void) {
  return game_check(&game);
}

EXPORT(ttt_turn)(void) {
  return game_turn(&game);
}

EXPORT(ttt_cell)(int row, int column) {
  return game_cell(&game, row, column);
}

EXPORT(ttt_undo)(void) {
  return game_undo(&game);
}

EXPORT(ttt_think)(int level, int seed) {
  return player_move(&game, level, (unsigned)seed);
}

static Budget solving;

EXPORT(ttt_solve)(int max_nodes) {
  solving = (Budget){.limit = max_nodes};
  return solver_solve(&game, &solving);
}

// The rest serve the page and the benchmarks.

EXPORT(page_solve_nodes)(void) {
  return solving.spent;
}

EXPORT(page_is_small)(void) {
  return is_small(&game);
}

EXPORT(page_wins_with)(int cell) {
  return game_wins_with(&game, cell);
}

// Fields: 0 from, 1 to, 2 length, 3 whether it wins.
EXPORT(page_streak)(int direction, int field) {
  if (!is_index(direction, DIRECTIONS) || !is_index(field, 4)) return BAD_ARGUMENT;
  Streak streak = game_streak(&game, (Direction)direction);
  return (int[]){streak.from, streak.to, streak.length, streak.length >= game.run}[field];
}

// Whether a cell is on the line through the last move, from one edge of the board to the other.
EXPORT(page_in_line)(int direction, int cell) {
  if (!is_index(direction, DIRECTIONS) || !is_cell(cell) || game.move_count == 0) return false;
  int last = game.moves[game.move_count - 1];
  return (cell / game.columns - last / game.columns) * COLUMN_STEP[direction] ==
         (cell % game.columns - last % game.columns) * ROW_STEP[direction];
}

EXPORT(page_cell_name)(int cell, int index) {
  return is_cell(cell) && is_index(index, sizeof(CellName)) ? notation_name(&game, cell).text[index]
                                                            : 0;
}

EXPORT(page_usual_run)(int rows, int columns) {
  return notation_usual_run(rows, columns);
}

// Text comes in a byte at a time, ended by a 0.
static char text[64];

EXPORT(page_put_text)(int index, int byte) {
  if (!is_index(index, sizeof text - 1)) return UNREADABLE;
  text[index] = (char)byte;
  return ACCEPTED;
}

// The cell that the text names, or minus the refusal.
EXPORT(page_read_cell)(void) {
  int cell = NO_CELL;
  Refusal refusal = notation_read_cell(&game, text, &cell);
  return refusal ? -(int)refusal : cell;
}

// The rows (field 0) or columns (1) of the board that the text names, or minus the refusal.
EXPORT(page_read_board)(int field) {
  int rows = 0;
  int columns = 0;
  Refusal refusal = notation_read_board(text, &rows, &columns);
  if (refusal) return -(int)refusal;
  return field ? columns : rows;
}

static Hint hint;
static Worth worths[MAX_CELLS];
static Note notes[MAX_CELLS];

EXPORT(page_hint)(void) {
  coach_hint(engine_default(), &game, &hint);
  return hint.cell;
}

EXPORT(page_hint_reason)(void) {
  return hint.reason;
}

EXPORT(page_hint_concerns)(int cell) {
  return is_cell(cell) && hint.concerned[cell];
}

EXPORT(page_rate)(void) {
  coach_rate(engine_default(), &game, worths);
  return ACCEPTED;
}

// Fields: 0 value, 1 whether it is an estimate, 2 marks.
EXPORT(page_worth)(int cell, int field) {
  if (!is_cell(cell) || !is_index(field, 3)) return BAD_ARGUMENT;
  return (int[]){worths[cell].value, worths[cell].is_estimate, worths[cell].marks}[field];
}

EXPORT(page_review)(void) {
  coach_review(engine_default(), &game, notes);
  return ACCEPTED;
}

// Fields: 0 value before, 1 value after, 2 better cell, 3 whether it is a turning point.
EXPORT(page_note)(int move, int field) {
  if (!is_index(move, game.move_count) || !is_index(field, 4)) return BAD_ARGUMENT;
  Note note = notes[move];
  return (int[]){note.before, note.after, note.better, is_turning_point(note)}[field];
}
