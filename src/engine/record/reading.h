/* The steps by which a file becomes transcripts, in each form. Reading a game stops at its first
 * fault, which ends up in the transcript. */
#pragma once

#include "engine/record/forms.h"

/* Tells where one game in a file ends and the next begins. */
typedef struct {
    void *(*start)(const char *file, const RuleChoice *defaults);
    /* Takes the next line, or NULL at the end of the file, and adds each game that it completes. */
    void (*feed)(void *splitter, const Line *line, GQueue *transcripts);
    GDestroyNotify free;
} Splitter;

extern const Splitter NOTATION_SPLITTER;
extern const Splitter JSON_SPLITTER;

/* Reads one game's RecordLines: first the headers, wherever they stand, and then the moves. */
void text_transcribe(const GPtrArray *lines, const RuleChoice *defaults, Transcript *transcript);

/* The transcript has its rules, but for the starting spots when they were not given. */
void text_moves_read(const GPtrArray *lines, Transcript *transcript);

/* Adds a LINE_NOTE: any "Key: value" line that is not a header, nor a slip for one, nor a move. */
bool text_note_read(const RecordLine *line, bool among_moves, Transcript *transcript);

/* A note with this value could be taken for a move that was never played. */
bool text_reads_as_move(const char *value, const RuleSet *rules);

enum { DRAWN_FORMAT_VERSION = 1 };

/* The format's own key that this is, or is a slip for; NULL for a note's. The caller frees it. */
char *json_key_meant(const char *name);

/* `text` is one JSON object, which begins at `start`. */
void json_transcribe(const char *text, Place start, const RuleChoice *defaults,
                     Transcript *transcript);

/* The transcript has its rules. */
void json_moves_read(const JsonStep *game);

/* "resign": true or "end": true may also stand beside the list of moves, and then comes last. */
bool json_is_ending(const JsonStep *member);
