#include "make/sink.h"

enum { LONGEST_NAME_BYTES = 120 };

char *document_file_name(DocumentName name) {
    return g_strconcat(name.name, name.part ? "-" : "", name.part ? name.part : "", ".",
                       FILE_EXTENSIONS[name.type], NULL);
}

char *safe_file_name(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *name = g_string_new(NULL);
    bool gap = false;
    for (const char *cursor = valid; *cursor && name->len < LONGEST_NAME_BYTES;
         cursor = g_utf8_next_char(cursor)) {
        const gunichar character = g_utf8_get_char(cursor);
        const bool kept =
            g_unichar_isalnum(character) || g_unichar_ismark(character) || character == '_';
        if (kept) {
            g_string_append(name, gap && name->len > 0 ? "-" : "");
            g_string_append_unichar(name, character);
        }
        gap = !kept;
    }
    g_string_append(name, name->len == 0 ? "game" : "");
    return g_string_free(name, FALSE);
}
