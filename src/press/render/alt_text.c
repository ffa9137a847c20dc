#include "press/render/alt_text.h"

#include "base/words.h"

#include <gio/gio.h>
#include <stdio.h>
#include <string.h>

static const char FIGURE[] =
    "\\n(\\d+) 0 obj\\n<< /Type /StructElem\\s+/S /Figure\\s([^>]*+(?:>>[^>]*+)*?)>>\\nendobj";
static const char CATALOGUE[] = "\\n(\\d+) 0 obj\\n<< /Type /Catalog\\s(?s)(.*?)>>\\nendobj";
static const char TRAILER[] = "(?s)\\n(trailer\\n<<|<< /Type /XRef)[^>]*?/Size (\\d+)[^>]*?(/Root "
                              "[^>]*)>>.*\\nstartxref\\n(\\d+)\\n%%EOF\\n\\z";

static bool is_wanted(const char *object) {
    return strstr(object, "/S /Figure") || strstr(object, "/Type /Catalog") ||
           strstr(object, "/Type /XRef");
}

/* Cairo 1.18 packs objects into a compressed stream, which starts with each one's number and place
 * (7.5.7). Asking it for PDF 1.4 would stop that, but also stop a search from finding ligatures. */
static void unpack(GString *objects, const char *stream, gsize size) {
    const char *first = strstr(stream, "/First "), *start = strstr(stream, "stream\n");
    if (!first || !start) {
        return;
    }
    start += strlen("stream\n");
    g_autoptr(GInputStream) packed =
        g_memory_input_stream_new_from_data(start, stream + size - start, NULL);
    g_autoptr(GZlibDecompressor) zlib = g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
    g_autoptr(GInputStream) plain = g_converter_input_stream_new(packed, G_CONVERTER(zlib));
    g_autoptr(GString) text = g_string_new(NULL);
    char piece[BUFSIZ];
    for (gssize got; (got = g_input_stream_read(plain, piece, sizeof piece, NULL, NULL)) > 0;) {
        g_string_append_len(text, piece, got);
    }
    const gsize index_size = g_ascii_strtoull(first + strlen("/First "), NULL, 10);
    g_autofree char *index = g_strndup(text->str, MIN(index_size, text->len));
    char *at = index;
    guint64 number = g_ascii_strtoull(at, &at, 10),
            from = index_size + g_ascii_strtoull(at, &at, 10);
    while (number > 0) {
        const guint64 next = g_ascii_strtoull(at, &at, 10);
        const guint64 to = next > 0 ? index_size + g_ascii_strtoull(at, &at, 10) : text->len;
        g_autofree char *object =
            from <= to && to <= text->len ? g_strndup(text->str + from, to - from) : NULL;
        if (object && is_wanted(object)) {
            g_string_append_printf(objects, "%" G_GUINT64_FORMAT " 0 obj\n%sendobj\n", number,
                                   object);
        }
        number = next;
        from = to;
    }
}

void alt_text_keep(PdfEnding *ending, const char *bytes, gsize size) {
    static const char END[] = "endobj\n";
    GString *kept = g_string_append_len(ending->bytes, bytes, (gssize)size);
    if (kept->len < strlen(END) || strcmp(kept->str + kept->len - strlen(END), END) != 0) {
        return;
    }
    const char *object = kept->str + ending->object_start;
    if (!is_wanted(object)) {
        g_autoptr(GString) unpacked = g_string_new(ending->object_start == 0 ? "\n" : "");
        if (strstr(object, "/Type /ObjStm")) {
            unpack(unpacked, object, kept->len - ending->object_start);
        }
        g_string_append(g_string_truncate(kept, ending->object_start), unpacked->str);
    }
    ending->object_start = kept->len;
}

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

static void append_language(GString *update, GString *table, const GString *ending,
                            gsize file_size) {
    g_autoptr(GMatchInfo) catalogue = search(CATALOGUE, ending);
    if (g_match_info_matches(catalogue)) {
        g_autofree char *number = g_match_info_fetch(catalogue, 1);
        g_autofree char *entries = g_match_info_fetch(catalogue, 2);
        g_string_append_printf(table, "%s 1\n%010zu 00000 n \n", number, file_size + update->len);
        g_string_append_printf(update,
                               "%s 0 obj\n<< /Type /Catalog\n%s   /Lang (en-GB)\n>>\nendobj\n",
                               number, entries);
    }
}

GString *alt_text_update(const GString *ending, gsize file_size, const GPtrArray *descriptions) {
    GString *update = g_string_new(NULL);
    g_autoptr(GString) table = g_string_new(NULL);
    g_autoptr(GMatchInfo) trailer = search(TRAILER, ending);
    if (!g_match_info_matches(trailer) ||
        !append_figures(update, table, ending, file_size, descriptions)) {
        return g_string_truncate(update, 0);
    }
    append_language(update, table, ending, file_size);
    g_autofree char *size = g_match_info_fetch(trailer, 2);
    g_autofree char *entries = g_match_info_fetch(trailer, 3);
    g_autofree char *earlier_table = g_match_info_fetch(trailer, 4);
    g_string_append_printf(
        update,
        "xref\n0 1\n0000000000 65535 f \n%strailer\n<< /Size %s\n   %s   /Prev %s\n>>\n"
        "startxref\n%zu\n%%%%EOF\n",
        table->str, size, entries, earlier_table, file_size + update->len);
    return update;
}
