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
  return record.refusal == TAKEN || record.refusal == GAME_OVER ? 0 : record_move_count(&record);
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
  RecordFile file = {text, text, CLUB_FORM, BY_MARKERS, {DEFAULT_VARIANT, RULE_ASSUMED}};
  if (sgf_find(text))
    file.form = SGF_FORM;
  else if (piskvork_find(text))
    file.form = PISKVORK_FORM;
  return file.form == CLUB_FORM ? with_separator(file) : file;
}

static void read_under(RecordRule rule, RecordFile *file, Record *record) {
  static void (*const READERS[])(RecordFile *, Record *) = {
      [CLUB_FORM] = club_read, [PISKVORK_FORM] = piskvork_read, [SGF_FORM] = sgf_read};
  record_clear(record);
  record->rule = rule;
  READERS[file->form](file, record);
}

static RecordRule rule_in(const Tags *tags) {
  RecordRule rule = {record_variant_named(tags->rules), RULE_STATED};
  for (RuleSource source = RULE_OF_SITE; source < RULE_SOURCES; source++)
    if (rule.variant != VARIANTS && strcmp(tags->rule_source, RULE_SOURCE_TAGS[source]) == 0)
      rule.source = source;
  return rule;
}

static int last_cell(const Record *record) {
  return record->nodes[record_move_count(record)].cell;
}

static bool ends_in_foul(const Record *record) {
  Refusal foul = rules_of(record->state.variant)->foul;
  return foul && !record->fault && record->beyond == 1 &&
         state_refusal(&record->state, last_cell(record)) == foul;
}

bool record_next(RecordFile *file, Record *record) {
  const char *start = file->rest;
  read_under(file->choice, file, record);
  // A rule may be named after the moves, so a game that names one is read a second time.
  if (record->tags.rules[0] && file->choice.source != RULE_CHOSEN) {
    file->rest = start;
    read_under(rule_in(&record->tags), file, record);
  }
  if (*start == '\0') record_excuse(record); // No game is left for a chosen rule to refuse.
  record->remarks[REMARK_UNDECODED].is_made = span_has_undecoded((Span){start, file->rest});
  if (ends_in_foul(record))
    record_remark(record, REMARK_FOUL_END,
                  span_of(record_club_name(&record->state.game, last_cell(record)).text));
  else
    record->remarks[REMARK_PAST_END].is_made = record->beyond > 0;
  const char *unplayed = record_unplayed_rule(record);
  if (*unplayed) record_remark(record, REMARK_OTHER_RULES, span_of(unplayed));
  if (record->fault || record->node_count > 1) return true;
  record->fault = RECORD_NO_MOVES;
  return *file->rest != '\0';
}

const char *record_unplayed_rule(const Record *record) {
  return record->rule.variant == VARIANTS ? record->tags.rules : "";
}

int record_line(const RecordFile *file, const Record *record) {
  if (!record->place) return 0;
  int line = 1;
  for (const char *text = file->text; text_take_line(&text).end < record->place; line++)
    text_take_line_break(&text);
  return line;
}

Result record_board_result(const Record *record) {
  if (ends_in_foul(record)) return win_for(opponent_of(state_turn(&record->state)));
  if (record->fault || record->beyond > 0 || record->rule.variant == VARIANTS) return IN_PLAY;
  State other;
  if (record->rule.source == RULE_ASSUMED && record_could_play_on(record, &other)) return IN_PLAY;
  return state_check(&record->state);
}

Result record_result(const Record *record) {
  const char *result = record->tags.result;
  if (text_take_word(&result, "b+")) return X_WON;
  if (text_take_word(&result, "w+")) return O_WON;
  if (strcmp(result, "0") == 0 || text_take_word(&result, "draw")) return DRAW;
  return record_board_result(record);
}
