/* A small text file held whole: a rule set, theme, template or roster. */
#pragma once

#include "base/problem.h"

#include <stddef.h>

enum { SOURCE_MAX_BYTES = 1 << 20 };

typedef struct {
    char *name;    /* the path, for messages */
    char *text;    /* UTF-8, and every line ends with '\n' */
    bool built_in; /* `name` is then an asset's path */
    char *folder; /* where its neighbours may be read; NULL unless it was itself read from a path */
    GArray *doubts; /* of Problem, from line_reader_take_doubt: for the front end to show */
} Source;

/* A kind of file that has built-in examples, such as {"theme", "templates/themes", ".ini"}. */
typedef struct {
    const char *noun;
    const char *folder;
    const char *suffix;
} SourceKind;

Source *source_read(const char *path, Problem *problem);
/* `encoding` is as for line_reader_set_charset, or NULL. */
Source *source_read_as(const char *path, const char *encoding, Problem *problem);
Source *source_from_bytes(const char *name, const void *bytes, size_t size, Problem *problem);
Source *source_from_bytes_as(const char *name, const void *bytes, size_t size, const char *encoding,
                             Problem *problem);
Source *source_from_asset(const char *path, Problem *problem);

/* By name, never from a path. An unknown name is a usage problem that suggests the nearest. */
Source *source_built_in(const SourceKind *kind, const char *name, Problem *problem);

/* A built-in name, or else a path. Only for what this machine's own user asks for. */
Source *source_find(const SourceKind *kind, const char *name_or_path, Problem *problem);

Source *source_copy(const Source *source);
void source_free(Source *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Source, source_free)

/* Places a problem at a byte of the text, with its line, column and excerpt. Returns false. */
bool source_blame(const Source *source, size_t offset, Problem *problem);
