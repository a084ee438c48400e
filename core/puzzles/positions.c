// Written by `make puzzles`. collection.h says how to read a line.
#include "puzzles/collection.h"

// clang-format off
const Rung LADDER[] = {
  {FINISH_A_LINE, {"3x3", 3, "c1 b1 c0 a1"}}, // in 1, grade 12
  {FINISH_A_LINE, {"3x3", 3, "b1 b2 a2 a0"}}, // in 1, grade 12
  {FINISH_A_LINE, {"3x3", 3, "c2 b1 c0 a2"}}, // in 1, grade 12
  {FINISH_A_LINE, {"3x3", 3, "b0 c2 a0 b2"}}, // in 1, grade 12
  {FINISH_A_LINE, {"3x3", 3, "c2 c1 b1 b0"}}, // in 1, grade 13
  {FINISH_A_LINE, {"3x3", 3, "c0 a2 a0 a1"}}, // in 1, grade 13
  {ATTACKING_BLOCK, {"3x3", 3, "c2 c0 c1 a2"}}, // in 2, grade 22
  {ATTACKING_BLOCK, {"3x3", 3, "b2 c0 a0 b1"}}, // in 2, grade 22
  {ATTACKING_BLOCK, {"3x3", 3, "c2 b1 a0 a2"}}, // in 2, grade 22
  {ATTACKING_BLOCK, {"3x3", 3, "c2 c0 b0 a2"}}, // in 2, grade 22
  {ATTACKING_BLOCK, {"4x4", 4, "c2 d2 b3 d1 b2 c1 a0 a1"}}, // in 2, grade 22
  {ATTACKING_BLOCK, {"5x5", 4, "c3 e2 c2 d4 b4 d3 b2 d1"}}, // in 2, grade 27
  {FORK, {"3x3", 3, "c1 c2 b0 c0"}}, // in 2, grade 22
  {FORK, {"3x3", 3, "c2 c1 b2 a2"}}, // in 2, grade 22
  {FORK, {"3x3", 3, "c1 c2 a0 b0"}}, // in 2, grade 26
  {FORK, {"4x4", 4, "c1 d2 b3 c3 b1 a2 a3 a1"}}, // in 2, grade 22
  {FORK, {"4x4", 4, "d1 c0 c2 b2 c1 b0 a0 a2"}}, // in 2, grade 22
  {FORK, {"4x4", 4, "d1 d2 c2 c3 a1 b2 a0 a3"}}, // in 2, grade 22
  {FORK, {"5x5", 4, "d2 c3 c2 b1"}}, // in 2, grade 22
  {FORK, {"5x5", 4, "d0 e1 b0 c1"}}, // in 2, grade 22
  {FORK, {"5x5", 4, "d3 e3 d1 c4"}}, // in 2, grade 22
  {FORK, {"6x6", 4, "d3 e3 c4 c2"}}, // in 2, grade 22
  {FORK, {"6x6", 4, "c2 d3 b3 b1"}}, // in 2, grade 22
  {FORK, {"6x6", 4, "d3 e4 c4 d1"}}, // in 2, grade 22
  {THREAT_THEN_FORK, {"4x4", 4, "c3 d2 c1 d1 b2 c2 b1 a2"}}, // in 3, grade 37
  {THREAT_THEN_FORK, {"4x4", 4, "d0 c0 c1 b3 b1 b2 a0 a2"}}, // in 3, grade 37
  {THREAT_THEN_FORK, {"5x5", 4, "e3 c2 d2 c1 c3 b3"}}, // in 3, grade 35
  {THREAT_THEN_FORK, {"5x5", 4, "d3 e4 c2 d4 c1 c3"}}, // in 3, grade 35
  {THREAT_THEN_FORK, {"5x5", 4, "d1 e1 d0 e0 c2 b1"}}, // in 3, grade 35
  {THREAT_THEN_FORK, {"5x5", 4, "c3 d3 b4 d2 b2 b3"}}, // in 3, grade 37
  {THREAT_THEN_FORK, {"5x5", 4, "d1 e1 c2 e0 c1 c3"}}, // in 3, grade 39
  {THREAT_THEN_FORK, {"6x6", 4, "e4 d2 d3 c2 c3 b3"}}, // in 3, grade 35
  {THREAT_THEN_FORK, {"6x6", 4, "e4 e3 e2 d3 d4 d2 c3 c2 c1"}}, // in 3, grade 37
  {THREAT_THEN_FORK, {"6x6", 4, "d2 e2 c4 d1 c2 c1"}}, // in 3, grade 37
  {THREAT_THEN_FORK, {"6x6", 4, "c1 e2 c0 d2 b2 d1"}}, // in 3, grade 43
  {THREAT_THEN_FORK, {"6x6", 4, "e3 e4 e1 d2 d0 c3"}}, // in 3, grade 43
  {OPEN_THREE_FIRST, {"9x9", 5, "e4 g6 d5 d4 b6 c5 b5 c4"}}, // in 3, grade 43
  {OPEN_THREE_FIRST, {"9x9", 5, "f6 e6 e5 e4 c5 d6 c4 d5"}}, // in 3, grade 43
  {OPEN_THREE_FIRST, {"9x9", 5, "e2 f1 d2 e5 c5 e3 c4 d4"}}, // in 3, grade 44
  {OPEN_THREE_FIRST, {"9x9", 5, "h4 g5 h3 f6 g3 f3 e5 e2"}}, // in 3, grade 45
  {OPEN_THREE_FIRST, {"9x9", 5, "h4 h5 h3 g3 f2 f4 e3 f3 e2 d3 d4 c5"}}, // in 3, grade 46
  {OPEN_THREE_FIRST, {"9x9", 5, "e4 f4 e2 f1 d5 e3 d2 e1"}}, // in 3, grade 48
  {OPEN_THREE_FIRST, {"9x9", 5, "h2 g5 g3 f4 f2 e6 e5 d4 e3 d3"}}, // in 4, grade 51
  {OPEN_THREE_FIRST, {"9x9", 5, "f7 h4 f5 e5 e6 d7 e4 d3"}}, // in 4, grade 57
  {OPEN_THREE_FIRST, {"9x9", 5, "h5 h3 g4 g5 f4 g3 e3 e5 d4 e4"}}, // in 4, grade 59
  {OPEN_THREE_FIRST, {"9x9", 5, "f5 e5 f2 e1 e6 d3 e4 c1"}}, // in 4, grade 60
  {OPEN_THREE_FIRST, {"9x9", 5, "e4 e7 d6 e5 b6 d4 b5 c5"}}, // in 4, grade 60
  {OPEN_THREE_FIRST, {"9x9", 5, "e4 f3 e1 e2 c4 d2 c3 c5 c2 b2"}}, // in 4, grade 65
  {FOUR_AND_THREE, {"9x9", 5, "g3 h5 e3 g4 e1 e2 d4 d3 c5 b6"}}, // in 3, grade 34
  {FOUR_AND_THREE, {"9x9", 5, "g4 g5 g3 f4 g2 f3 e3 e6 d4 e4"}}, // in 3, grade 36
  {FOUR_AND_THREE, {"9x9", 5, "g7 h6 g5 g4 e7 f5 e5 e6 d4 c3"}}, // in 3, grade 37
  {FOUR_AND_THREE, {"9x9", 5, "g5 h6 g2 g3 f4 f5 e3 e4 e2 d3"}}, // in 3, grade 37
  {FOUR_AND_THREE, {"9x9", 5, "e4 f5 d4 f4 d2 e3 c4 d5 c3 c2"}}, // in 3, grade 37
  {FOUR_AND_THREE, {"9x9", 5, "h4 g3 h3 f5 g5 e7 f4 e6 e3 d2"}}, // in 3, grade 38
  {FOUR_AND_THREE, {"9x9", 5, "g4 h3 f5 f4 e6 e5 d5 e4 d4 b6"}}, // in 3, grade 39
  {FOUR_AND_THREE, {"9x9", 5, "f4 e6 d6 d5 c6 c3 c5 b7 c4 b6"}}, // in 3, grade 39
  {FOUR_AND_THREE, {"9x9", 5, "f7 g2 f6 e6 e7 d6 e5 c4 d4 c3"}}, // in 3, grade 40
  {FOUR_AND_THREE, {"9x9", 5, "f4 g6 e4 g5 e2 g4 d4 f6 d3 e3"}}, // in 3, grade 41
  {FOUR_AND_THREE, {"9x9", 5, "e5 f5 e4 f4 e2 f3 d5 e1 c4 c2"}}, // in 3, grade 41
  {FOUR_AND_THREE, {"9x9", 5, "h3 g3 e6 f4 e1 f3 d5 e5 d4 e4 d1 e3 c3 e2"}}, // in 3, grade 44
  {CHAIN_OF_FOURS, {"9x9", 5, "f4 h4 f1 f5 e4 e3 e1 c6 d4 b5 c5 b4 c3 b2"}}, // in 4, grade 47
  {CHAIN_OF_FOURS, {"9x9", 5, "f5 e4 f4 e3 e2 e1 d3 d2 d1 c3 c4 b5"}}, // in 4, grade 58
  {CHAIN_OF_FOURS, {"9x9", 5, "g5 e4 f6 e1 f3 d3 e5 c4 d5 c3 c6 b3 c1"}}, // in 4, grade 60
  {CHAIN_OF_FOURS, {"9x9", 5, "h4 h5 h3 g5 h2 g3 e3 f7 e2 f6 d4 f4"}}, // in 4, grade 61
  {CHAIN_OF_FOURS, {"9x9", 5, "h5 i6 h4 i4 g2 g3 f3 d5 e4 d4 e2 d1"}}, // in 4, grade 62
  {CHAIN_OF_FOURS, {"9x9", 5, "f3 g3 e6 f7 e3 e7 d5 e2 d4 d7 c4 c6"}}, // in 4, grade 62
  {CHAIN_OF_FOURS, {"9x9", 5, "h5 h2 h3 g4 g6 f6 g2 f3 f1 e7 e6 e2 c5 c7 c3 b7 b3 b5"}}, // in 5, grade 62
  {CHAIN_OF_FOURS, {"9x9", 5, "g4 g6 f5 g2 f3 g1 f2 f4 e5 e3 e4 d4 d3 d1 d2 c1"}}, // in 5, grade 64
  {CHAIN_OF_FOURS, {"9x9", 5, "f4 f5 f2 e7 e3 e5 d3 e4 c3 c4 b4 b3"}}, // in 5, grade 67
  {CHAIN_OF_FOURS, {"9x9", 5, "f5 g6 f2 f7 e6 f6 e4 f3 e2 e5 d5 e3 c4 d4 c3 d2 b4 c5 b0 c1 a7 b6"}}, // in 5, grade 67
  {CHAIN_OF_FOURS, {"9x9", 5, "h7 g6 g5 g4 f4 d3 e7 d2 e3 b4 d4 b2 c3 b1"}}, // in 5, grade 71
  {CHAIN_OF_FOURS, {"9x9", 5, "h3 h1 g2 g3 f4 f5 f3 e5 e4 d4 e3 c4 e2 c3"}}, // in 5, grade 74
  {CHAIN_OF_FOURS, {"9x9", 5, "g3 h4 f4 h2 f2 g5 e5 f5 e4 e7 e1 d4 d2 c2 c3 b4"}}, // in 6, grade 65
  {CHAIN_OF_FOURS, {"9x9", 5, "f5 g5 e7 f6 e5 f3 e4 e6 c6 d6 c4 d4 c2 d3"}}, // in 6, grade 69
  {CHAIN_OF_FOURS, {"9x9", 5, "g2 g3 f7 f6 f2 f5 e6 f4 e1 f3 d6 e5 d5 e3 d3 e2 d1 d2 c1"}}, // in 6, grade 76
  {CHAIN_OF_FOURS, {"9x9", 5, "h6 g5 g6 f4 g4 e7 g2 e5 f7 e1 f1 d6 e6 c4 e2 c2"}}, // in 6, grade 81
  {CHAIN_OF_FOURS, {"9x9", 5, "h3 g4 f4 f5 e7 e6 e2 e5 d3 e4 c6 d6 c5 d4 b4 c4 b3 b6 b2"}}, // in 7, grade 81
  {CHAIN_OF_FOURS, {"9x9", 5, "g5 g7 g4 f7 f6 f5 f4 e7 f3 e5 e6 e4 e2 e3 d3 d1 d2 c2"}}, // in 7, grade 92
  {QUIET_MOVE, {"5x5", 4, "d1 c1 a4 b0"}}, // in 4, grade 50
  {QUIET_MOVE, {"5x5", 4, "b0 b4 a4 b2 a2 a3 a1"}}, // in 4, grade 62
  {QUIET_MOVE, {"9x9", 5, "f5 h3 f3 g1 f2 f4 e3 e2 d4 d2 d3 c3"}}, // in 4, grade 57
  {QUIET_MOVE, {"9x9", 5, "f3 g3 f1 f4 e5 e4 e3 e1 d4 d5 d1 c5"}}, // in 4, grade 62
  {QUIET_MOVE, {"9x9", 5, "g4 g5 f3 g3 f2 g2 e5 f1 e4 e2"}}, // in 4, grade 63
  {QUIET_MOVE, {"9x9", 5, "h5 h4 g4 h3 f3 f5 e4 e5 e3 e2 c5 d5"}}, // in 4, grade 65
  {QUIET_MOVE, {"9x9", 5, "h4 g4 f4 g3 e7 f5 e5 e3 e4 d5 d6 c6"}}, // in 4, grade 66
  {QUIET_MOVE, {"9x9", 5, "f4 g5 e3 g1 e1 f3 d5 e4 d3 d4 c4 b5"}}, // in 5, grade 69
  {QUIET_MOVE, {"9x9", 5, "f4 g3 e6 f6 e5 f5 d7 e4 d3 d5 c6 d4 b4 d2 b3 c4 b2 b1"}}, // in 5, grade 72
  {QUIET_MOVE, {"9x9", 5, "h4 h1 h2 g4 g5 f4 g3 e5 f3 e4 e6 e1 e2 d3 c3"}}, // in 5, grade 76
  {QUIET_MOVE, {"9x9", 5, "f4 g1 f2 e5 e3 d3 e2 c2"}}, // in 5, grade 79
  {QUIET_MOVE, {"9x9", 5, "f3 g1 f2 e4 e1 d5 d4 c1 d2 b4"}}, // in 5, grade 82
  {COMBINATION, {"9x9", 5, "e5 h3 e3 g3 d3 e1 b3 c3"}}, // in 6, grade 87
  {COMBINATION, {"9x9", 5, "g4 h4 f5 f3 f4 e3 f2 d2 e4 c4 d3 c2"}}, // in 6, grade 88
  {COMBINATION, {"9x9", 5, "f2 e1 e4 d3 e2 c4 d4 c2"}}, // in 6, grade 88
  {COMBINATION, {"9x9", 5, "g5 h6 f7 g6 f6 f4 e4 e6 c4 e3 b6 d3 b5 c6"}}, // in 6, grade 88
  {COMBINATION, {"9x9", 5, "f4 g7 e5 g6 e1 g5 d4 e4"}}, // in 7, grade 91
  {COMBINATION, {"9x9", 5, "f7 h3 f6 f4 f5 e4 e6 d6 d7 d5 c6"}}, // in 7, grade 96
  {COMBINATION, {"9x9", 5, "f5 g4 e6 f2 d7 d6 d5 d2 d4 c5"}}, // in 7, grade 98
  {COMBINATION, {"9x9", 5, "g2 e7 e5 e6 e2 e4 d4 d5 d3 c4 b3"}}, // in 7, grade 107
  {COMBINATION, {"9x9", 5, "g4 e6 f6 e5 f5 e4 e7 d4 d5 b4"}}, // in 8, grade 100
  {COMBINATION, {"9x9", 5, "g4 h4 f4 g3 e5 e6 e4 e2 d4 c4"}}, // in 8, grade 103
  {COMBINATION, {"9x9", 5, "g5 f5 f4 e5 e2 e3 d2 b2"}}, // in 8, grade 103
  {COMBINATION, {"9x9", 5, "h7 h5 h4 g4 h3 f5 g6 e7 f3 e6 e4"}}, // in 8, grade 113
};
const int RUNGS = sizeof LADDER / sizeof *LADDER;

