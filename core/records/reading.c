#include "records/reading.h"

#include "base/bits.h"

#include <string.h>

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

void record_remark(Record *record, RemarkKind kind, Span words) {
  Remark *remark = &record->remarks[kind];
  if (!remark->is_made) quote(remark->quote, words);
  remark->is_made = true;
}

static bool is_same_word(const char *text, const char *lower_case) {
  return lower_case && text_take_word(&text, lower_case) && *text == '\0';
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

void record_start(Record *record, int rows, int columns, int run, Mark first, Span word) {
  if (record->fault) return;
  if (run == 0) run = clamp(rows > columns ? rows : columns, 0, CLUB_RUN);
  Variant variant = record_variant_named(record->tags.rules);
  if (variant == VARIANTS) variant = DEFAULT_VARIANT;
  const Rules *rules = rules_of(variant);
  if (rules->rows) {
    rows = rules->rows;
    columns = rules->columns;
    run = rules->run;
  }
  if (rules->run && run != rules->run) variant = DEFAULT_VARIANT;
  Refusal refusal = state_new(&record->state, variant, rows, columns, run, first);
  if (refusal) record_refuse(record, refusal, word);
}

static void go_back(State *state, int move_count) {
  while (state->game.move_count > move_count && state_undo(state) == ACCEPTED) {
  }
}

bool record_replay_as(const Record *record, Variant variant, State *state) {
  const Game *game = &record->state.game;
  if (state_new(state, variant, game->rows, game->columns, game->run, game->first)) return false;
  for (int node = 1; node < record->node_count; node++) {
    go_back(state, record->nodes[node].depth - 1);
    if (state_play(state, record->nodes[node].cell) != ACCEPTED) return false;
  }
  go_back(state, 0);
  for (int move = 0; move < game->move_count; move++)
    state_play(state, game->moves[move]);
  return true;
}

// Changes to a rule under which the game is not yet over, if its own rule names one.
static bool play_on(Record *record) {
  const char *tag = rules_of(record->state.variant)->rule_if_played_on;
  State other;
  if (!tag || !record_replay_as(record, record_variant_named(tag), &other)) return false;
  if (state_check(&other) != IN_PLAY) return false;
  record->state = other;
  record->remarks[REMARK_OVERLINE].is_made = true;
  return true;
}

void record_play(Record *record, int row, int column, Span word) {
  if (record->fault) return;
  const Game *game = &record->state.game;
  Refusal refusal = state_move(&record->state, row, column);
  if (refusal == GAME_OVER && record_is_on_main_line(record) && play_on(record))
    refusal = state_move(&record->state, row, column);
  if (!refusal && record->node_count == MOST_NODES) refusal = NO_MOVE;
  if (refusal)
    record_refuse(record, refusal, word);
  else
    record->nodes[record->node_count++] =
        (RecordNode){(int16_t)game->move_count, (int16_t)(row * game->columns + column)};
}

void record_go_back(Record *record, int move_count) {
  go_back(&record->state, move_count);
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
