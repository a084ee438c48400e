// The exact search. It answers one question, "can this player force a win?", and never guesses.
#ifndef EXACT_H
#define EXACT_H

#include "budget.h"
#include "exact/live_lines.h"

typedef enum { NO, YES, UNKNOWN } Answer;

enum { ANY_LENGTH = 100 };

// Whether `attacker` can force a win with at most `marks` more marks. UNKNOWN when the budget ends.
Answer exact_can_win(const LiveLines *live_lines, Mark attacker, int marks, Budget *budget);

#endif