const Puzzle DAILIES[WEEKDAYS][WEEKS] = {
  { // Monday
    {"5x5", 4, "b2 d3 b1 c4"}, // in 2, grade 22
    {"6x6", 4, "d3 e3 d2 d4 c1 c3 b2 c2"}, // in 2, grade 26
    {"5x5", 4, "d1 d0 b1 c0"}, // in 2, grade 22
    {"6x6", 4, "d2 e3 b2 d4"}, // in 2, grade 22
    {"5x5", 4, "b2 c2 b1 c0"}, // in 2, grade 22
    {"6x6", 4, "e2 d4 d3 c4 d1 c2 c3 b3"}, // in 2, grade 34
    {"5x5", 4, "d1 c2 c1 b3"}, // in 2, grade 22
    {"6x6", 4, "c4 e3 c3 d3"}, // in 2, grade 22
    {"5x5", 4, "d3 c2 d1 b3"}, // in 2, grade 22
    {"6x6", 4, "c2 e2 c1 d1"}, // in 2, grade 22
    {"5x5", 4, "d1 b2 b3 b1"}, // in 2, grade 22
    {"6x6", 4, "d4 e3 d3 b2"}, // in 2, grade 22
    {"5x5", 4, "c2 b2 b3 b1"}, // in 2, grade 22
    {"6x6", 4, "c3 d3 b4 c1"}, // in 2, grade 22
    {"5x5", 4, "c0 c1 b0 b1"}, // in 2, grade 22
    {"6x6", 4, "c3 e1 b2 c2"}, // in 2, grade 22
    {"5x5", 4, "c2 e2 b1 d2"}, // in 2, grade 22
    {"6x6", 4, "e3 e1 c3 d4"}, // in 2, grade 22
    {"5x5", 4, "c2 e2 b1 d1"}, // in 2, grade 22
    {"6x6", 4, "d2 d3 c1 c2"}, // in 2, grade 22
    {"5x5", 4, "c2 d1 b1 c0"}, // in 2, grade 22
    {"6x6", 4, "d2 e2 c4 d1 c2 c3 b3 c1"}, // in 2, grade 32
    {"5x5", 4, "b2 d3 b1 c3"}, // in 2, grade 22
    {"6x6", 4, "e1 d3 c3 c2"}, // in 2, grade 22
    {"5x5", 4, "d3 d1 c2 c3"}, // in 2, grade 22
    {"6x6", 4, "e3 c4 d3 c2"}, // in 2, grade 22
    {"5x5", 4, "c2 b1 b3 a1"}, // in 2, grade 22
    {"6x6", 4, "c3 e3 c1 d3"}, // in 2, grade 22
    {"5x5", 4, "c2 e2 b3 b0"}, // in 2, grade 22
    {"6x6", 4, "d1 e1 c2 d3"}, // in 2, grade 22
    {"5x5", 4, "c2 c4 b2 c1"}, // in 2, grade 22
    {"6x6", 4, "e3 e1 c3 c1"}, // in 2, grade 22
    {"5x5", 4, "c2 d1 c1 b2"}, // in 2, grade 22
    {"6x6", 4, "e1 d2 d1 c4"}, // in 2, grade 22
    {"5x5", 4, "c2 d3 b3 d2"}, // in 2, grade 22
    {"6x6", 4, "c4 e2 c2 b1"}, // in 2, grade 22
    {"5x5", 4, "b3 c2 b2 a2"}, // in 2, grade 22
    {"6x6", 4, "d4 e1 c3 c2"}, // in 2, grade 22
    {"5x5", 4, "d0 b1 c0 a1"}, // in 2, grade 22
    {"6x6", 4, "d1 e3 c2 c3"}, // in 2, grade 24
    {"5x5", 4, "d2 b1 c2 a0"}, // in 2, grade 22
    {"6x6", 4, "e2 f3 d3 b3"}, // in 2, grade 22
    {"5x5", 4, "c2 b3 b1 a4"}, // in 2, grade 22
    {"6x6", 4, "c3 e4 b3 b2"}, // in 2, grade 22
    {"5x5", 4, "d1 d2 b1 b0"}, // in 2, grade 22
    {"6x6", 4, "e1 e3 c1 c2"}, // in 2, grade 22
    {"5x5", 4, "b3 c2 b1 a3"}, // in 2, grade 22
    {"6x6", 4, "e2 d4 c2 d3"}, // in 2, grade 22
    {"5x5", 4, "d1 e0 b1 c2"}, // in 2, grade 22
    {"6x6", 4, "c2 e3 b2 c3"}, // in 2, grade 22
    {"5x5", 4, "d3 e1 d1 d0 c3 c2 b2 b3"}, // in 2, grade 22
    {"5x5", 4, "d3 e2 b1 d1"}, // in 2, grade 22
    {"6x6", 4, "d3 e3 c4 d2"}, // in 2, grade 22
  },
  { // Tuesday
    {"5x5", 4, "d2 e3 c1 d1 b4 c4 b3 c2"}, // in 3, grade 46
    {"6x6", 4, "d1 e1 c1 c3 b2 c2"}, // in 3, grade 39
    {"5x5", 4, "e2 d1 d2 c2 c1 b2"}, // in 3, grade 33
    {"6x6", 4, "d3 d1 d2 c2 b2 b4"}, // in 3, grade 37
    {"5x5", 4, "c3 b2 b1 a3 a1 a2"}, // in 3, grade 33
    {"6x6", 4, "e4 d3 c4 c2 c3 b4"}, // in 3, grade 33
    {"5x5", 4, "d2 d0 d1 c2 b3 b2"}, // in 3, grade 35
    {"6x6", 4, "e2 d3 c3 c4 b3 c2 b1"}, // in 3, grade 37
    {"5x5", 4, "e4 d3 e3 c2 d1 b3 a3"}, // in 3, grade 33
    {"6x6", 4, "d3 e3 c2 d2 c1 c3 b4"}, // in 3, grade 35
    {"5x5", 4, "c3 d3 c2 d2 b0 c4"}, // in 3, grade 33
    {"6x6", 4, "e4 d3 d2 c1 c2 b2"}, // in 3, grade 33
    {"5x5", 4, "c1 b3 b2 b0 a1 a0"}, // in 3, grade 37
    {"6x6", 4, "e1 d3 c3 d2 c2 c4"}, // in 3, grade 37
    {"5x5", 4, "e3 e4 d3 e2 c1 c2"}, // in 3, grade 35
    {"6x6", 4, "d5 d4 c3 d2 c2 c1"}, // in 3, grade 43
    {"5x5", 4, "e2 d3 d2 d1 c1 b2"}, // in 3, grade 37
    {"6x6", 4, "e3 d2 d3 c3 c2 b1"}, // in 3, grade 35
    {"5x5", 4, "b2 c3 b1 c1 a4 b4 a2 a1"}, // in 3, grade 39
    {"6x6", 4, "d1 d4 b3 c2 b2 b4"}, // in 3, grade 41
    {"5x5", 4, "d1 e0 b3 d2"}, // in 3, grade 40
    {"6x6", 4, "e1 e2 d3 d4 d2 c3"}, // in 3, grade 37
    {"5x5", 4, "d3 e1 b2 d2 b0 c2"}, // in 3, grade 33
    {"6x6", 4, "d3 d4 d2 b4 c3 b3"}, // in 3, grade 45
    {"5x5", 4, "d1 c0 b3 b0 b2 a4"}, // in 3, grade 41
    {"6x6", 4, "e4 f5 d3 d2 b4 c5"}, // in 3, grade 45
    {"5x5", 4, "d1 e1 c2 d3 b1 b3"}, // in 3, grade 33
    {"6x6", 4, "d4 d1 c4 c3 c2 b4"}, // in 3, grade 39
    {"5x5", 4, "e1 d1 d3 c2 b3 a3"}, // in 3, grade 35
    {"6x6", 4, "d1 e1 c1 d2 b2 c2"}, // in 3, grade 35
    {"5x5", 4, "d4 e3 d3 d2 b3 c2 b1 b4"}, // in 3, grade 35
    {"6x6", 4, "e4 f0 e1 d3 d2 c2"}, // in 3, grade 37
    {"5x5", 4, "c3 c4 b2 c2 b1 b4"}, // in 3, grade 35
    {"6x6", 4, "d3 e3 c3 d4 b2 c1"}, // in 3, grade 39
    {"5x5", 4, "d0 c0 b1 b4 a0 b3"}, // in 3, grade 40
    {"6x6", 4, "d1 d3 c3 d2 c2 c4 b5"}, // in 3, grade 35
    {"5x5", 4, "d3 e3 c2 e2 b2 b1"}, // in 3, grade 37
    {"6x6", 4, "f2 e2 d4 c5 c4 b4"}, // in 3, grade 43
    {"5x5", 4, "e1 e2 d4 b3 d3 a4"}, // in 3, grade 40
    {"6x6", 4, "d3 d4 b3 c3 b2 b4"}, // in 3, grade 41
    {"5x5", 4, "c4 e3 b2 d2 b0 c1 a2 b3 a1 a0"}, // in 3, grade 41
    {"6x6", 4, "e2 d2 c3 d1 c2 c1"}, // in 3, grade 39
    {"5x5", 4, "d2 d1 c1 c2 c0 b1"}, // in 3, grade 35
    {"6x6", 4, "f3 e2 e3 d3 d4 d2"}, // in 3, grade 39
    {"5x5", 4, "d1 d2 c1 c0 b0 a1"}, // in 3, grade 40
    {"6x6", 4, "d3 e4 c2 d2 b2 c1"}, // in 3, grade 39
    {"5x5", 4, "c1 e1 b2 d2 a2 b1"}, // in 3, grade 35
    {"6x6", 4, "f2 e2 e1 d2 d1 b1"}, // in 3, grade 43
    {"5x5", 4, "d3 b3 c2 b1 b2 a2"}, // in 3, grade 33
    {"6x6", 4, "d3 e2 d2 d1 c5 c4"}, // in 3, grade 43
    {"5x5", 4, "c1 d1 b0 c2 a3 b1"}, // in 3, grade 39
    {"5x5", 4, "e2 e1 d0 e0 c2 b1"}, // in 3, grade 40
    {"6x6", 4, "d4 d2 c1 c4 b4 c3 b3"}, // in 3, grade 35
  },
  { // Wednesday
    {"6x6", 4, "e2 d3 c3 d2 c2 c4"}, // in 4, grade 51
    {"9x9", 5, "f3 g2 e6 e5 e4 d7 d6 d4 d5 c3"}, // in 3, grade 39
    {"6x6", 4, "d2 c3 c4 c2 b3 b1"}, // in 4, grade 53
    {"9x9", 5, "h6 g3 h4 f6 f7 f4 e7 e6 e5 d6 d7 c7"}, // in 3, grade 35
    {"6x6", 4, "d3 d2 c2 c3 b4 b1"}, // in 4, grade 49
    {"9x9", 5, "e2 f1 d5 e4 d3 d4 c5 c3 c4 b3"}, // in 3, grade 35
    {"6x6", 4, "d3 e2 c4 d1 b3 c3"}, // in 4, grade 53
    {"9x9", 5, "f6 g4 f5 f7 f4 e6 d4 d6 c5 d5"}, // in 3, grade 38
    {"6x6", 4, "e4 e3 d2 e1 c4 d3 c3 c2 c1 b1 a0"}, // in 4, grade 47
    {"9x9", 5, "f4 g4 e5 f5 d4 e3 d3 d7 d2 d1"}, // in 3, grade 40
    {"6x6", 4, "d3 d4 c1 c4 b2 b3"}, // in 4, grade 53
    {"9x9", 5, "e6 h3 e3 g4 d5 f3 d3 e5 c3 d4"}, // in 3, grade 35
    {"6x6", 4, "f1 f3 e3 e2 d2 e1 d0 d4 c4 d3 c2 d1 c0 c1 b3 b2 b1 b0 a1 a3"}, // in 4, grade 49
    {"9x9", 5, "f4 f5 e5 e6 c6 d4 c5 d3 c4 c3"}, // in 3, grade 36
    {"6x6", 4, "e3 c3 d4 b4 c2 b2"}, // in 4, grade 53
    {"9x9", 5, "g1 g2 e4 f3 e3 e5 e2 d3 d1 d2"}, // in 3, grade 36
    {"6x6", 4, "d3 d1 d2 c3 b3 c1"}, // in 4, grade 53
    {"9x9", 5, "h5 h3 g4 f5 e4 e5 e3 d4 e1 c3"}, // in 3, grade 34
    {"6x6", 4, "e3 d3 d4 d2 c3 c1 b1"}, // in 4, grade 51
    {"9x9", 5, "e2 e1 d2 d3 b4 c4 b3 c1 b1 b5"}, // in 3, grade 36
    {"6x6", 4, "d3 d2 c2 d1 b4 b1"}, // in 4, grade 51
    {"9x9", 5, "h4 h6 g3 f6 e5 f3 e4 e6 e3 d3"}, // in 3, grade 40
    {"6x6", 4, "e4 e2 e3 d3 d2 c3 c4 c1 c2"}, // in 4, grade 49
    {"9x9", 5, "e3 e4 e2 e1 d3 d2 d1 b4 c3 b3"}, // in 3, grade 37
    {"6x6", 4, "e3 d2 d1 c2 c3 b3"}, // in 4, grade 53
    {"9x9", 5, "h3 g6 f6 g5 f5 g4 f4 f7 e3 e5"}, // in 3, grade 34
    {"6x6", 4, "e1 e4 d3 c3 c2 b2"}, // in 4, grade 49
    {"9x9", 5, "g3 h7 f4 h2 e6 f5 e5 e4 c6 e3"}, // in 3, grade 35
    {"6x6", 4, "d3 e4 c2 e2 b4 c3"}, // in 4, grade 53
    {"9x9", 5, "g5 h3 f6 g2 f4 f5 e4 d1"}, // in 3, grade 45
    {"6x6", 4, "d2 d4 c1 c3 b4 c2 b2"}, // in 4, grade 53
    {"9x9", 5, "h5 g5 h4 f3 g3 e2 f4 e1"}, // in 3, grade 45
    {"6x6", 4, "e4 d4 d2 c2 c3 b4"}, // in 4, grade 49
    {"9x9", 5, "f7 f4 e7 f2 e5 e6 e4 d5 c4 d3 c3 c5 b4 b2"}, // in 3, grade 53
    {"6x6", 4, "d4 d3 c3 c1 c2 b2 b0"}, // in 4, grade 51
    {"9x9", 5, "h6 h7 g6 g5 e6 g4 d4 f5 c3 d6"}, // in 3, grade 35
    {"6x6", 4, "e4 e1 d2 c1 c3 b2"}, // in 4, grade 53
    {"9x9", 5, "e5 f5 d5 d6 d3 d4 c5 c6 c4 b6"}, // in 3, grade 38
    {"6x6", 4, "e1 d1 d2 c3 c4 c2 b3"}, // in 4, grade 47
    {"9x9", 5, "g4 h3 f5 f6 e7 d6 e6 c4 c7 c0"}, // in 3, grade 37
    {"6x6", 4, "e2 d2 d3 c4 c3 b3 b1"}, // in 4, grade 53
    {"9x9", 5, "e1 g1 d1 e2 c4 d3 c3 c5 c2 b3"}, // in 3, grade 36
    {"6x6", 4, "f5 e4 e3 e2 d4 d3 d2 c2 d1 b4 c3 b3 b5 a3 b1"}, // in 4, grade 51
    {"9x9", 5, "g5 g2 f5 f2 f3 e4 e5 e3 e2 d5"}, // in 3, grade 35
    {"6x6", 4, "e1 d4 d3 d2 d1 c2 c3 b3 b2"}, // in 4, grade 49
    {"9x9", 5, "g4 h5 g3 g1 f4 f5 f2 f3 e4 d4"}, // in 3, grade 39
    {"6x6", 4, "e2 d3 d4 c3 b3 b2 b1"}, // in 4, grade 50
    {"9x9", 5, "e6 f5 e3 f4 d6 e4 d4 d7"}, // in 3, grade 44
    {"6x6", 4, "d2 e3 c4 e2 b3 c2"}, // in 4, grade 53
    {"9x9", 5, "g6 h7 f7 g5 f5 g4 e5 f3 e3 d6 d7 d5 c7 d4 c2 b7"}, // in 3, grade 39
    {"6x6", 4, "e3 e2 d3 d4 c4 c3 b4 c2 b2"}, // in 4, grade 51
    {"6x6", 4, "d3 e1 c2 b3 b4 b1"}, // in 4, grade 53
    {"9x9", 5, "f5 g4 f4 e4 e6 d4 d6 c5 c6 b6"}, // in 3, grade 39
  },
  { // Thursday
    {"9x9", 5, "h5 h3 f4 g4 e4 f3 e3 e1"}, // in 4, grade 61
    {"9x9", 5, "g4 f5 g3 f3 f2 e4 e7 c5"}, // in 4, grade 67
    {"9x9", 5, "f4 g3 e5 f2 d5 e4 d4 e3"}, // in 4, grade 67
    {"9x9", 5, "g5 h4 g4 g6 g3 f3 e4 e5 e3 e2"}, // in 4, grade 55
    {"9x9", 5, "f5 f6 f4 f1 f3 d3 e4 d1 e2 c4 d4 c3"}, // in 4, grade 73
    {"9x9", 5, "g3 h4 f4 g4 f3 g2 e6 f2 e2 e4 d4 e3 c6 e1 c3 d6"}, // in 4, grade 61
    {"9x9", 5, "e4 e2 e3 d4 d3 d2 b4 c5"}, // in 4, grade 67
    {"9x9", 5, "f4 h4 f2 g3 e3 f3 d2 c1"}, // in 4, grade 72
    {"9x9", 5, "f6 f4 f3 f2 e4 d4 e3 c3"}, // in 4, grade 73
    {"9x9", 5, "h3 g5 g2 g4 f4 g3 f1 f6 e4 f5 e2 f3 d5 e5 c6 e1 c3"}, // in 4, grade 52
    {"9x9", 5, "f6 g6 e3 f7 d6 f4 d4 d3"}, // in 4, grade 65
    {"9x9", 5, "g5 g3 g4 f4 f6 f2 e6 e3 e5 e2 d4 c3"}, // in 4, grade 64
    {"9x9", 5, "f4 g4 f3 f5 d5 c6 d3 c4"}, // in 4, grade 65
    {"9x9", 5, "f5 h3 f3 h2 e5 g5 e3 f2"}, // in 4, grade 60
    {"9x9", 5, "g5 g7 e5 f3 d4 e3 d3 d2 c4 c5"}, // in 4, grade 65
    {"9x9", 5, "h4 f3 g4 f2 f6 e2 e5 d2 e3 c4 d4 c3"}, // in 4, grade 51
    {"9x9", 5, "f3 f5 e5 f4 e4 f2 c4 e2"}, // in 4, grade 59
    {"9x9", 5, "g4 f7 g3 f4 f5 e5 e6 d7 e3 d6 e2 d3"}, // in 4, grade 52
    {"9x9", 5, "h4 h5 g5 h3 g3 h2 f3 h1 e3 f4 e2 f2 d4 e5"}, // in 4, grade 65
    {"9x9", 5, "g2 e4 e5 d5 e2 c6 d4 c5 c2 c4"}, // in 4, grade 58
    {"9x9", 5, "f4 g5 e6 g4 e5 g3 d6 e7 b5 e2 b4 b3"}, // in 4, grade 59
    {"9x9", 5, "g2 g6 g1 f6 f5 f3 f1 e6 e4 e3 d3 e1 d2 d4 b6 c5"}, // in 4, grade 54
    {"9x9", 5, "e5 f4 e4 e2 d2 d5 c4 c2 b4 b3"}, // in 4, grade 53
    {"9x9", 5, "e7 e3 e5 d5 d4 d3 c5 c6 b5 c4"}, // in 4, grade 69
    {"9x9", 5, "e4 f3 d4 e5 d3 e3 c3 e2 b3 c4 b2 c2"}, // in 4, grade 68
    {"9x9", 5, "g2 h7 f2 g4 e5 e4 e2 d5 e1 d3 d6 d2"}, // in 4, grade 53
    {"9x9", 5, "h2 h4 g2 h1 f4 g5 e3 g1"}, // in 4, grade 59
    {"9x9", 5, "h4 h6 g5 f2 g3 e7 e3 d6 e1 d3 b4 c5"}, // in 4, grade 60
    {"9x9", 5, "f5 f7 f4 f2 f3 e4 e6 d5 e5 c7"}, // in 4, grade 58
    {"9x9", 5, "h5 h6 f5 g6 e7 f3 d5 e6 b4 e4"}, // in 4, grade 51
    {"9x9", 5, "h4 f6 f1 f5 e3 e2 e1 d3 d4 c5 c1 b1"}, // in 4, grade 58
    {"9x9", 5, "h4 h2 g3 g7 f7 g4 f6 f5 f4 e6 e5 d3 d7 c2"}, // in 4, grade 55
    {"9x9", 5, "e4 g7 e3 e7 d4 e2 c3 b2"}, // in 4, grade 70
    {"9x9", 5, "g3 e4 f2 d5 f1 d2 c5 c3 b4 b6"}, // in 4, grade 59
    {"9x9", 5, "f4 g2 f3 e3 e4 d3 e1 d1"}, // in 4, grade 61
    {"9x9", 5, "f4 g4 e4 e5 e2 d1 e1 c4 b4 c2"}, // in 4, grade 51
    {"9x9", 5, "h3 h1 f4 g3 e4 f5 e3 d5"}, // in 4, grade 69
    {"9x9", 5, "g4 h3 g3 f4 f3 e6 e3 e5 d5 e4 d4 d6"}, // in 4, grade 55
    {"9x9", 5, "h4 g4 h1 f6 g3 f2 g2 e5 d5 d2 d3 c3"}, // in 4, grade 45
    {"9x9", 5, "e4 f5 e3 e6 d4 e2 c4 c6 c3 b4"}, // in 4, grade 70
    {"9x9", 5, "e7 h4 e4 f5 d5 f3 b4 e6"}, // in 4, grade 57
    {"9x9", 5, "h6 h7 g5 g7 e5 g3 d6 e7 c6 e6 c5 d5 c4 c3"}, // in 4, grade 49
    {"9x9", 5, "g5 g3 g2 f5 f4 e5 e6 e4 c4 d5 b5 c5"}, // in 4, grade 62
    {"9x9", 5, "g4 h5 f3 g3 e5 g2 d4 f4 d2 e3"}, // in 4, grade 65
    {"9x9", 5, "f5 g5 f4 g4 e6 e5 e4 e2"}, // in 4, grade 61
    {"9x9", 5, "f6 g1 f1 f5 e5 f4 e4 f3 e2 f2 d4 e3 d3 d6 d2 d5 c6 c5 c1 c4 b4 c3"}, // in 4, grade 60
    {"9x9", 5, "g5 f5 g4 f1 f3 e2 e4 d5 d3 c3"}, // in 4, grade 63
    {"9x9", 5, "h4 h7 g3 h2 f6 g7 f4 g5 e7 f7 e5 e3"}, // in 4, grade 64
    {"9x9", 5, "g4 h5 g3 h4 f2 g5 e2 f4 e1 e3 d2 c2 d1 c0"}, // in 4, grade 59
    {"9x9", 5, "f5 h4 f4 g6 e6 f2 e4 e3"}, // in 4, grade 64
    {"9x9", 5, "g4 h1 g2 g6 f4 f5 f3 e2 e4 d6 e1 d4 c2 d2 b1 c3"}, // in 4, grade 61
    {"9x9", 5, "g3 g4 f3 f4 f2 e5 e3 d3 e2 c6"}, // in 4, grade 59
    {"9x9", 5, "f6 g7 f5 g6 e5 e4 e2 c5"}, // in 4, grade 60
  },
  { // Friday
    {"9x9", 5, "h1 g2 f4 f6 f3 e3 e4 c6 d6 c4"}, // in 5, grade 78
    {"9x9", 5, "g2 g5 e3 g3 d5 f5 d3 e6"}, // in 5, grade 82
    {"9x9", 5, "e3 g4 e2 e4 d4 e1 d3 d2 c5 c2 c4 b6 b4 b5"}, // in 5, grade 81
    {"9x9", 5, "g4 h4 g2 f3 f4 f2 e7 e8 d5 e5 d4 d2 d3 c2 b2 b3"}, // in 5, grade 72
    {"9x9", 5, "h5 h6 f6 h4 f4 f7 e5 d6 e4 d4"}, // in 5, grade 79
    {"9x9", 5, "g4 f5 f2 f3 e3 e6 e2 e1 c3 d4"}, // in 5, grade 67
    {"9x9", 5, "f5 g4 f4 f7 e6 f3 e4 c4"}, // in 5, grade 82
    {"9x9", 5, "g4 g5 e7 f3 e5 e6 e4 e2 b5 d3"}, // in 5, grade 76
    {"9x9", 5, "h5 g3 h3 f2 f4 e3 e4 e2 c3"}, // in 5, grade 80
    {"9x9", 5, "f4 g4 e2 f2 d3 e1 d2 d4 b4 c2"}, // in 5, grade 81
    {"9x9", 5, "g4 h5 g3 h4 g2 g1 e5 f5 e4 e2"}, // in 5, grade 83
    {"9x9", 5, "g4 h1 g2 f4 f3 e6 e4 c6"}, // in 5, grade 75
    {"9x9", 5, "g5 h5 f5 f6 e6 d6 e5 c5"}, // in 5, grade 79
    {"9x9", 5, "g4 f4 f5 e5 e6 d7 e4 d4 e3 d3 d6 d2 d1 c6"}, // in 5, grade 73
    {"9x9", 5, "h5 h4 g5 h3 f2 g7 d4 f4 d2 e3"}, // in 5, grade 75
    {"9x9", 5, "f5 h3 e4 g4 e3 e2 c4 b3"}, // in 5, grade 75
    {"9x9", 5, "f4 e5 e4 e0 e3 d4 e2 d3 d2 c1"}, // in 5, grade 69
    {"9x9", 5, "g4 f5 f6 f3 e6 e4 e3 e2 d5 c6 d3 c4"}, // in 5, grade 78
    {"9x9", 5, "h5 f5 f6 e2 e6 c6 e5 c3 d3 b3"}, // in 5, grade 73
    {"9x9", 5, "f5 g4 e6 e4 d7 d6 d5 d2 d4 c2"}, // in 5, grade 77
    {"9x9", 5, "g3 f7 f5 f4 e4 e6 e3 e5 e2 e1 d5 d3"}, // in 5, grade 73
    {"9x9", 5, "h4 g3 f5 f2 f3 e4 e5 c5"}, // in 5, grade 71
    {"9x9", 5, "e6 e5 e4 e1 e3 d4 d3 d2 c2 b1"}, // in 5, grade 63
    {"9x9", 5, "g3 h6 f4 f5 e6 e4 e2 e3 d3 d2 c3 b4"}, // in 5, grade 75
    {"9x9", 5, "g7 d5 e3 d4 d7 c5 b5 c3 b2"}, // in 5, grade 74
    {"9x9", 5, "g6 h6 g5 g2 f6 f5 f4 e6 f3 e4 e3 e2 d6 d5 d1 d4 c4 d3 c2 c1"}, // in 5, grade 76
    {"9x9", 5, "g3 h4 f2 f5 e3 e2 e1 d7 d5 d2 d4 c5 d3 c3"}, // in 5, grade 75
    {"9x9", 5, "g6 f5 f2 e4 e3 d4 d2 d3 b4 d1"}, // in 5, grade 77
    {"9x9", 5, "f4 f5 e5 e2 e3 d5 c5 c4"}, // in 5, grade 74
    {"9x9", 5, "e4 f4 d2 e3 c5 d5 c4 d4"}, // in 5, grade 73
    {"9x9", 5, "h5 g5 g4 f4 f6 f2 f5 e2 e6 d7 c4 d3 c3 b2"}, // in 5, grade 83
    {"9x9", 5, "f6 h4 e5 g3 e4 f4 e3 e6 c4 c5"}, // in 5, grade 72
    {"9x9", 5, "g5 h4 g4 g6 g3 f5 f4 f3 e6 d6"}, // in 5, grade 68
    {"9x9", 5, "g4 h3 f5 f4 f3 e2 e4 c2"}, // in 5, grade 77
    {"9x9", 5, "g5 f5 f7 f3 f2 e4 e5 e2 d4 d3 c2 c4 b5"}, // in 5, grade 86
    {"9x9", 5, "g4 h3 f7 g6 f6 f8 f5 f3 f4 f1 e4 e5 c4 d4"}, // in 5, grade 78
    {"9x9", 5, "g4 g2 g1 f5 f6 e6 e5 d5 e1 d4 d2 c3 b4"}, // in 5, grade 82
    {"9x9", 5, "g4 h4 g3 g1 f4 f6 e4 e3 d4 c4"}, // in 5, grade 74
    {"9x9", 5, "g4 g5 f4 g2 f2 f5 e5 e4 d5 e2 d3 d2"}, // in 5, grade 76
    {"9x9", 5, "g4 h5 f3 g2 e4 f4 e2 e5 d3 c2"}, // in 5, grade 81
    {"9x9", 5, "f4 f1 f3 e3 e6 d5 e4 d3 d4 c4"}, // in 5, grade 71
    {"9x9", 5, "g4 h5 e5 f4 e4 f3 e3 e2 c4 c3"}, // in 5, grade 65
    {"9x9", 5, "g4 g2 g3 f5 e3 d6 d7 d4 d2 c5 b4 c1"}, // in 5, grade 76
    {"9x9", 5, "g5 h1 f2 g3 e6 f5 e4 e7 d5 c6 c5 c4 b5 b6"}, // in 5, grade 66
    {"9x9", 5, "f3 f5 f2 e2 e3 d1 d5 c5 d3 c3"}, // in 5, grade 81
    {"9x9", 5, "e4 e7 d5 d4 c4 c6 c3 b7"}, // in 5, grade 76
    {"9x9", 5, "g2 h2 f2 f3 e4 e3 d4 e1 d3 d1"}, // in 5, grade 77
    {"9x9", 5, "g4 g7 f6 e6 f5 e4 e7 d4 e3 d2"}, // in 5, grade 74
    {"9x9", 5, "e2 f1 d3 e1 c4 d4 c3 c5 c2 b1"}, // in 5, grade 79
    {"9x9", 5, "f6 h4 f4 f5 e5 e7 e4 c4 d4 c3"}, // in 5, grade 77
    {"9x9", 5, "g3 h4 f4 g5 f2 g4 e6 g2 e2 f5 d5 d7 d2 d6"}, // in 5, grade 68
    {"9x9", 5, "f2 h2 e2 g3 e1 f3 d3 f1 c4 d4 c3 c2"}, // in 5, grade 73
    {"9x9", 5, "f5 g4 f4 g2 f3 f2 d4 e3 c4 b4"}, // in 5, grade 82
  },
  { // Saturday
    {"9x9", 5, "f4 e4 e5 d4 e3 d2 e2 d1 d5 c5 c7 c4 c1"}, // in 6, grade 77
    {"9x9", 5, "f4 h4 f3 g3 f2 g2 e6 f5 e4 e3 d5 e2 d3 e1 c2 d2 b4 c4"}, // in 6, grade 86
    {"9x9", 5, "h5 g5 g7 f7 g6 f6 g4 f5 f3 e5 e7 e4 e6 e3 e1 e2 d2"}, // in 6, grade 77
    {"9x9", 5, "g4 h4 f3 f2 e4 e3 e1 c5 d4 c4"}, // in 6, grade 88
    {"9x9", 5, "i2 h5 g1 h4 f5 h2 f3 g2 e7 e3 e5 e2 e4 d6 d5 d4 d2 c5 b6 b7"}, // in 6, grade 84
    {"9x9", 5, "f6 g6 f5 g4 f4 f7 e4 e5 d4 d5 d3 b4"}, // in 6, grade 86
    {"9x9", 5, "g7 g4 g2 f6 f7 f5 f2 f4 e5 f3 e1 e4 d7 e2 d4 d6 d3 d2 d1"}, // in 6, grade 83
    {"9x9", 5, "h4 g3 f5 f2 e4 f1 d4 e2 c2 d3"}, // in 6, grade 77
    {"9x9", 5, "g3 f3 f5 e3 f4 d6 e4 d5 e2 d4 d7"}, // in 6, grade 85
    {"9x9", 5, "f5 f2 d4 d3 c5 c2 c4 b4"}, // in 6, grade 83
    {"9x9", 5, "f3 g3 f2 d4 e3 d2 d3 b3"}, // in 6, grade 88
    {"9x9", 5, "e3 g3 d4 e5 d3 e4 c3 b3"}, // in 6, grade 91
    {"9x9", 5, "g3 g6 f4 f6 f3 f1 f2 e4 e6 e3 e5 d6 d3 d4"}, // in 6, grade 85
    {"9x9", 5, "h6 f4 g5 f1 f5 e6 f2 e5 e7 e3 e4 d3"}, // in 6, grade 81
    {"9x9", 5, "h2 i6 g4 h3 f6 g2 f3 f4 e7 e6 e4 e5 e3 d4 d6 c5"}, // in 6, grade 87
    {"9x9", 5, "f4 g4 e6 f3 e4 e5 e3 e1 d4 d2"}, // in 6, grade 93
    {"9x9", 5, "h3 g5 g4 e4 e1 e3 d5 e2 d3 d4 d2"}, // in 6, grade 91
    {"9x9", 5, "e4 f4 d5 f3 c4 e2 c3 d3"}, // in 6, grade 92
    {"9x9", 5, "f4 g6 e4 g4 e3 f2 e2 e5 d2 c1"}, // in 6, grade 96
    {"9x9", 5, "f5 f2 f4 d4 e5 d2 d6 c7"}, // in 6, grade 93
    {"9x9", 5, "g5 f5 f4 e6 f3 e3 e4 c5 d6 c3 d2"}, // in 6, grade 90
    {"9x9", 5, "e5 g1 e3 f4 d4 e6 c5 b6"}, // in 6, grade 92
    {"9x9", 5, "f3 g4 e4 g2 e2 f2 d5 e3 d4 d3 c4 b4"}, // in 6, grade 90
    {"9x9", 5, "g5 f5 g2 e7 e6 e5 e2 e4 d4 d5 d3"}, // in 6, grade 93
    {"9x9", 5, "f4 f5 e6 e3 e4 d5 d4 d1 d3 c4 c5 c3 b4 b3"}, // in 6, grade 83
    {"9x9", 5, "g4 f7 e7 e4 e6 e2 e5 d6 e3 d4 d5 c5 c4 b4"}, // in 6, grade 85
    {"9x9", 5, "f6 e7 f3 d5 e6 d4 e4 d3 d6 c6"}, // in 6, grade 77
    {"9x9", 5, "g5 f4 e7 e6 e5 e2 e4 d4 e3 c6 d5 c5"}, // in 6, grade 77
    {"9x9", 5, "h2 f5 g5 f4 g4 e6 d6 e5 d4 c4"}, // in 6, grade 102
    {"9x9", 5, "e6 e7 e5 d6 d7 d5 c4 c6 b4 c5"}, // in 6, grade 87
    {"9x9", 5, "g3 g6 e4 g4 d6 e6 d4 d5 d3 b4"}, // in 6, grade 85
    {"9x9", 5, "f4 h1 f3 f5 f2 e3 e5 d7 e4 d5 d6 d4 c6 c7 c4 c5"}, // in 6, grade 82
    {"9x9", 5, "e4 f3 e3 f2 e2 e6 d3 e1"}, // in 6, grade 94
    {"9x9", 5, "h4 e2 e5 d4 e4 d3 e3 c7 d6 c6 c8 c5 c3 c1"}, // in 6, grade 86
    {"9x9", 5, "e4 e1 e3 d2 e2 c4 d3 b3"}, // in 6, grade 85
    {"9x9", 5, "g5 h6 f4 e5 f3 e4 e3 c3"}, // in 6, grade 93
    {"9x9", 5, "e4 e5 e2 d4 d3 c4 c3 b2"}, // in 6, grade 92
    {"9x9", 5, "f7 h5 f3 e4 e5 e3 e2 d5 d4 c4 c5 b2"}, // in 6, grade 90
    {"9x9", 5, "g7 f6 e5 e4 d5 d2 d4 b2"}, // in 6, grade 97
    {"9x9", 5, "g5 h6 f4 g4 e4 g3 e3 f6 d6 e2 d4 d3 c4 b4"}, // in 6, grade 79
    {"9x9", 5, "f5 h3 e7 f7 e6 f6 e4 f4 e3 f2 d7 e5 c7 c2"}, // in 6, grade 84
    {"9x9", 5, "g5 h4 g4 g3 f3 g2 e7 f8 e5 f5 e4 f4 d6 e3"}, // in 6, grade 84
    {"9x9", 5, "f4 h4 e7 g5 e5 f6 d4 f2 d2 e4 c3 d6"}, // in 6, grade 85
    {"9x9", 5, "e4 f4 e2 f3 e1 e3 d3 c3 c4 b5"}, // in 6, grade 85
    {"9x9", 5, "f1 f4 e5 e4 d7 e2 d3 d5 c7 d4 c6 c8 c5 c3 c4"}, // in 6, grade 90
    {"9x9", 5, "f6 e7 e6 e3 e5 d5 e4 c6 d4 c4 c5 c3"}, // in 6, grade 79
    {"9x9", 5, "e6 f6 e2 f4 d6 f2 d4 e3 d2 c5 c6 c4"}, // in 6, grade 83
    {"9x9", 5, "g4 g5 f4 g3 e5 e7 e4 d4"}, // in 6, grade 91
    {"9x9", 5, "f4 d2 e5 c3 e1 b5 c5 b4 b7 b3 b2 a2"}, // in 6, grade 89
    {"9x9", 5, "g1 g6 f4 g4 f3 g3 f2 f6 e4 f1 d6 d3 d4 c5 c4 b4"}, // in 6, grade 89
    {"9x9", 5, "h4 g2 g5 f6 g3 f4 f3 e4 e3 d3"}, // in 6, grade 91
    {"9x9", 5, "f5 e6 e3 e4 d6 d4 d5 d3 b4 b5"}, // in 6, grade 93
    {"9x9", 5, "g3 h2 f4 g4 f3 f1 e2 e4 d3 d5 d1 c3"}, // in 6, grade 77
  },
  { // Sunday
    {"9x9", 5, "h6 h3 h5 g4 h4 f3 f4 e4 e3 e2 b4 d2"}, // in 7, grade 83
    {"9x9", 5, "g4 f5 f4 e7 e5 e3 e4 d6 d5 d4 b6 c5 b4 b7"}, // in 7, grade 83
    {"9x9", 5, "f5 f4 e7 e5 e3 e4 d5 d3 d4 c2 c4 b3"}, // in 7, grade 83
    {"9x9", 5, "h5 h2 h4 g5 h3 g4 g2 g3 f4 f5 f1 f2 e3 e4 d5 e2 d1 d4 c2 d3"}, // in 7, grade 88
    {"9x9", 5, "f4 g4 e4 f5 d4 e3 d3 d1"}, // in 7, grade 93
    {"9x9", 5, "g6 f6 g4 e6 e4 d5 d2 d4 c4 d3 c3"}, // in 8, grade 91
    {"9x9", 5, "g3 h3 f5 f4 f3 e5 f2 e4 e3 d5 d4 c5"}, // in 7, grade 89
    {"9x9", 5, "h6 g5 f7 f5 e4 f4 d4 e5 c5 e3 c1 d7 b4 d2"}, // in 7, grade 73
    {"9x9", 5, "g3 f4 f1 f2 e4 e5 e3 d6 e2 d3"}, // in 7, grade 79
    {"9x9", 5, "f5 f7 e7 e5 e6 d7 e4 d3 e2 c7 d4 c4 c2 b3"}, // in 7, grade 94
    {"9x9", 5, "f6 g7 e5 e7 d6 e6 d4 e2 c6 c5 c2 c4 b5 b2"}, // in 7, grade 85
    {"9x9", 5, "h4 g3 h2 f2 f4 e4 f3 e3 e5 e2 e1"}, // in 7, grade 94
    {"9x9", 5, "g2 e4 e2 d5 d3 c6 c4 c2 b3 b5"}, // in 8, grade 84
    {"9x9", 5, "h2 e5 f2 d4 e3 d3 e2 c2 c5"}, // in 7, grade 98
    {"9x9", 5, "g4 h3 g3 f4 f6 d6 f3 c6 e5 c5 d4 c3 c2 b4"}, // in 7, grade 92
    {"9x9", 5, "g3 g5 f5 f6 f4 e7 f3 e4 e5 d6 d5 d3"}, // in 7, grade 91
    {"9x9", 5, "g4 h4 f3 g3 f1 f6 e7 f5 e1 f4 d6 e5 d4 e4 d2 c3 b4"}, // in 7, grade 95
    {"9x9", 5, "h4 g3 g5 f2 f4 e3 f3 e2"}, // in 7, grade 93
    {"9x9", 5, "g5 h4 f7 g4 f6 f5 e7 f4 e5 e6 e4 d4 d7 c7 c5"}, // in 8, grade 91
    {"9x9", 5, "f4 e5 e7 e4 e6 d4 d5 c5 c7 c4"}, // in 7, grade 96
    {"9x9", 5, "g4 f4 f5 e3 e6 d7 e4 c4 d3 c2"}, // in 7, grade 93
    {"9x9", 5, "f5 g6 e5 f4 e4 e6 d3 d5 d2 d4"}, // in 7, grade 91
    {"9x9", 5, "h4 h8 g7 f4 g5 e3 f3 d5 e5 d3 d4 c3"}, // in 7, grade 83
    {"9x9", 5, "f2 g2 e6 g1 e2 f4 d5 d6 d2 b6 c5 b5 c1"}, // in 7, grade 92
    {"9x9", 5, "f4 g5 e3 g3 e2 e5 d5 e4 c5 d6 b3 d3"}, // in 7, grade 88
    {"9x9", 5, "h3 g4 g5 g3 f5 f7 f4 f2 f3 e4 e6 d5 e3 d2"}, // in 8, grade 87
    {"9x9", 5, "h5 g5 h3 f6 g7 f3 g3 f2 f4 e5 e7 d4 e3 d2 e1 c3 d6 b4 c5 b1 b2"}, // in 7, grade 97
    {"9x9", 5, "f6 g5 f5 f4 e7 e5 e3 d2 d6 b4"}, // in 7, grade 98
    {"9x9", 5, "g3 e3 e5 d3 e4 c5 e2 c4 c2 c3 b3"}, // in 7, grade 86
    {"9x9", 5, "g2 h1 f3 g4 e6 f5 e4 f4 e3 e5 d5 c7 c5 c6"}, // in 7, grade 91
    {"9x9", 5, "e3 e4 d7 d6 d2 d5 c5 d4 c4 c6 b7"}, // in 7, grade 84
    {"9x9", 5, "g4 h4 g2 h2 f4 g3 f2 f3 e4 e5"}, // in 7, grade 91
    {"9x9", 5, "g2 h1 e4 g4 d7 f5 d5 e6 d4 d6 c2 d1"}, // in 8, grade 86
    {"9x9", 5, "e3 e4 d4 d6 d3 d2 d1 c5"}, // in 7, grade 93
    {"9x9", 5, "f6 g7 e7 f4 e5 f2 e4 e6 d4 e2 d2 d5"}, // in 7, grade 77
    {"9x9", 5, "g5 g4 f3 g3 e5 g2 e4 f5 e1 f4 d2 f2"}, // in 7, grade 79
    {"9x9", 5, "g4 e4 f5 d4 e5 c5 c2 c4 b4"}, // in 7, grade 92
    {"9x9", 5, "f6 d3 e3 c4 d5 c3 d4 c2 c6 b3"}, // in 7, grade 84
    {"9x9", 5, "f1 f2 e2 e3 e1 c5 d4 c3"}, // in 8, grade 103
    {"9x9", 5, "h4 f7 g6 f6 f4 e6 e7 e4 e1 d6 c6 d5 c4"}, // in 7, grade 92
    {"9x9", 5, "h7 h6 h4 g4 g8 f5 g5 f4 f6 e7 e5 e4 d7 e3 c4 d4 c2"}, // in 7, grade 99
    {"9x9", 5, "g6 h6 f3 g2 e7 f5 e6 f4 e5 f2 e4 e8 d2 e3 c5 d5"}, // in 7, grade 81
    {"9x9", 5, "g4 g1 f4 e6 e3 e5 d6 e4 d4 b6"}, // in 7, grade 94
    {"9x9", 5, "g4 i5 f6 h5 f5 f2 f3 e6 e5 e4 e2 d4"}, // in 7, grade 85
    {"9x9", 5, "g5 g7 f5 f6 f4 f2 f3 e5 e3 e4 d4 d2"}, // in 7, grade 85
    {"9x9", 5, "g2 f3 e2 e4 d3 e1 d2 d4 d1 c4 b4"}, // in 8, grade 113
    {"9x9", 5, "h2 f4 g3 f2 f5 e2 e5 d2 e3 c3 c5 b5"}, // in 7, grade 88
    {"9x9", 5, "f5 f6 f4 e5 e4 d6 e2 d3 d4 c6 c8 c5 c3 c4"}, // in 7, grade 85
    {"9x9", 5, "f7 f4 f6 e6 f5 e4 f3 d5 e5 d2 d4 c3"}, // in 7, grade 93
    {"9x9", 5, "i4 h7 g6 h4 g4 h3 f5 f3 e6 e3 e4 d5 b5 c4 a4 c3"}, // in 7, grade 87
    {"9x9", 5, "h4 h2 g3 f5 f4 e6 f2 e3 e5 e1 e2 d4 d3 c5 d2 c3 c4 c2 b8 b7 b3 b5 a7 b4"}, // in 7, grade 89
    {"9x9", 5, "i1 h2 g7 g3 g6 f6 f5 f4 e4 f1 e3 e5 e1 e2 d6 d4 d5 d3 c4"}, // in 7, grade 83
    {"9x9", 5, "h5 h4 g5 h3 g3 f4 g2 e5 e6 e3 d4 e2 c7 c4 c5"}, // in 8, grade 104
  },
};
