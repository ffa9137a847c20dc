/* Regular expressions. Each `pattern` is a constant, and each text is valid UTF-8. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Borrowed, and compiled only once. */
const GRegex *pattern_compiled(const char *pattern);

bool pattern_matches(const char *pattern, const char *text);

/* The whole of the first match and then each group, which is "" if it took no part; or NULL. Free
 * with g_strfreev. */
GStrv pattern_groups(const char *pattern, const char *text);

/* The text with every match replaced. Each match checks the rest of the text again, so keep it
 * short. The caller frees it. */
char *pattern_replace(const char *pattern, const char *text, const char *replacement);
