// Tells the three forms apart, and hands out a file's games one by one.
#include "records/reading.h"

#include <stddef.h>
#include <string.h>

enum { WIDEST_WRAPPED_LINE = 132, SHORTEST_GAME = 3 };

static bool has_unwrapped_line(const char *text) {
  do {
    Span line = take_line(&text);
    if (line.end - line.start > WIDEST_WRAPPED_LINE) return true;
  } while (take_line_break(&text));
  return false;
}

// The length of the first game, or 0 if its moves run into each other, as those of two games do.
static int first_game_length(RecordFile file) {
  Record record;
  record_next(&file, &record);
  return record.refusal == TAKEN || record.refusal == GAME_OVER ? 0 : record.game.move_count;
}

// Lists of moves may have nothing but an empty line, or only a line break, between two games. Both
// also occur within a game, so they part games only where nothing else makes sense of the text.
static RecordFile parted(RecordFile file) {
  if (first_game_length(file) > 0) return file;
  RecordFile trial = file;
  trial.parting = BY_PARAGRAPHS;
  if (first_game_length(trial) >= SHORTEST_GAME) return trial;
  trial.parting = BY_LINES;
  return has_unwrapped_line(file.text) && first_game_length(trial) >= SHORTEST_GAME ? trial : file;
}

RecordFile record_open(const char *text) {
  const char *byte_order_mark = "\xEF\xBB\xBF";
  take_word(&text, byte_order_mark);
  if (sgf_find(text)) return (RecordFile){text, text, SGF_FORM};
  if (piskvork_find(text)) return (RecordFile){text, text, PISKVORK_FORM};
  return parted((RecordFile){text, text, CLUB_FORM});
}

static bool are_our_rules(const char *rules) {
  static const char *const OURS[] = {"freestyle gomoku", "freestyle", "free-style", "free",
                                     "gomoku",           "0",         NULL};
  take_one_of(&rules, OURS);
  return *rules == '\0';
}

static void clear(Record *record) {
  // A file may hold so many games that wiping all the room for comments would take seconds.
  memset(record, 0, offsetof(Record, comments) + 1);
  game_new(&record->game, CLUB_SIDE, CLUB_SIDE, CLUB_RUN, X);
}

bool record_next(RecordFile *file, Record *record) {
  static void (*const READERS[])(RecordFile *, Record *) = {
      [CLUB_FORM] = club_read, [PISKVORK_FORM] = piskvork_read, [SGF_FORM] = sgf_read};
  clear(record);
  READERS[file->form](file, record);
  if (!are_our_rules(record->tags.rules))
    record_remark(record, REMARK_OTHER_RULES, span_of(record->tags.rules));
  if (record->fault || record->game.move_count > 0) return true;
  record->fault = RECORD_NO_MOVES;
  return *file->rest != '\0';
}

int record_line(const RecordFile *file, const Record *record) {
  if (!record->place) return 0;
  int line = 1;
  for (const char *text = file->text; take_line(&text).end < record->place; line++)
    take_line_break(&text);
  return line;
}

Result record_result(const Record *record) {
  const char *result = record->tags.result;
  if (take_word(&result, "b+")) return X_WON;
  if (take_word(&result, "w+")) return O_WON;
  if (strcmp(result, "0") == 0 || take_word(&result, "draw")) return DRAW;
  return record->fault || record->late_move_count > 0 ? IN_PLAY : game_check(&record->game);
}

// -1 if they do not even start alike.
static int shared_moves(const Game *one, const Game *other) {
  if (one->rows != other->rows || one->columns != other->columns || one->run != other->run ||
      one->first != other->first)
    return -1;
  int count = 0;
  while (count < one->move_count && count < other->move_count &&
         one->moves[count] == other->moves[count])
    count++;
  return count;
}

void record_follow(Record *record, const Game *game) {
  int shared = record->fault ? -1 : shared_moves(&record->game, game);
  if (shared < 0) clear(record);
  if (shared < game->move_count || shared < record->game.move_count) {
    record->tags.result[0] = '\0';
    record->late_move_count = 0;
    char *end = record->comments;
    for (int move = 0; *end; end++)
      if (*end == NEXT_COMMENT && ++move > shared) break;
    *end = '\0';
  }
  record->game = *game;
}
