// Exactly five is the classic game in which six or more in a row do not win. Clubs call it standard
// gomoku.
#include "games/classic/rules.h"

const Rules EXACTLY_FIVE_RULES = {
    .name = "exact",
    .run = 5,
    .is_exact = true,
    .describe = classic_describe,
    .openings = CLASSIC_OPENINGS,
    .record_name = "Standard",
    .record_aliases = {"standard gomoku", "gomoku standard", "standard", "exactly five",
                       "exact five", "exact5", "1"},
};
