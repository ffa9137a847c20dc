#include "base/cells.h"

#include <csv.h>
#include <glib.h>
#include <stdbool.h>
#include <string.h>

static int never(unsigned char byte G_GNUC_UNUSED) {
    return false;
}

static void keep_cell(void *text, size_t size, void *cell) {
    g_string_append_len(cell, text, (gssize)size);
}

/* Strictly, so that libcsv stops at the closing mark. Left to be lenient, it would read
 * `"Bob" Li` as a cell that swallows the lines below. */
static bool read_quoted(const char **cursor, GString *cell) {
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI);
    csv_set_delim(&parser, '\0');
    csv_set_space_func(&parser, never);
    csv_set_term_func(&parser, never);
    while (**cursor && csv_parse(&parser, *cursor, 1, NULL, NULL, NULL) == 1) {
        ++*cursor;
    }
    const bool is_closed = csv_fini(&parser, keep_cell, NULL, cell) == 0;
    csv_free(&parser);
    return is_closed;
}

char *cell_read(const char **cursor, const char *separators) {
    g_autoptr(GString) cell = g_string_new(NULL);
    const char *next = *cursor + strspn(*cursor, " ");
    if (*next != '"') {
        next = *cursor;
    } else if (!read_quoted(&next, cell)) {
        return NULL;
    }
    for (; *next && *next != '\n' && !strchr(separators, *next); next++) {
        g_string_append_c(cell, *next);
    }
    *cursor = next;
    return g_string_free(g_steal_pointer(&cell), FALSE);
}

static bool is_like_formula(const char *text) {
    return *text && strchr("=+-@", *text);
}

void cell_append(GString *csv, const char *text) {
    const bool is_quoted = strpbrk(text, ",;#\"\t\r\n") != NULL;
    g_autoptr(GString) cell = g_string_new(text);
    g_string_replace(cell, "\"", "\"\"", 0);
    g_string_append_printf(csv, is_quoted ? "\"%s%s\"," : "%s%s,", is_like_formula(text) ? "'" : "",
                           cell->str);
}

void cells_end_row(GString *csv) {
    csv->str[csv->len - 1] = '\n';
}

const char *cell_unguarded(const char *text) {
    return text + (*text == '\'' && is_like_formula(text + 1));
}
