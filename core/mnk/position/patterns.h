// Classifies what a mark on an empty cell (*) would make along one line. The names come from gomoku
// and hold for any run: a FOUR lacks one mark, and a THREE lacks two.
//
//   O X X X * . .   FOUR        one cell completes it
//   . X X X * . .   OPEN_FOUR   two cells complete it, so it cannot be blocked
//   . . X X * . .   OPEN_THREE  one more mark makes an open four
//
// Under exactly five, a stretch that touches a mark of the same player could only become six, so it
// does not count. "X . * X X X O" is then no four at all.
//
// A restricted player, as X is in Renju, needs exactly five too, and has two foul patterns:
//
//   X X X * X X .   OVERLINE    six or more in a row
//   X . X * X . X   TWO_FOURS   two fours in one line, where no three may lead
#ifndef MNK_POSITION_PATTERNS_H
#define MNK_POSITION_PATTERNS_H

#include <stdbool.h>
#include <stdint.h>

// The kinds of pattern. An open one can grow into the open pattern with one more mark.
typedef enum {
  DEAD, // There is no room for a run.
  ONE,
  OPEN_ONE,
  TWO,
  OPEN_TWO,
  THREE,
  OPEN_THREE,
  FOUR,
  OPEN_FOUR,
  FIVE,
  KINDS,
} Kind;

// A pattern is kind * GRADES + grade. A higher grade has more room to grow.
enum { GRADES = 3, PATTERNS = KINDS * GRADES };

// A restricted player has no other use for these two grades.
enum { OVERLINE = DEAD * GRADES + 1, TWO_FOURS = OPEN_FOUR * GRADES + 1 };

// Which lines win for a player, and whether some are forbidden.
typedef enum { RUN_OR_MORE, EXACT_RUN, RESTRICTED } LineRule;

// A view encodes what a player sees from a cell, looking one way. It has a bit for each usable
// cell, the nearest lowest, which is set where the player has a mark. A closing 1 follows at the
// first enemy mark, the edge, or the end of reach. Looking right at "* X . X O" gives binary 1101.
enum { VIEWS = 256 };

// The lookup table from a cell's two views along a line to its pattern, for one rule.
typedef struct {
  uint8_t between[VIEWS][VIEWS];
  int run;
  LineRule rule;
} Patterns;

// Fills the table for a rule, unless it holds that rule already.
void patterns_prepare(Patterns *patterns, int run, LineRule rule);

// Returns how many cells a view covers. Under exactly five, the cell beyond a run's end matters
// too.
static inline int patterns_reach(const Patterns *patterns) {
  return patterns->rule == RUN_OR_MORE ? patterns->run - 1 : patterns->run;
}

static inline Kind kind_of(int pattern) {
  return (Kind)(pattern / GRADES);
}

// Returns whether a restricted player's pattern is forbidden by itself.
static inline bool is_foul(int pattern) {
  return pattern == OVERLINE || pattern == TWO_FOURS;
}

#endif
