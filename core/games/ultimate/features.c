#include "games/ultimate/features.h"

void ultimate_prepare_facts(SetFacts *facts) {
  for (unsigned set = 0; set <= ALL_NINE; set++) {
    facts->blocks_all[set] = !has_three(ALL_NINE & ~set);
    facts->completing[set] = 0;
    for (int place = 0; place < NINE; place++)
      facts->completing[set] |= has_three(set | 1U << place) << place;
  }
}

Node ultimate_node_of(const SetFacts *facts, const Ultimate *game) {
  Node node = {*game};
  for (int board = 0; board < NINE; board++)
    node_describe_board(&node, facts, board);
  node_describe_big_board(&node, facts);
  return node;
}

int ultimate_turned_square(int square, int symmetry) {
  return square == ANY_BOARD ? square : turned_cell(square, 3, symmetry);
}

int ultimate_turned_input(int input, int symmetry) {
  int feature = input % SIDE_FEATURES;
  int board = clamp(feature / SMALL_FEATURES, 0, BIG_WORD);
  int moved_board = (ultimate_turned_square(board, symmetry) - board) * SMALL_FEATURES;
  return input + moved_board + ultimate_turned_square(input % NINE, symmetry) - input % NINE;
}
