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

Variant record_variant_named(const char *rules) {
  static const char *const NAMES[VARIANTS][9] = {
      [CLASSIC] = {"freestyle gomoku", "freestyle", "free-style", "free", "gomoku", "0"},
      [VANISHING] = {"vanishing"},
      [ULTIMATE] = {"ultimate"},
      [EXACTLY_FIVE] = {"standard gomoku", "gomoku standard", "standard", "exactly five",
                        "exact five", "exact5", "exact", "1"},
  };
  for (Variant variant = CLASSIC; variant < VARIANTS; variant++) {
    const char *rest = rules;
    text_take_one_of(&rest, NAMES[variant]);
    if (*rest == '\0') return variant;
  }
  return VARIANTS;
}

void record_start(Record *record, int rows, int columns, int run, Mark first, Span word) {
  if (record->fault) return;
  if (run == 0) run = clamp(rows > columns ? rows : columns, 0, CLUB_RUN);
  Variant variant = record_variant_named(record->tags.rules);
  if (variant == VARIANTS || (variant == EXACTLY_FIVE && run != CLUB_RUN)) variant = CLASSIC;
  const Rules *rules = rules_of(variant);
  Refusal refusal = rules->rows ? state_new(&record->state, variant, rules->rows, rules->columns,
                                            rules->run, first)
                                : state_new(&record->state, variant, rows, columns, run, first);
  if (refusal) record_refuse(record, refusal, word);
}

void record_make_exact(Record *record) {
  record->state.variant = EXACTLY_FIVE;
  record->state.game.is_exact = true;
}

static bool ended_by_overline(const Game *game) {
  for (Direction direction = ROW; direction < DIRECTIONS; direction++)
    if (game_streak(game, direction).length == game->run) return false;
  return game->run == CLUB_RUN && game_check(game) != DRAW;
}

void record_play(Record *record, int row, int column, Span word) {
  if (record->fault) return;
  const Game *game = &record->state.game;
  Refusal refusal = state_move(&record->state, row, column);
  if (refusal == GAME_OVER && record_is_on_main_line(record) && ended_by_overline(game)) {
    record_make_exact(record);
    record->remarks[REMARK_OVERLINE].is_made = true;
    refusal = state_move(&record->state, row, column);
  }
  if (!refusal && record->node_count == MOST_NODES) refusal = NO_MOVE;
  if (refusal)
    record_refuse(record, refusal, word);
  else
    record->nodes[record->node_count++] =
        (RecordNode){(int16_t)game->move_count, (int16_t)(row * game->columns + column)};
}

void record_go_back(Record *record, int move_count) {
  const Game later = record->state.game;
  state_new(&record->state, record->state.variant, later.rows, later.columns, later.run,
            later.first);
  for (int i = 0; i < move_count && i < later.move_count; i++)
    rules_of(record->state.variant)->apply(&record->state.game, later.moves[i]);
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
