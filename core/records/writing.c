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

static int cell_of_move(const Record *record, int index) {
  int late = index - record->game.move_count;
  return late < 0 ? record->game.moves[index] : record->late_moves[late];
}

void record_write_club(const Record *record, char text[RECORD_SIZE]) {
  const Game *game = &record->game;
  char *end = put(text, "");
  if (game->rows != CLUB_SIDE || game->columns != CLUB_SIDE || game->run != CLUB_RUN) {
    end = put(put_number(end, game->rows), "x");
    end = put_number(end, game->columns);
  }
  if (game->run != CLUB_RUN) end = put_number(put(end, "/"), game->run);
  if (game->first == O) end = put(end, end == text ? "O:" : " O:");
  for (int move = 0; move < record_move_count(record); move++) {
    if (end != text) end = put(end, " ");
    end = put(end, record_club_name(game, cell_of_move(record, move)).text);
  }
}

// Nothing, if the value is blank. It ends with its text or at NEXT_COMMENT.
static char *put_property(char *end, const char *name, const char *value) {
  if (*value == '\0' || *value == NEXT_COMMENT) return end;
  end = put(put(end, name), "[");
  for (; *value && *value != NEXT_COMMENT; value++) {
    bool looks_like_move = *value == '[' && is_one_of(end[-1], "BW");
    if (*value == ']' || *value == '\\' || looks_like_move) *end++ = '\\';
    *end++ = *value;
  }
  return put(end, "]");
}

static char *put_tags(char *end, const Record *record) {
  const Tags *tags = &record->tags;
  end = put_property(end, "PB", tags->black);
  end = put_property(end, "PW", tags->white);
  end = put_property(end, "DT", tags->date);
  end =
      put_property(end, "RE", tags->result[0] ? tags->result : SGF_RESULTS[record_result(record)]);
  return put_property(end, "RU", tags->rules);
}

static const char *next_comment(const char *comments) {
  while (*comments && *comments++ != NEXT_COMMENT) {
  }
  return comments;
}

void record_write_sgf(const Record *record, char text[RECORD_SIZE]) {
  const Game *game = &record->game;
  char *end = put_number(put(text, "(;FF[4]GM[4]CA[UTF-8]SZ["), game->columns);
  if (game->rows != game->columns) end = put_number(put(end, ":"), game->rows);
  if (game->run != CLUB_RUN) end = put_number(put(end, "]RN["), game->run);
  const char *comment = record->comments;
  end = put_property(put_tags(put(end, "]"), record), "C", comment);
  for (int move = 0; move < record_move_count(record); move++) {
    int cell = cell_of_move(record, move);
    end = put(end, record_mover(record, move) == X ? ";B[" : ";W[");
    end = put_letter(put_letter(end, cell % game->columns), cell / game->columns);
    comment = next_comment(comment);
    end = put_property(put(end, "]"), "C", comment);
  }
  put(end, ")");
}
