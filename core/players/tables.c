#include "players/tables.h"

LineTables *line_tables(void) {
  static LineTables tables;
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
