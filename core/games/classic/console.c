#include "games/console.h"

// The classic game needs no explaining.
const Console CLASSIC_CONSOLE = {0};
