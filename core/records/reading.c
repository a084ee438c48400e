#include "records/reading.h"

#include "base/bits.h"

enum { TOO_BIG = 999 }; // long numbers stop here, so they cannot overflow

bool record_fail(Record *record, RecordFault fault) {
  record->fault = fault;
  return false;
}

bool record_refuse(Record *record, Refusal refusal) {
  record->refusal = refusal;
  return record_fail(record, RECORD_REFUSED);
}

bool record_start(Record *record, int rows, int columns, int run, Mark first) {
  if (run == 0) run = clamp(rows > columns ? rows : columns, 0, CLUB_RUN);
  Refusal refusal = game_new(&record->game, rows, columns, run, first);
  if (refusal) return record_refuse(record, refusal);
  record->move = 1;
  return true;
}

// In most clubs' rules, a line that is too long does not end the game.
static bool ended_by_overline(const Game *game) {
  for (Direction direction = ROW; direction < DIRECTIONS; direction++)
    if (game_streak(game, direction).length == game->run) return false;
  return game_check(game) != DRAW;
}

bool record_play(Record *record, int row, int column) {
  Refusal refusal = game_move(&record->game, row, column);
  if (refusal == GAME_OVER && ended_by_overline(&record->game))
    return record_fail(record, RECORD_PAST_OVERLINE);
  if (refusal) return record_refuse(record, refusal);
  record->move++;
  return true;
}

int take_number(const char **text) {
  int number = NO_NUMBER;
  for (; **text >= '0' && **text <= '9'; ++*text)
    number = clamp(clamp(number, 0, TOO_BIG) * 10 + (**text - '0'), 0, TOO_BIG);
  return number;
}

int letter_index(char letter) {
  int lower = letter | ('a' - 'A');
  return lower >= 'a' && lower <= 'z' ? lower - 'a' : -1;
}

bool take_word(const char **text, const char *lower_case) {
  const char *rest = *text;
  for (; *lower_case; lower_case++, rest++) {
    bool is_same_letter = letter_index(*rest) >= 0 && 'a' + letter_index(*rest) == *lower_case;
    if (*rest != *lower_case && !is_same_letter) return false;
  }
  *text = rest;
  return true;
}

void take_any(const char **text, const char *letters) {
  for (const char *letter = letters; *letter;) {
    if (**text != *letter++) continue;
    ++*text;
    letter = letters;
  }
}

void record_read(Record *record, const char *text) {
  const char *byte_order_mark = "\xEF\xBB\xBF";
  *record = (Record){.fault = RECORD_WHOLE};
  game_new(&record->game, CLUB_SIDE, CLUB_SIDE, CLUB_RUN, X);
  take_word(&text, byte_order_mark);
  take_any(&text, " \t\r\n\"");

  const char *inside = text + (*text == '(');
  take_any(&inside, " \t\r\n");
  if (*text == '(' && *inside == ';')
    record_read_sgf(record, inside);
  else if (take_word(&text, "piskvorky"))
    record_read_piskvork(record, text);
  else
    record_read_club(record, text);

  if (record->fault != RECORD_WHOLE) return;
  record->move = 0;
  if (record->game.move_count == 0) record_fail(record, RECORD_NO_MOVES);
}
