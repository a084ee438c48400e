#include "records/reading.h"

#include "base/bits.h"

#include <stddef.h>
#include <string.h>

void record_clear_tree(Record *record) {
  record->nodes[0] = (RecordNode){0, NO_CELL};
  record->node_count = 1;
  record->comments[0] = '\0';
  record->comments_length = 0;
}

void record_clear(Record *record) {
  // A file may hold so many games that wiping all the room for the tree would take seconds.
  memset(record, 0, offsetof(Record, nodes));
  record_clear_tree(record);
  record->rule = (RecordRule){DEFAULT_VARIANT, RULE_ASSUMED};
  state_new(&record->state, DEFAULT_VARIANT, CLUB_SIDE, CLUB_SIDE, CLUB_RUN, X);
}

static void quote(char copy[QUOTE_SIZE], Span span) {
  const char ellipsis[] = "…";
  if (!text_copy(copy, QUOTE_SIZE - sizeof ellipsis, span, PLAIN))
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
  bool is_cyrillic = text_is_one_of(*word.start, "\xD0\xD1"); // how its letters start in UTF-8
  if (span_has_undecoded(word))
    record_fail(record, RECORD_UNDECODED, word);
  else
    record_refuse(record, is_cyrillic && text_is_digit(word.end[-1]) ? CYRILLIC : UNREADABLE, word);
}

void record_excuse(Record *record) {
  record->fault = RECORD_WHOLE;
  record->refusal = ACCEPTED;
  record->move = 0;
  record->place = NULL;
  record->quote[0] = '\0';
}

void record_remark(Record *record, RemarkKind kind, Span words) {
  Remark *remark = &record->remarks[kind];
  if (!remark->is_made) quote(remark->quote, words);
  remark->is_made = true;
}

void record_set_tag(Record *record, char tag[TAG_SIZE], Span value, int manner) {
  char copy[TAG_SIZE];
  if (!text_copy(copy, TAG_SIZE, value, manner)) record_remark(record, REMARK_LONG_TAG, value);
  text_copy(tag, TAG_SIZE, span_of(copy), PLAIN); // The first copy may have spaces at its ends.
}

char *record_fact(Record *record, const char *name) {
  for (int fact = 0; fact < FACTS; fact++)
    if (strcmp(name, FACT_NAMES[fact]) == 0) return record->facts[fact];
  return NULL;
}

// A tournament puts numbers after its rule's name, as in "Freestyle15_1".
static bool is_same_word(const char *text, const char *lower_case) {
  if (!lower_case || !text_take_word(&text, lower_case)) return false;
  if (text_letter_index(*lower_case) >= 0) text_take_any(&text, "0123456789_");
  return *text == '\0';
}

Variant record_variant_named(const char *tag) {
  for (Variant variant = 0; variant < VARIANTS; variant++) {
    const Rules *rules = rules_of(variant);
    if (is_same_word(tag, rules->name)) return variant;
    for (int i = 0; i < MOST_RECORD_ALIASES; i++)
      if (is_same_word(tag, rules->record_aliases[i])) return variant;
  }
  return VARIANTS;
}

// A game that has only one board needs no size in its record.
static Refusal start_named_game(Record *record, int rows, int columns, int run, Mark first) {
  if (record->rule.variant == VARIANTS) return BAD_VARIANT;
  const Rules *rules = rules_of(record->rule.variant);
  if (rules->rows && record->rule.source != RULE_CHOSEN) {
    bool has_size = rows != CLUB_SIDE || columns != CLUB_SIDE;
    rows = has_size ? rows : rules->rows;
    columns = has_size ? columns : rules->columns;
    run = rules->run;
  }
  return state_new(&record->state, record->rule.variant, rows, columns, run, first);
}

void record_start(Record *record, int rows, int columns, int run, Mark first, Span word) {
  if (record->fault) return;
  if (run == 0) run = clamp(rows > columns ? rows : columns, 0, CLUB_RUN);
  // Only five in a row has several rules to choose from.
  if (run != CLUB_RUN && record->rule.source == RULE_ASSUMED) record->rule.source = RULE_STATED;
  Refusal refusal = start_named_game(record, rows, columns, run, first);
  if (refusal && record->rule.source != RULE_CHOSEN) {
    refusal = state_new(&record->state, DEFAULT_VARIANT, rows, columns, run, first);
    if (!refusal) record->rule = (RecordRule){VARIANTS, RULE_STATED};
  }
  if (refusal) record_refuse(record, refusal, word);
}

