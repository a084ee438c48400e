// The owner of the engines' tables. No engine knows of it: each is handed its own by the functions
// of player.h, casual.h and solver.h, and by the layers above them.
#ifndef TABLES_H
#define TABLES_H

#include "games/ultimate/alpha_beta.h"
#include "games/vanishing/retrograde.h"
#include "mnk/tables.h"

MnkTables *mnk_tables(void);
VanishingTable *vanishing_table(void);
UltimateTables *ultimate_tables(void);

#endif
