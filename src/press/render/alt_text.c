#include "press/render/alt_text.h"

#include "base/words.h"

static const char FIGURE[] =
    "\\n(\\d+) 0 obj\\n<< /Type /StructElem\\s+/S /Figure\\s([^>]*+(?:>>[^>]*+)*?)>>\\nendobj";
static const char TRAILER[] = "\\ntrailer\\n<<([^>]*)>>\\nstartxref\\n(\\d+)\\n%%EOF\\n\\z";

static GMatchInfo *search(const char *pattern, const GString *bytes) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    GMatchInfo *match = NULL;
    g_regex_match_full(regex, bytes->str, (gssize)bytes->len, 0, 0, &match, NULL);
    return match;
}

/* In hexadecimal UTF-16, where no character has a meaning of its own. */
static void append_string(GString *update, const char *text) {
    g_autofree char *printable = words_printable(text);
    g_autofree gunichar2 *units = g_utf8_to_utf16(printable, -1, NULL, NULL, NULL);
    g_string_append(update, "<FEFF");
    for (const gunichar2 *unit = units; unit && *unit; unit++) {
        g_string_append_printf(update, "%04X", *unit);
    }
    g_string_append_c(update, '>');
}

/* Appends the described elements, and their lines of the cross-reference table. Returns whether
 * there were as many figures as descriptions. */
static bool append_figures(GString *update, GString *table, const GString *ending, gsize file_size,
                           const GPtrArray *descriptions) {
    g_autoptr(GMatchInfo) figure = search(FIGURE, ending);
    guint found = 0;
    for (; g_match_info_matches(figure); g_match_info_next(figure, NULL), found++) {
        const char *description = found < descriptions->len ? descriptions->pdata[found] : "";
        if (*description) {
            g_autofree char *number = g_match_info_fetch(figure, 1);
            g_autofree char *entries = g_match_info_fetch(figure, 2);
            g_string_append_printf(table, "%s 1\n%010zu 00000 n \n", number,
                                   file_size + update->len);
            g_string_append_printf(update, "%s 0 obj\n<< /Type /StructElem /S /Figure\n%s   /Alt ",
                                   number, entries);
            append_string(update, description);
            g_string_append(update, "\n>>\nendobj\n");
        }
    }
    return found == descriptions->len;
}

GString *alt_text_update(const GString *ending, gsize file_size, const GPtrArray *descriptions) {
    GString *update = g_string_new(NULL);
    g_autoptr(GString) table = g_string_new(NULL);
    g_autoptr(GMatchInfo) trailer = search(TRAILER, ending);
    if (!g_match_info_matches(trailer) ||
        !append_figures(update, table, ending, file_size, descriptions) || table->len == 0) {
        return g_string_truncate(update, 0);
    }
    g_autofree char *entries = g_match_info_fetch(trailer, 1);
    g_autofree char *earlier_table = g_match_info_fetch(trailer, 2);
    g_string_append_printf(update,
                           "xref\n0 1\n0000000000 65535 f \n%strailer\n<<%s   /Prev %s\n>>\n"
                           "startxref\n%zu\n%%%%EOF\n",
                           table->str, entries, earlier_table, file_size + update->len);
    return update;
}