bool record_could_play_on(const Record *record, State *other) {
  const char *tag = rules_of(record->state.variant)->rule_if_played_on;
  const Game *game = &record->state.game;
  if (!tag || state_check(&record->state) == IN_PLAY) return false;
  if (state_new(other, record_variant_named(tag), game->rows, game->columns, game->run,
                game->first))
    return false;
  for (int move = 0; move < game->move_count; move++)
    if (state_play(other, game->moves[move]) != ACCEPTED) return false;
  return state_check(other) == IN_PLAY;
}

static Refusal play_by_rule(Record *record, int row, int column, Span word) {
  Refusal refusal = state_move(&record->state, row, column);
  if (refusal && refusal == rules_of(record->state.variant)->foul) {
    record->beyond = 1;
    record->foul = word;
    return ACCEPTED;
  }
  State other;
  if (refusal != GAME_OVER || record->is_in_variations || !record_could_play_on(record, &other))
    return refusal;
  record->state = other;
  record->rule = (RecordRule){other.variant, RULE_OF_MOVES};
  record->remarks[REMARK_OVERLINE].is_made = true;
  return state_move(&record->state, row, column);
}

// The latest node of each depth is the one on the current line.
static bool line_has_cell(const Record *record, int cell) {
  int depth = record_move_count(record);
  for (const RecordNode *node = &record->nodes[record->node_count - 1]; depth > 0; node--) {
    if (node->depth != depth) continue;
    if (node->cell == cell) return true;
    depth--;
  }
  return false;
}

// The game was not played by the rule that is applied, so any empty cell may come next.
static Refusal play_freely(Record *record, int row, int column) {
  const Game *game = &record->state.game;
  if (record->beyond == 0 && state_move(&record->state, row, column) == ACCEPTED) return ACCEPTED;
  if (row < 0 || row >= game->rows || column < 0 || column >= game->columns) return OFF_BOARD;
  if (line_has_cell(record, row * game->columns + column)) return TAKEN;
  record->beyond++;
  return ACCEPTED;
}

void record_play(Record *record, int row, int column, Span word) {
  if (record->fault) return;
  bool is_free = record->rule.variant == VARIANTS || record->rule.source == RULE_CHOSEN;
  if (!is_free && record->beyond > 0) { // Only a line's last move may be a foul.
    record_refuse(record, rules_of(record->state.variant)->foul, record->foul);
    record->move--;
    return;
  }
  Refusal refusal =
      is_free ? play_freely(record, row, column) : play_by_rule(record, row, column, word);
  if (!refusal && record->node_count == MOST_NODES) refusal = NO_MOVE;
  int cell = row * record->state.game.columns + column;
  if (refusal)
    record_refuse(record, refusal, word);
  else
    record->nodes[record->node_count++] =
        (RecordNode){(int16_t)record_move_count(record), (int16_t)cell};
}

void record_go_back(Record *record, int move_count) {
  record->beyond = clamp(move_count - record->state.game.move_count, 0, record->beyond);
  state_go_back(&record->state, move_count);
}

// The latest node's comment is the last in `comments`, so a second one can join it.
void record_comment(Record *record, Span comment, int manner) {
  comment = span_trimmed(comment);
  if (comment.start == comment.end || record->remarks[REMARK_LONG_COMMENTS].is_made) return;
  int start = record->comments_length + 1;
  record->remarks[REMARK_LONG_COMMENTS].is_made = true;
  if (start >= COMMENTS_SIZE) return;
  RecordNode *node = &record->nodes[record->node_count - 1];
  if (node->comment)
    record->comments[start - 1] = '\n';
  else
    node->comment = start;
  char *text = record->comments + start;
  record->remarks[REMARK_LONG_COMMENTS].is_made =
      !text_copy(text, COMMENTS_SIZE - start, comment, manner | LINES);
  record->comments_length = start + (int)strlen(text);
}
