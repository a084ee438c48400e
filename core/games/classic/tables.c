#include "games/classic/tables.h"

MnkTables *mnk_tables(void) {
  static MnkTables tables;
  return &tables;
}

VanishingTable *vanishing_table(void) {
  static VanishingTable table;
  return &table;
}

UltimateTables *ultimate_tables(void) {
  static UltimateTables tables;
  return &tables;
}
