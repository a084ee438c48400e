// What a mark on an empty cell would make along one line. The names come from five in a row and
// hold for any run: a FOUR lacks one mark, a THREE two.
//
//   O X X X * . .   FOUR        one cell completes it
//   . X X X * . .   OPEN_FOUR   two cells complete it, so it cannot be blocked
//   . . X X * . .   OPEN_THREE  one more mark makes an open four
//
// Under exactly five, a stretch that touches a mark of the same player could only become six, so it
// does not count. "X . * X X X O" is then no four at all.
#ifndef MNK_POSITION_PATTERNS_H
#define MNK_POSITION_PATTERNS_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
  DEAD, // no room for a run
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

// A view is what a player sees from the cell, looking one way: a bit for each usable cell, nearest
// lowest, set where the player has a mark; then a closing 1 at the first enemy mark, the edge, or
// the end of reach. Looking right at "* X . X O" gives binary 1101.
enum { VIEWS = 256 };

typedef struct {
  uint8_t between[VIEWS][VIEWS]; // the pattern for a view each way
  int run;
  bool is_exact;
} Patterns;

// Fills the table for a rule, unless it holds that rule already.
void patterns_prepare(Patterns *patterns, int run, bool is_exact);

// How many cells a view covers. An exact run also depends on the cell beyond its end.
static inline int patterns_reach(const Patterns *patterns) {
  return patterns->is_exact ? patterns->run : patterns->run - 1;
}

static inline Kind kind_of(int pattern) {
  return (Kind)(pattern / GRADES);
}

#endif
