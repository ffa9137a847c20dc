/* The built-in files that a user may copy and change: lessons, themes and rule sets. */
#pragma once

#include "base/source.h"

/* Their names as files, such as "euler.md". Free with g_strfreev. */
GStrv original_names(void);

/* The kind of the one with this file name, or NULL. */
const SourceKind *original_kind(const char *file_name);

/* By its file name; or without the extension, where only one has that name. */
Source *original_find(const char *name, Problem *problem);
