/* Notes in notation: any "Key: value" line that is not a header, nor a slip for one, nor a move. */
#pragma once

#include "engine/record/record_line.h"

/* Adds a LINE_NOTE to the transcript, or fails with the transcript's error. */
bool text_note_read(const RecordLine *line, bool among_moves, Transcript *transcript);

/* A note with this value could be taken for a move that was never played. */
bool text_reads_as_move(const char *value, const RuleSet *rules);
