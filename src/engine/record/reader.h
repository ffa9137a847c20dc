/* Reads the games in a file one at a time, in either form, and replays them. */
#pragma once

#include "base/lines.h"
#include "engine/record/record.h"

typedef struct RecordReader RecordReader;

/* One game as it was written, not yet replayed. */
typedef struct Transcript Transcript;

/* Takes ownership of `lines`. `defaults`, which may be NULL, supplies headers that a record lacks.
 */
RecordReader *record_reader_new(LineReader *lines, const RuleChoice *defaults);
void record_reader_free(RecordReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RecordReader, record_reader_free)

/* NULL at the end of the file, and when the file cannot be read, which also fills `problem`. A
 * fault in a game is not a failure here: it shows in the replayed record. A file with no game gives
 * one faulty transcript. */
Transcript *record_reader_next(RecordReader *reader, Problem *problem);

/* As line_reader_take_doubt and line_reader_progress. */
void record_reader_take_doubt(RecordReader *reader, GArray *warnings);
double record_reader_progress(const RecordReader *reader);

void transcript_free(Transcript *transcript);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Transcript, transcript_free)

/* Never NULL. Safe to call on any thread. */
Record *record_replay(const Transcript *transcript);

/* The first game in a text. Never NULL; `name` stands for the file in messages. */
Transcript *transcript_from_text(const char *name, const char *text, const RuleChoice *defaults);
Record *record_from_text(const char *name, const char *text, const RuleChoice *defaults);
