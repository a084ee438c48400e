// What the readers of the three forms share: the ways to fill in a record.
#ifndef RECORDS_READING_H
#define RECORDS_READING_H

#include "base/text.h"
#include "records/record.h"

enum { CLUB_SIDE = 15, CLUB_RUN = 5 };

static const char *const SGF_RESULTS[] = {
    [IN_PLAY] = "", [X_WON] = "B+", [O_WON] = "W+", [DRAW] = "0"};

// The game that a tag names, or VARIANTS for one that we do not play.
Variant record_variant_named(const char *tag);

// After a fault a reader goes on, to find where the next game begins. These then do nothing.
// `word` is the text to quote in a fault. A run of 0 means five, or the longest that fits.
void record_start(Record *record, int rows, int columns, int run, Mark first, Span word);
void record_play(Record *record, int row, int column, Span word);
void record_fail(Record *record, RecordFault fault, Span word);
void record_refuse(Record *record, Refusal refusal, Span word);
void record_unreadable(Record *record, Span word);

// Makes a remark. If it is made twice, the first quote is kept.
void record_remark(Record *record, RemarkKind kind, Span quote);

// Adds a comment to the latest move. `manner` is as for text_copy.
void record_comment(Record *record, Span comment, int manner);

// Takes moves back, so that the next one begins a variation.
void record_go_back(Record *record, int move_count);

// Plays the record's current line as another game, into `state`. Returns false if that game
// refuses the board, or any move of the record.
bool record_replay_as(const Record *record, Variant variant, State *state);

static inline int record_move_count(const Record *record) {
  return record->state.game.move_count;
}

static inline Mark record_mover(const Record *record, int index) {
  return player_of_move(&record->state.game, index);
}

// Whether the moves so far are all of one line.
static inline bool record_is_on_main_line(const Record *record) {
  return record->node_count == record_move_count(record) + 1;
}

// Each finds where the first game in its form begins, or returns NULL.
const char *sgf_find(const char *text);
const char *piskvork_find(const char *text);

// Each reads one game, and moves file->rest past it.
void club_read(RecordFile *file, Record *record);
void piskvork_read(RecordFile *file, Record *record);
void sgf_read(RecordFile *file, Record *record);

#endif
