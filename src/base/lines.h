/* The one place where bytes become text. Reads a file a line at a time, as UTF-8, however it was
 * saved: UTF-8, UTF-16 or UTF-32 with or without a byte-order mark, or Windows-1252, with any kind
 * of line end. Word-processor files, PDFs and pictures are refused by name. */
#pragma once

#include "base/problem.h"

#include <stddef.h>

typedef struct LineReader LineReader;

/* `path` may be "-" for standard input. */
LineReader *line_reader_open(const char *path, Problem *problem);

/* Reads a copy of `bytes`; `name` stands for the file in messages. */
LineReader *line_reader_from_bytes(const char *name, const void *bytes, size_t size);
void line_reader_free(LineReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LineReader, line_reader_free)

/* Before the first line is read: names the charset, as iconv knows it, so that none is chosen. */
bool line_reader_set_charset(LineReader *reader, const char *name, Problem *problem);

/* Before the first line is read: the file's own bytes, at least `wanted` of them if it has so many.
 * They last until the next call. NULL on failure. */
const void *line_reader_peek(LineReader *reader, size_t wanted, size_t *size, Problem *problem);

typedef struct {
    const char *text; /* with no line end; lasts until the next read */
    int number;       /* from 1 */
    bool continues;   /* a very long line comes in pieces, and this is not the last */
} Line;

/* False at the end of the file, and on failure, when it also fills `problem`. */
bool line_reader_next(LineReader *reader, Line *line, Problem *problem);

/* Adds to an array of Problem, once a file at most: the notice that a line so far was taken as
 * Windows-1252, or the warning that one did not fit its charset. */
void line_reader_take_doubt(LineReader *reader, GArray *warnings);

const char *line_reader_name(const LineReader *reader);

/* The share of the file read so far, or a negative number when its size is unknown. */
double line_reader_progress(const LineReader *reader);
