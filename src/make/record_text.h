/* A record in either of its forms, for the recipes that print records. */
#pragma once

#include "engine/record/record.h"
#include "make/file_type.h"

#define WRITES_RECORDS (WRITES(TEXT) | WRITES(JSON))

/* `type` is FILE_TEXT or FILE_JSON. NULL when the game cannot be drawn. The caller frees it. */
char *record_text(const Record *record, FileType type, GArray *warnings, Problem *problem);

/* What goes between two records in one file. */
const char *record_separator(FileType type);
