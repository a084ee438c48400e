// The one game that the module holds. Only the ttt_ exports of ttt_rules.c change it.
#ifndef WASM_HELD_H
#define WASM_HELD_H

#include "games/rules.h"

const State *held_state(void);

#endif
