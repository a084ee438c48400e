#include "records/reading.h"

#include "base/bits.h"

#include <string.h>

static void quote(char copy[QUOTE_SIZE], Span span) {
  const char ellipsis[] = "…";
  if (!copy_text(copy, QUOTE_SIZE - sizeof ellipsis, span, PLAIN))
    memcpy(copy + strlen(copy), ellipsis, sizeof ellipsis);
}

void record_fail(Record *record, RecordFault fault, Span word) {
  if (record->fault) return;
  record->fault = fault;
  record->move = record_move_count(record) + 1;
  record->place = word.start;
  quote(record->quote, word);
}

void record_refuse(Record *record, Refusal refusal, Span word) {
  if (record->fault) return;
  record_fail(record, RECORD_REFUSED, word);
  record->refusal = refusal;
  if (refusal == BAD_SIZE || refusal == BAD_RUN) record->move = 0;
}

void record_unreadable(Record *record, Span word) {
  bool is_cyrillic = is_one_of(*word.start, "\xD0\xD1"); // how its letters start in UTF-8
  if (span_has(word, (char[]){UNDECODED, '\0'}))
    record_fail(record, RECORD_UNDECODED, word);
  else
    record_refuse(record, is_cyrillic && is_digit(word.end[-1]) ? CYRILLIC : UNREADABLE, word);
}

void record_remark(Record *record, RemarkKind kind, Span words) {
  Remark *remark = &record->remarks[kind];
  if (!remark->is_made) quote(remark->quote, words);
  remark->is_made = true;
}

void record_start(Record *record, int rows, int columns, int run, Mark first, Span word) {
  if (record->fault) return;
  if (run == 0) run = clamp(rows > columns ? rows : columns, 0, CLUB_RUN);
  Refusal refusal = game_new(&record->game, rows, columns, run, first);
  if (refusal) record_refuse(record, refusal, word);
}

static bool ended_by_overline(const Game *game) {
  for (Direction direction = ROW; direction < DIRECTIONS; direction++)
    if (game_streak(game, direction).length == game->run) return false;
  return game->run == CLUB_RUN && game_check(game) != DRAW;
}

static Refusal play_late(Record *record, int cell) {
  if (!game_is_empty(&record->game, cell)) return TAKEN;
  for (int i = 0; i < record->late_move_count; i++)
    if (record->late_moves[i] == cell) return TAKEN;
  record->late_moves[record->late_move_count++] = cell;
  record->remarks[REMARK_OVERLINE].is_made = true;
  return ACCEPTED;
}

void record_play(Record *record, int row, int column, Span word) {
  if (record->fault) return;
  Refusal refusal = game_move(&record->game, row, column);
  if (refusal == GAME_OVER && ended_by_overline(&record->game))
    refusal = play_late(record, row * record->game.columns + column);
  if (refusal) record_refuse(record, refusal, word);
}

void record_comment(Record *record, Span comment, int manner) {
  comment = trimmed(comment);
  if (comment.start == comment.end || record->remarks[REMARK_LONG_COMMENTS].is_made) return;
  char *end = record->comments + record->comments_length;
  if (record->comments_length > 0 && record->commented_move == record_move_count(record))
    *end++ = '\n';
  for (; record->commented_move < record_move_count(record); record->commented_move++)
    *end++ = NEXT_COMMENT;
  int room = clamp(COMMENTS_SIZE - (int)(end - record->comments), 1, COMMENTS_SIZE);
  record->remarks[REMARK_LONG_COMMENTS].is_made = !copy_text(end, room, comment, manner | LINES);
  record->comments_length = (int)(end + strlen(end) - record->comments);
}
