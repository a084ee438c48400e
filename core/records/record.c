// Tells the three forms apart, and hands out a file's games one by one.
#include "records/reading.h"

#include <stddef.h>
#include <string.h>

enum { WIDEST_WRAPPED_LINE = 132, SHORTEST_GAME = 3 };

static bool has_unwrapped_line(const char *text) {
  do {
    Span line = text_take_line(&text);
    if (line.end - line.start > WIDEST_WRAPPED_LINE) return true;
  } while (text_take_line_break(&text));
  return false;
}

// In a list of games the lines start alike, since the games all begin in the centre.
static bool lines_start_alike(const char *text) {
  Span first = text_take_line(&text);
  text_take_line_break(&text);
  Span second = text_take_line(&text);
  return first.end - first.start > 1 && second.end - second.start > 1 &&
         memcmp(first.start, second.start, 2) == 0;
}

// The length of the first game, or 0 if its moves run into each other, as those of two games do.
static int first_game_length(RecordFile file) {
  Record record;
  record_next(&file, &record);
  return record.refusal == TAKEN || record.refusal == GAME_OVER ? 0 : record.state.game.move_count;
}

// Lists of moves may have nothing but an empty line, or only a line break, between two games. Both
// also occur within a game, so they separate games only where nothing else makes sense of the text.
static RecordFile with_separator(RecordFile file) {
  if (first_game_length(file) > 0) return file;
  RecordFile trial = file;
  trial.separator = BY_PARAGRAPHS;
  if (first_game_length(trial) >= SHORTEST_GAME) return trial;
  trial.separator = BY_LINES;
  bool is_list = has_unwrapped_line(file.text) || lines_start_alike(file.text);
  return is_list && first_game_length(trial) >= SHORTEST_GAME ? trial : file;
}

RecordFile record_open(const char *text) {
  const char *byte_order_mark = "\xEF\xBB\xBF";
  text_take_word(&text, byte_order_mark);
  if (sgf_find(text)) return (RecordFile){text, text, SGF_FORM};
  if (piskvork_find(text)) return (RecordFile){text, text, PISKVORK_FORM};
  return with_separator((RecordFile){text, text, CLUB_FORM});
}

static void clear_tree(Record *record) {
  record->nodes[0] = (RecordNode){0, NO_CELL};
  record->node_count = 1;
  record->comments[0] = '\0';
  record->comments_length = 0;
}

static void clear(Record *record) {
  // A file may hold so many games that wiping all the room for the tree would take seconds.
  memset(record, 0, offsetof(Record, nodes));
  clear_tree(record);
  state_new(&record->state, DEFAULT_VARIANT, CLUB_SIDE, CLUB_SIDE, CLUB_RUN, X);
}

// Some forms name the rule only after the moves.
static void apply_rules(Record *record) {
  Variant named = record_variant_named(record->tags.rules);
  if (named == DEFAULT_VARIANT) return;
  State replayed;
  if (named == record->state.variant)
    record->remarks[REMARK_OVERLINE].is_made = false; // the rule is no longer a guess
  else if (record_replay_as(record, named, &replayed))
    record->state = replayed;
  else
    record_remark(record, REMARK_OTHER_RULES, span_of(record->tags.rules));
}

bool record_next(RecordFile *file, Record *record) {
  static void (*const READERS[])(RecordFile *, Record *) = {
      [CLUB_FORM] = club_read, [PISKVORK_FORM] = piskvork_read, [SGF_FORM] = sgf_read};
  clear(record);
  const char *start = file->rest;
  READERS[file->form](file, record);
  record->remarks[REMARK_UNDECODED].is_made = span_has_undecoded((Span){start, file->rest});
  apply_rules(record);
  if (record->fault || record->state.game.move_count > 0) return true;
  record->fault = RECORD_NO_MOVES;
  return *file->rest != '\0';
}

int record_line(const RecordFile *file, const Record *record) {
  if (!record->place) return 0;
  int line = 1;
  for (const char *text = file->text; text_take_line(&text).end < record->place; line++)
    text_take_line_break(&text);
  return line;
}

Result record_result(const Record *record) {
  const char *result = record->tags.result;
  if (text_take_word(&result, "b+")) return X_WON;
  if (text_take_word(&result, "w+")) return O_WON;
  if (strcmp(result, "0") == 0 || text_take_word(&result, "draw")) return DRAW;
  return record->fault ? IN_PLAY : state_check(&record->state);
}

// Counts the first moves that two games have in common. Returns -1 if their settings differ.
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

void record_follow(Record *record, const State *state) {
  const Game *game = &state->game;
  int shared = record->fault ? -1 : shared_moves(&record->state.game, game);
  if (shared < 0) clear(record);
  if (shared < game->move_count || shared < record_move_count(record)) {
    record->tags.result[0] = '\0';
    record->node_count = shared < 0 ? 1 : shared + 1;
    for (int move = record->node_count; move <= game->move_count; move++)
      record->nodes[record->node_count++] =
          (RecordNode){(int16_t)move, (int16_t)game->moves[move - 1]};
  }
  record->state = *state;
}

void record_set_tree(Record *record, const State *start, const TreeNode *nodes, int count) {
  const Game before = record->state.game;
  const int columns = start->game.columns;
  State main_line = *start;
  record->state = *start;
  record->fault = RECORD_WHOLE;
  record->remarks[REMARK_LONG_COMMENTS].is_made = false;
  clear_tree(record);
  for (const TreeNode *node = nodes; node < nodes + count && !record->fault; node++) {
    Span comment = span_of(node->comment);
    record_go_back(record, node->depth - 1);
    if (node->depth > 0) record_play(record, node->cell / columns, node->cell % columns, comment);
    if (record_is_on_main_line(record)) main_line = record->state;
    record_comment(record, comment, PLAIN);
  }
  record->state = main_line;
  int length = main_line.game.move_count;
  if (before.move_count != length || shared_moves(&before, &main_line.game) != length)
    record->tags.result[0] = '\0';
}
