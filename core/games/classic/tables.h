// The tables of the engine for k in a row, which all such games share. The searches in mnk/ have no
// memory of their own, and are handed these.
#ifndef GAMES_CLASSIC_TABLES_H
#define GAMES_CLASSIC_TABLES_H

#include "mnk/tables.h"

MnkTables *mnk_tables(void);

#endif
