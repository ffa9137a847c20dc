/* Reads one game's lines of notation, which are of RecordLine. Reading stops at the first fault,
 * which ends up in the transcript. */
#pragma once

#include "engine/record/record_line.h"

/* First the headers, wherever they stand, and then the moves. */
void text_transcribe(const GPtrArray *lines, const RuleChoice *defaults, Transcript *transcript);

/* The transcript has its rules, but for the starting spots when they were not given. */
void text_moves_read(const GPtrArray *lines, Transcript *transcript);

/* Adds a LINE_NOTE: any "Key: value" line that is not a header, nor a slip for one, nor a move. */
bool text_note_read(const RecordLine *line, bool among_moves, Transcript *transcript);

/* A note with this value could be taken for a move that was never played. */
bool text_reads_as_move(const char *value, const RuleSet *rules);
