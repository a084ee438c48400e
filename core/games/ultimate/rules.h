// The rules of Ultimate: nine small boards, which make up one big one.
//
//   0 1 2      The boards are numbered like this, and so are the nine squares of each. A set of
//   3 4 5      boards, or of squares, is nine bits. The square that a player takes is the board
//   6 7 8      that the other player must play in.
//
// The engine plays millions of moves a second through these same functions, so they are inline.
#ifndef GAMES_ULTIMATE_RULES_H
#define GAMES_ULTIMATE_RULES_H

#include "base/bits.h"
#include "games/rules.h"

enum { NINE = 9, ALL_NINE = 0777, ANY_BOARD = NINE, ULTIMATE_CELLS = NINE * NINE };

// A position, as bitboards. Side 0 is the player who starts, and side 1 is the other.
typedef struct {
  uint16_t marks[2][NINE]; // Each side's squares in each board.
  uint16_t won[2];         // The boards that each side has won.
  uint16_t closed;         // The boards that are won or full.
  uint8_t target;          // The board to play in, or ANY_BOARD.
  uint8_t side;            // The side to move.
} Ultimate;

typedef struct {
  uint8_t board, square;
} UltimateMove;

typedef enum { GOES_ON, STARTER_WON, SECOND_WON, TIED } UltimateResult;

static const Ultimate ULTIMATE_START = {.target = ANY_BOARD};

// Says whether a set holds a line. In octal, each digit of a set is one of its rows.
static inline bool has_three(unsigned set) {
  unsigned rows = set & set >> 1 & set >> 2 & 0111;
  unsigned columns = set & set >> 3 & set >> 6;
  return (rows | columns | ((set & 0421) == 0421) | ((set & 0124) == 0124)) != 0;
}

static inline unsigned ultimate_playable_boards(const Ultimate *game) {
  return game->target == ANY_BOARD ? ALL_NINE & ~game->closed : 1U << game->target;
}

static inline unsigned ultimate_empty_squares(const Ultimate *game, int board) {
  return ALL_NINE & ~(game->marks[0][board] | game->marks[1][board]);
}

// Plays a move, which must be to an empty square of a playable board.
static inline void ultimate_play(Ultimate *game, UltimateMove move) {
  game->marks[game->side][move.board] |= 1U << move.square;
  unsigned wins = has_three(game->marks[game->side][move.board]);
  unsigned fills = ultimate_empty_squares(game, move.board) == 0;
  game->won[game->side] |= wins << move.board;
  game->closed |= (wins | fills) << move.board;
  game->target = game->closed >> move.square & 1 ? ANY_BOARD : move.square;
  game->side ^= 1;
}

// Three boards in a line win. Failing that, when no move is left, more boards win.
static inline UltimateResult ultimate_result(const Ultimate *game) {
  int last_mover = !game->side;
  if (has_three(game->won[last_mover])) return last_mover ? SECOND_WON : STARTER_WON;
  if (game->closed != ALL_NINE) return GOES_ON;
  int lead = bit_count(game->won[0]) - bit_count(game->won[1]);
  if (lead == 0) return TIED;
  return lead > 0 ? STARTER_WON : SECOND_WON;
}

// Lists the legal moves, and returns their number. The game must be in play.
static inline int ultimate_list_moves(const Ultimate *game, UltimateMove moves[ULTIMATE_CELLS]) {
  int count = 0;
  for (unsigned boards = ultimate_playable_boards(game); boards; boards &= boards - 1) {
    int board = lowest_bit(boards);
    for (unsigned empty = ultimate_empty_squares(game, board); empty; empty &= empty - 1)
      moves[count++] = (UltimateMove){(uint8_t)board, (uint8_t)lowest_bit(empty)};
  }
  return count;
}

// Cells are numbered across the whole 9x9 grid, as in game.h.
static inline UltimateMove ultimate_move_at(int cell) {
  int row = cell / NINE;
  int column = cell % NINE;
  return (UltimateMove){(uint8_t)(row / 3 * 3 + column / 3), (uint8_t)(row % 3 * 3 + column % 3)};
}

static inline int ultimate_cell_of(UltimateMove move) {
  return (move.board / 3 * 3 + move.square / 3) * NINE + move.board % 3 * 3 + move.square % 3;
}

// Says who has won a small board. One that is full with no winner is a DRAW.
Result ultimate_board_result(const Game *game, int board);

// Replays the moves of a game of Ultimate.
static inline Ultimate ultimate_of(const Game *game) {
  Ultimate ultimate = ULTIMATE_START;
  for (int i = 0; i < game->move_count; i++)
    ultimate_play(&ultimate, ultimate_move_at(game->moves[i]));
  return ultimate;
}

#endif
