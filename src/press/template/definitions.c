/* Reference links. Directives cut a template into pieces that md4c reads one at a time, so each
 * piece is lent the definitions that stand in the others. */
#include "press/template/tree.h"

#include <string.h>

static const char DEFINITION[] =
    "^ {0,3}\\[([^][\\\\\\n]{1,200})\\]:[ \\t]*+\\n?[ \\t]*+<?([^\\s<>\\\\]{1,2000}+)>?"
    "([ \\t]++[\"'(].*[\"')])?[ \\t]*$";

/* Labels match whatever their case and spacing. */
static char *label_key(const char *label, size_t length) {
    char *key = g_utf8_casefold(label, (gssize)length);
    char *end = key;
    for (const char *at = key; *at; at++) {
        if (!g_ascii_isspace(*at) || !g_ascii_isspace(at[1])) {
            *end++ = *at;
        }
    }
    *end = '\0';
    return g_strstrip(g_strdelimit(key, "\t\n", ' '));
}

void definitions_gather(GHashTable *definitions, Span span) {
    g_autofree char *text = span_text(span);
    if (!strstr(text, "]:")) {
        return;
    }
    g_autoptr(GRegex) regex = g_regex_new(DEFINITION, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *label = g_match_info_fetch(match, 1);
        g_autofree char *key = label_key(label, strlen(label));
        g_autofree char *address = g_match_info_fetch(match, 2);
        const bool is_link =
            g_regex_match_simple("^(#|https?://|first$|second$)", address, G_REGEX_RAW, 0);
        if (*key && is_link && !g_hash_table_contains(definitions, key)) {
            g_hash_table_insert(definitions, g_steal_pointer(&key), g_steal_pointer(&address));
        }
    }
}

char *with_definitions(const char *markdown, GHashTable *definitions) {
    GString *text = g_string_new(markdown);
    g_autoptr(GHashTable) lent = g_hash_table_new(NULL, NULL);
    for (const char *open = markdown; (open = strchr(open, '['));) {
        const size_t length = strcspn(++open, "[]");
        g_autofree char *key = label_key(open, length);
        char *address = g_hash_table_lookup(definitions, key);
        if (address && open[length] == ']' && g_hash_table_add(lent, address)) {
            g_string_append_printf(text, "\n\n[%s]: <%s>", key, address);
        }
    }
    return g_string_free(text, FALSE);
}
