/* The steps by which a file becomes transcripts, in each form. Reading a game stops at its first
 * fault, which ends up in the transcript. */
#pragma once

#include "engine/record/text_rows.h"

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

/* A LINE_NOTE is neither a slip for a header nor a move. */
bool text_note_check(const RecordLine *line, bool among_moves, Transcript *transcript);

/* Its value starts as a move with a slip in it does, such as "A D Z", "A-D" or "resigns". */
bool text_note_may_be_move(const RecordLine *line);

/* A note with this value could be taken for a move that was never played. */
bool text_reads_as_move(const char *value, const RuleSet *rules);

enum { DRAWN_FORMAT_VERSION = 1 };

/* The format's own key that this is, or is a slip for; NULL for a note's. The caller frees it. */
char *json_key_meant(const char *name, GameKind kind);

/* `text` is one JSON object, which begins at `start`. */
void json_transcribe(const char *text, Place start, const RuleChoice *defaults,
                     Transcript *transcript);

/* The transcript has its rules. */
void json_moves_read(const JsonStep *game);

/* "resign": true or "end": true may also stand beside the list of moves, and then comes last. */
bool json_is_ending(const JsonStep *member);
