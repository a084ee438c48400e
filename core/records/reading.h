// What the readers of the three forms share: the ways to fill in a record.
#ifndef READING_H
#define READING_H

#include "records/record.h"
#include "records/text.h"

enum { CLUB_SIDE = 15, CLUB_RUN = 5 };

static const char *const SGF_RESULTS[] = {
    [IN_PLAY] = "", [X_WON] = "B+", [O_WON] = "W+", [DRAW] = "0"};

// After a fault a reader goes on, to find where the next game begins. These then do nothing.
// `word` is what to blame. A run of 0 is five, or as near as fits.
void record_start(Record *record, int rows, int columns, int run, Mark first, Span word);
void record_play(Record *record, int row, int column, Span word);
void record_fail(Record *record, RecordFault fault, Span word);
void record_refuse(Record *record, Refusal refusal, Span word);
void record_unreadable(Record *record, Span word);

void record_remark(Record *record, RemarkKind kind, Span quote);

// On the latest move. `manner` is as for copy_text.
void record_comment(Record *record, Span comment, int manner);

// With the late moves.
static inline int record_move_count(const Record *record) {
  return record->game.move_count + record->late_move_count;
}

static inline Mark record_mover(const Record *record, int index) {
  return index % 2 ? opponent_of(record->game.first) : record->game.first;
}

// Where the first game in that form begins, or NULL.
const char *sgf_find(const char *text);
const char *piskvork_find(const char *text);

// Each reads one game, and moves file->rest past it.
void club_read(RecordFile *file, Record *record);
void piskvork_read(RecordFile *file, Record *record);
void sgf_read(RecordFile *file, Record *record);

#endif
