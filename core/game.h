// The rules of the game, for any board and any run. They know nothing else.
//
//       0   1   2
//   a   X | . | O      A cell is a row and a column, both counted from 0.
//   b   . | X | .      Where one number is handier, it is row * columns + column:
//   c   . | . | .      b1 is row 1, column 1, cell 4.
#ifndef TICTACTOE_GAME_H
#define TICTACTOE_GAME_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { MIN_SIDE = 3, MAX_SIDE = 20, MAX_CELLS = MAX_SIDE * MAX_SIDE, MIN_RUN = 3, MAX_RUN = 8 };
enum { NO_CELL = -1 };

typedef enum { OUTSIDE = -1, EMPTY, X, O } Mark;
typedef enum { IN_PLAY, X_WON, O_WON, DRAW } Result;
typedef enum { ROW, COLUMN, DIAGONAL, ANTIDIAGONAL, DIRECTIONS } Direction;

// Why a request was refused. A refused request changes nothing.
typedef enum {
  ACCEPTED,
  OFF_BOARD,
  TAKEN,
  GAME_OVER,
  NO_MOVE, // There is no move to take back.
  BAD_SIZE,
  BAD_RUN,
  BAD_PLAYER,
  UNREADABLE,
  CYRILLIC, // The text has a Cyrillic letter, so the keyboard layout is probably wrong.
  // These belong to the other games. A new game's own refusals take the next free numbers.
  BAD_VARIANT,
  WRONG_BOARD,
  CLOSED_BOARD,
} Refusal;

// A game is its settings, its board and its moves. Every other function needs one that game_new has
// accepted.
typedef struct {
  int rows, columns;
  int run;    // How many in a row win.
  Mark first; // Who makes the first move.
  Mark board[MAX_SIDE][MAX_SIDE];
  int move_count;
  int moves[MAX_CELLS]; // The cells played, oldest first.
  bool is_exact;        // Whether a streak that is longer than the run fails to win.
  bool restricts_x;     // Whether the engine must keep X from the moves that Renju forbids.
} Game;

// A streak is equal marks side by side. It has a cell at each end, and a length.
typedef struct {
  int from, to, length;
} Streak;

// One step in each direction changes the row and the column by these amounts.
extern const int ROW_STEP[DIRECTIONS];
extern const int COLUMN_STEP[DIRECTIONS];

// Starts a game on an empty board.
Refusal game_new(Game *game, int rows, int columns, int run, int first);

// Puts the mark of the player to move on a cell.
Refusal game_move(Game *game, int row, int column);

// Does the same for a cell that is given as one number.
Refusal game_play(Game *game, int cell);

// Takes the last move back.
Refusal game_undo(Game *game);

// Says whether the game is won, drawn or still in play.
Result game_check(const Game *game);

// The player to move, or EMPTY once the game is over.
Mark game_turn(const Game *game);

// The player who makes a move, counted from 0.
Mark player_of_move(const Game *game, int index);

// What a cell holds, or OUTSIDE.
Mark game_cell(const Game *game, int row, int column);

// The streak through the last move, in one direction. Its length is 0 before the first move, and
// for anything but one of the four directions.
Streak game_streak(const Game *game, Direction direction);

// Whether that streak wins.
bool game_wins_along(const Game *game, Direction direction);

// Whether a cell is part of a winning line.
bool game_wins_with(const Game *game, int cell);

static inline int game_cell_count(const Game *game) {
  return game->rows * game->columns;
}

static inline bool game_is_empty(const Game *game, int cell) {
  return game_cell(game, cell / game->columns, cell % game->columns) == EMPTY;
}

// The player given to these two must be X or O.
static inline Mark opponent_of(Mark player) {
  return player == X ? O : X;
}

static inline Result win_for(Mark player) {
  return player == X ? X_WON : O_WON;
}

#ifdef __cplusplus
}
#endif

#endif
