// What the readers of the three forms share.
#ifndef READING_H
#define READING_H

#include "records/record.h"

enum { CLUB_SIDE = 15, CLUB_RUN = 5, NO_NUMBER = -1 };

// Each returns whether reading may go on. A run of 0 is five, or as near as fits.
bool record_start(Record *record, int rows, int columns, int run, Mark first);
bool record_play(Record *record, int row, int column);
bool record_fail(Record *record, RecordFault fault);
bool record_refuse(Record *record, Refusal refusal);

// These move *text past what they take.
int take_number(const char **text);
bool take_word(const char **text, const char *lower_case);
void take_any(const char **text, const char *letters);

// From 0 for "a" or "A"; -1 for anything else.
int letter_index(char letter);

void record_read_club(Record *record, const char *text);
void record_read_piskvork(Record *record, const char *text); // from after the first word
void record_read_sgf(Record *record, const char *text);

#endif
