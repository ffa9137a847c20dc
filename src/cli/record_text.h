/* A record in either of its forms, for the commands that print records. */
#pragma once

#include "cli/destination.h"
#include "engine/record/record.h"

#define WRITES_RECORDS (WRITES(TEXT) | WRITES(JSON))

/* `type` is FILE_TEXT or FILE_JSON. NULL when the game cannot be drawn. The caller frees it. */
char *record_text(const Record *record, FileType type, GArray *warnings, Problem *problem);

/* What goes between two records in one file. */
const char *record_separator(FileType type);
