// What stands before the first move in the clubs' form: titles, tags, and the board.
#ifndef CLUB_HEADING_H
#define CLUB_HEADING_H

#include "records/club_words.h"
#include "records/record.h"

// Starts the record's game, and leaves *text at its moves.
void club_read_heading(Record *record, const char **text);

// A tag under the moves.
void club_read_late_tag(Record *record, Word tag);

void club_set_result(Record *record, Result result);

#endif
