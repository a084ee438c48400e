#include "players/tables.h"

LineTables *line_tables(void) {
  static LineTables tables;
  return &tables;
}
