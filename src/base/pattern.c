#include "base/pattern.h"

#include "base/once.h"

static void *compile(const char *pattern) {
    return g_regex_new(pattern, 0, 0, NULL);
}

const GRegex *pattern_compiled(const char *pattern) {
    return once_for(pattern, compile, (GDestroyNotify)g_regex_unref);
}

bool pattern_matches(const char *pattern, const char *text) {
    return g_regex_match(pattern_compiled(pattern), text, 0, NULL);
}

GStrv pattern_groups(const char *pattern, const char *text) {
    const GRegex *regex = pattern_compiled(pattern);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex, text, 0, &match)) {
        return NULL;
    }
    const int count = g_regex_get_capture_count(regex) + 1;
    GStrv groups = g_new0(char *, count + 1);
    for (int i = 0; i < count; i++) {
        groups[i] =
            i < g_match_info_get_match_count(match) ? g_match_info_fetch(match, i) : g_strdup("");
    }
    return groups;
}

char *pattern_replace(const char *pattern, const char *text, const char *replacement) {
    char *replaced = g_regex_replace(pattern_compiled(pattern), text, -1, 0, replacement, 0, NULL);
    return replaced ? replaced : g_strdup(text);
}
