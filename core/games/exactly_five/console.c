#include "games/console.h"

const Console EXACTLY_FIVE_CONSOLE = {.rules = "Six or more in a row do not win."};
