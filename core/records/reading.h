// What the readers of the three forms share: the ways to fill in a record.
#ifndef RECORDS_READING_H
#define RECORDS_READING_H

#include "base/text.h"
#include "records/record.h"

enum { CLUB_SIDE = 15, CLUB_RUN = 5 };

static const char *const SGF_RESULTS[] = {
    [IN_PLAY] = "", [X_WON] = "B+", [O_WON] = "W+", [DRAW] = "0"};

// The values of the `rule_source` tag.
static const char *const RULE_SOURCE_TAGS[RULE_SOURCES] = {[RULE_ASSUMED] = "",
                                                           [RULE_STATED] = "",
                                                           [RULE_OF_SITE] = "site",
                                                           [RULE_OF_MOVES] = "moves",
                                                           [RULE_CHOSEN] = "chosen"};

// Makes it a record with no moves, no tags and an assumed rule.
void record_clear(Record *record);

// Leaves only the root, with no comment.
void record_clear_tree(Record *record);

// The game that a tag names, or VARIANTS for one that we do not play.
Variant record_variant_named(const char *tag);

// After a fault a reader goes on, to find where the next game begins. These then do nothing.
// `word` is the text to quote in a fault. A run of 0 means five, or the longest that fits.
void record_start(Record *record, int rows, int columns, int run, Mark first, Span word);
void record_play(Record *record, int row, int column, Span word);
void record_fail(Record *record, RecordFault fault, Span word);
void record_refuse(Record *record, Refusal refusal, Span word);
void record_unreadable(Record *record, Span word);

// Takes a fault back, where it has not harmed the game.
void record_excuse(Record *record);

// Fills in a tag or a fact, with a remark if it is too long. `manner` is as for text_copy.
void record_set_tag(Record *record, char tag[TAG_SIZE], Span value, int manner);

// The room for one of SGF's FACT_NAMES, or NULL for any other name.
char *record_fact(Record *record, const char *name);

// Makes a remark. If it is made twice, the first quote is kept.
void record_remark(Record *record, RemarkKind kind, Span quote);

// Adds a comment to the latest move. `manner` is as for text_copy.
void record_comment(Record *record, Span comment, int manner);

// Takes moves back, so that the next one begins a variation.
void record_go_back(Record *record, int move_count);

// Whether the game has ended, but would go on under the rule that its own names for that case. If
// so, `other` is the game under that rule.
bool record_could_play_on(const Record *record, State *other);

// The length of the line that is being read, and afterwards that of the main line.
static inline int record_move_count(const Record *record) {
  return record->state.game.move_count + record->beyond;
}

static inline void state_go_back(State *state, int move_count) {
  while (state->game.move_count > move_count && state_undo(state) == ACCEPTED) {
  }
}

static inline Mark record_mover(const Record *record, int index) {
  return player_of_move(&record->state.game, index);
}

// Each finds where the first game in its form begins, or returns NULL.
const char *sgf_find(const char *text);
const char *piskvork_find(const char *text);

// Each reads one game, and moves file->rest past it.
void club_read(RecordFile *file, Record *record);
void piskvork_read(RecordFile *file, Record *record);
void sgf_read(RecordFile *file, Record *record);

#endif
