// The network's input features: 378 facts about a position, each true or false, and kept as bits.
//
// There is a word for each small board, and a tenth for the big one. Its low half is about side 0
// and its high half about side 1. A half holds planes of nine bits:
//
//   an open small board   the side's marks; the squares that would win it the board
//   the big board         its boards; those that would win it the game; those that it cannot win
//
// A closed board's word is 0, since its marks no longer matter.
#ifndef GAMES_ULTIMATE_FEATURES_H
#define GAMES_ULTIMATE_FEATURES_H

#include "games/ultimate/rules.h"

enum {
  BIG_WORD = NINE,
  WORDS = NINE + 1,
  HALF = 32,
  SMALL_FEATURES = 2 * NINE,
  SIDE_FEATURES = NINE * SMALL_FEATURES + 3 * NINE,
  INPUTS = 2 * SIDE_FEATURES,
  SYMMETRIES_OF_SQUARE = 8,
};

// Lookup tables, indexed by a set of nine squares or boards.
typedef struct {
  uint16_t completing[ALL_NINE + 1]; // These places would give the set three in a line.
  bool blocks_all[ALL_NINE + 1];     // The set touches every line, so the other side can make none.
} SetFacts;

// A position together with its features.
typedef struct {
  Ultimate game;
  uint16_t unwinnable[2]; // In these boards, every line of a side is blocked.
  uint64_t words[WORDS];
} Node;

// Fills the lookup tables.
void ultimate_prepare_facts(SetFacts *facts);

// Computes a position's features from scratch.
Node ultimate_node_of(const SetFacts *facts, const Ultimate *game);

// Returns where a square, a board or ANY_BOARD goes under a symmetry.
int ultimate_turned_square(int square, int symmetry);

// Returns where one of the network's inputs goes under a symmetry.
int ultimate_turned_input(int input, int symmetry);

// Returns the network's input for a bit of a word. The mover's features come first.
static inline int input_at(int word, int bit_index, int mover) {
  return ((bit_index / HALF) ^ mover) * SIDE_FEATURES + word * SMALL_FEATURES + bit_index % HALF;
}

// Returns the squares with which a side would win an open board.
static inline unsigned node_winning_squares(const Node *node, int side, int board) {
  return node->words[board] >> (side * HALF + NINE) & ALL_NINE;
}

// Returns the boards with which a side would win the game.
static inline unsigned node_deciding_boards(const Node *node, int side) {
  return node->words[BIG_WORD] >> (side * HALF + NINE) & ALL_NINE;
}

static inline void node_describe_board(Node *node, const SetFacts *facts, int board) {
  const Ultimate *game = &node->game;
  unsigned empty = ultimate_empty_squares(game, board);
  uint64_t word = 0;
  for (int side = 0; side < 2; side++) {
    unsigned marks = game->marks[side][board];
    word |= (uint64_t)(marks | (facts->completing[marks] & empty) << NINE) << side * HALF;
    node->unwinnable[!side] |= facts->blocks_all[marks] << board;
  }
  node->words[board] = game->closed >> board & 1 ? 0 : word;
}

static inline void node_describe_big_board(Node *node, const SetFacts *facts) {
  const Ultimate *game = &node->game;
  uint64_t word = 0;
  for (int side = 0; side < 2; side++) {
    unsigned unwinnable = node->unwinnable[side] & ~(game->won[0] | game->won[1]);
    unsigned deciding = facts->completing[game->won[side]] & ~game->closed & ~unwinnable;
    word |= (uint64_t)(game->won[side] | deciding << NINE | unwinnable << 2 * NINE) << side * HALF;
  }
  node->words[BIG_WORD] = word;
}

// Makes a move, and recomputes the two words that it can change.
static inline void node_play(Node *node, const SetFacts *facts, UltimateMove move) {
  ultimate_play(&node->game, move);
  node_describe_board(node, facts, move.board);
  node_describe_big_board(node, facts);
}

#endif
