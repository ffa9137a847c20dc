/* A replayed record, written out again. Each needs record->game unless it says otherwise; the
 * caller frees the text, which ends with a newline. */
#pragma once

#include "engine/record/record.h"

/* "resign", "end" or NULL. Where there is no score, the result alone says who resigned, whoever was
 * to move. */
const char *record_ending_word(const Record *record);

/* Whom that word must name: a player who resigned out of turn, or else NOBODY. */
Player record_named_resigner(const Record *record);

/* Notation that reads back as the same map, headers and ending. */
char *record_to_notation(const Record *record);

/* The drawn form, on one line, with the lines of `drawing`, which has passed drawing_verify. NULL
 * when they do not read back as the same game: smoothed strands may pass closer than the grid can
 * hold, or have too many points. A drawing from layout_game always does. */
char *record_to_json(const Record *record, const Drawing *drawing);

/* The verdict as one line of JSON, for any record. */
char *record_verdict_json(const Record *record);
