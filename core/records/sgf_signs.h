// SGF's labels and signs. The page's board has none, so each becomes a line of its move's comment,
// such as "h8: A" or "h8 → i9".
#ifndef RECORDS_SGF_SIGNS_H
#define RECORDS_SGF_SIGNS_H

#include "records/record.h"
#include "records/sgf_syntax.h"

// Says whether a token is the value of a label or a sign.
bool sgf_is_sign(SgfToken token);

// Adds a sign to the latest move's comment. The size is that of the board, which may not be set up
// yet.
void sgf_note_sign(Record *record, SgfToken sign, int rows, int columns);

#endif
