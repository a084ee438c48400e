#include "records/reading.h"

// Each adds to the text, ends it, and returns the new end.

static char *put(char *end, const char *text) {
  while (*text)
    *end++ = *text++;
  *end = '\0';
  return end;
}

static char *put_letter(char *end, int index) {
  return put(end, (char[]){(char)('a' + index), '\0'});
}

static char *put_number(char *end, int below_100) {
  char digits[] = {(char)('0' + below_100 / 10), (char)('0' + below_100 % 10), '\0'};
  return put(end, below_100 < 10 ? digits + 1 : digits);
}

CellName record_club_name(const Game *game, int cell) {
  CellName name;
  put_number(put_letter(name.text, cell % game->columns), game->rows - cell / game->columns);
  return name;
}

void record_write_club(const Game *game, char text[RECORD_SIZE]) {
  char *end = put(text, "");
  if (game->rows != CLUB_SIDE || game->columns != CLUB_SIDE || game->run != CLUB_RUN) {
    end = put(put_number(end, game->rows), "x");
    end = put_number(end, game->columns);
  }
  if (game->run != CLUB_RUN) end = put_number(put(end, "/"), game->run);
  for (int move = 0; move < game->move_count; move++) {
    if (end != text) end = put(end, " ");
    end = put(end, record_club_name(game, game->moves[move]).text);
  }
}

void record_write_sgf(const Game *game, char text[RECORD_SIZE]) {
  char *end = put_number(put(text, "(;FF[4]GM[4]SZ["), game->columns);
  if (game->rows != game->columns) end = put_number(put(end, ":"), game->rows);
  if (game->run != CLUB_RUN) end = put_number(put(end, "]RN["), game->run);
  for (int move = 0; move < game->move_count; move++) {
    int row = game->moves[move] / game->columns;
    int column = game->moves[move] % game->columns;
    end = put(end, game_cell(game, row, column) == X ? "];B[" : "];W[");
    end = put_letter(put_letter(end, column), row);
  }
  put(end, "])");
}
