/* The types of file that recipes write. */
#pragma once

#include "base/problem.h"

typedef enum {
    FILE_PDF,
    FILE_PNG,
    FILE_SVG,
    FILE_JPEG,
    FILE_WEBP,
    FILE_CSV,
    FILE_JSON,
    FILE_TEXT,
    FILE_HTML,
    FILE_MARKDOWN,
    FILE_INI,
    FILE_TYPES
} FileType;
typedef unsigned FileTypeSet;

/* WRITES(CSV) | WRITES(JSON) */
#define WRITES(type) (1U << FILE_##type)
#define WRITES_A_FOLDER (1U << FILE_TYPES) /* of files of several types */
#define WRITES_PAGES (WRITES(PDF) | WRITES(PNG) | WRITES(SVG) | WRITES(JPEG))

extern const char *const FILE_TYPE_NAMES[FILE_TYPES];
extern const char *const FILE_EXTENSIONS[FILE_TYPES];

static inline bool file_types_have(FileTypeSet types, FileType type) {
    return (types >> type & 1) != 0;
}

static inline bool file_type_is_text(FileType type) {
    return !file_types_have(WRITES_PAGES | WRITES(WEBP), type);
}

/* Free with g_strfreev. */
GStrv file_type_names(FileTypeSet types);

bool file_type_of_extension(const char *extension, FileType *type);

/* By its name or its extension. */
bool file_type_parse(const char *name, FileTypeSet among, FileType *type, Problem *problem);

/* Says that `name` is not among the types. Returns false. */
bool file_type_refuse(const char *name, FileTypeSet among, Problem *problem);
