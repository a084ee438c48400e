// What stands before the first move in the clubs' form: titles, tags, and the board.
#ifndef RECORDS_CLUB_HEADING_H
#define RECORDS_CLUB_HEADING_H

#include "records/club_words.h"
#include "records/record.h"

// Starts the record's game, and leaves *text at its moves.
void club_read_heading(Record *record, const char **text);

// Reads a tag that stands after the moves.
void club_read_late_tag(Record *record, Word tag);

// Sets the result tag, in the way that SGF writes it.
void club_set_result(Record *record, Result result);

// Gives a game from PlayOK that site's rule, unless it names its own.
void club_note_playok(Record *record);

#endif
