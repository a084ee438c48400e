// The engine for k in a row plays exactly five too, since its patterns know the rule.
#include "games/classic/engine.h"

const Engine EXACTLY_FIVE_ENGINE = {
    CLASSIC_SEARCHES,
    .reason = classic_reason,
    .play_out = classic_play_out,
    .set_up = set_up_in_turn,
};
