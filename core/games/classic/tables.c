#include "games/classic/tables.h"

MnkTables *mnk_tables(void) {
  static MnkTables tables;
  return &tables;
}
