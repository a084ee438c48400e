#include "mnk/position/patterns.h"

#include "base/bits.h"

static int view_length(int view) {
  int length = 0;
  while (view >> (length + 1))
    length++;
  return length;
}

// A summary of the stretches of `run` usable cells that pass through a cell.
typedef struct {
  int count;
  int most_marks; // The most marks in any one of them, with the cell counted as a mark.
  int fullest;    // How many of them have that many.
} Stretches;

static bool has_mark_beyond(int view, int cells) {
  return cells < view_length(view) && view >> cells & 1;
}

static Stretches stretches_between(const Patterns *patterns, int left, int right) {
  int run = patterns->run;
  Stretches found = {0};
  for (int behind = 0; behind < run && behind <= view_length(left); behind++) {
    int ahead = run - 1 - behind;
    if (ahead > view_length(right)) continue;
    bool is_too_long = has_mark_beyond(left, behind) || has_mark_beyond(right, ahead);
    if (is_too_long && patterns->rule != RUN_OR_MORE) continue;
    int marks = 1 + bit_count(left & (bit(behind) - 1)) + bit_count(right & (bit(ahead) - 1));
    found.count++;
    if (marks > found.most_marks) found = (Stretches){found.count, marks, 0};
    if (marks == found.most_marks) found.fullest++;
  }
  return found;
}

// A pattern is named after the best that one more mark can turn it into.
static Kind kind_from_next_mark(const Patterns *patterns, int left, int right, int marks) {
  Kind best = DEAD;
  int fives = 0;
  for (int side = 0; side < 2; side++) {
    int view = side ? right : left;
    int opposite = side ? left : right;
    for (int cell = 1; cell * 2 <= view; cell *= 2) {
      if (view & cell) continue;
      int pattern = patterns->between[view | cell][opposite];
      Kind next = patterns->rule == RESTRICTED && pattern == TWO_FOURS ? FOUR : kind_of(pattern);
      fives += next == FIVE;
      if (next > best) best = next;
    }
  }
  if (fives > 0) return fives > 1 ? OPEN_FOUR : FOUR;
  int least = marks > 1 ? TWO : ONE; // long runs have more steps than there are names
  return (Kind)clamp((int)best - 2, least, FIVE);
}

// Counts the marks that a view begins with.
static int streak_in(int view) {
  return clamp(lowest_bit(~(uint64_t)view), 0, view_length(view));
}

static int classify(const Patterns *patterns, int left, int right) {
  int run = patterns->run;
  int streak = streak_in(left) + 1 + streak_in(right);
  if (patterns->rule == RESTRICTED && streak > run) return OVERLINE;
  Stretches stretches = stretches_between(patterns, left, right);
  if (stretches.count == 0) return DEAD * GRADES;
  if (stretches.most_marks == run) return FIVE * GRADES;

  int kind = kind_from_next_mark(patterns, left, right, stretches.most_marks);
  if (patterns->rule == RESTRICTED && kind == OPEN_FOUR && streak < run - 1) return TWO_FOURS;
  int is_open = kind % 2 == 0;
  int grade = is_open ? stretches.fullest - 2 : stretches.count - 1;
  return kind * GRADES + clamp(grade, 0, GRADES - 1);
}

void patterns_prepare(Patterns *patterns, int run, LineRule rule) {
  if (patterns->run == run && patterns->rule == rule) return;
  patterns->run = run;
  patterns->rule = rule;
  // A pattern depends on those with one more mark, whose views are larger numbers. So the table is
  // filled from the top down.
  int last = (2 << patterns_reach(patterns)) - 1;
  for (int left = last; left > 0; left--) {
    for (int right = last; right >= left; right--) {
      uint8_t pattern = (uint8_t)classify(patterns, left, right);
      patterns->between[left][right] = pattern;
      patterns->between[right][left] = pattern;
    }
  }
}
