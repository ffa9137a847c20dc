#include "print/lesson/cells.h"

#include "base/cells.h"
#include "base/words.h"

#include <string.h>

#define SEPARATOR_LINE "sep="

int row_width(const CellRow *row) {
    int width = 0;
    for (int i = 0; i < (int)row->cells->len; i++) {
        width += *row_cell(row, i) != '\0';
    }
    return width;
}

static int lines_with(const char *text, char separator) {
    int lines = 0;
    bool quoted = false;
    bool found = false;
    for (; *text; text++) {
        quoted = *text != '\n' && quoted != (*text == '"');
        lines += *text == separator && !quoted && !found;
        found = *text != '\n' && (found || (*text == separator && !quoted));
    }
    return lines;
}

/* A spreadsheet puts no space after its commas. Someone typing "Okafor, Ada" does, and no more than
 * one on a line. */
static bool commas_are_in_names(const char *text) {
    int on_line = 0;
    for (; *text; text++) {
        on_line = *text == '\n' ? 0 : on_line + (*text == ',');
        if (*text == ',' && (text[1] != ' ' || on_line > 1 || g_ascii_isdigit(text[2]))) {
            return false;
        }
    }
    return true;
}

static char choose_separator(const char *text) {
    char best = '\t';
    for (const char *each = commas_are_in_names(text) ? ";" : ";,"; *each; each++) {
        if (lines_with(text, *each) > lines_with(text, best)) {
            best = *each;
        }
    }
    return best;
}

static char *tidied(const char *text) {
    g_autoptr(GString) tidy = g_string_new(NULL);
    for (; *text; text = g_utf8_next_char(text)) {
        const gunichar character = g_utf8_get_char(text);
        if (!g_unichar_isspace(character)) {
            g_string_append_unichar(tidy, character);
        } else if (!g_str_has_suffix(tidy->str, " ")) {
            g_string_append_c(tidy, ' ');
        }
    }
    return g_strstrip(words_printable(tidy->str));
}

static bool read_row(const Source *source, const char **cursor, char separator, GPtrArray *cells,
                     Problem *problem) {
    for (bool more = true; more;) {
        g_autofree char *cell = cell_read(cursor, (const char[]){separator, '\0'});
        if (!cell) {
            problem_set(problem, PROBLEM_SYNTAX, "this quotation mark is never closed");
            return source_blame(source, (size_t)(*cursor - source->text), problem);
        }
        g_ptr_array_add(cells, tidied(cell));
        more = **cursor == separator;
        *cursor += **cursor != '\0';
    }
    return true;
}

/* Nothing at all, or a line of dashes or the like, ruled under a title or round the list. */
static bool is_blank(const CellRow *row) {
    for (int i = 0; i < (int)row->cells->len; i++) {
        const char *cell = row_cell(row, i);
        if (cell[strspn(cell, "-=_*~`+| ")] != '\0') {
            return false;
        }
    }
    return true;
}

static void row_clear(void *item) {
    g_ptr_array_unref(((CellRow *)item)->cells);
}

GArray *cells_read(const Source *source, Problem *problem) {
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(CellRow));
    g_array_set_clear_func(rows, row_clear);
    const char *cursor = source->text;
    if (g_ascii_strncasecmp(cursor, SEPARATOR_LINE, strlen(SEPARATOR_LINE)) == 0) {
        cursor += strcspn(cursor, "\n");
    }
    const char separator = choose_separator(cursor);
    while (*cursor) {
        const CellRow row = {g_ptr_array_new_with_free_func(g_free),
                             (size_t)(cursor - source->text)};
        g_array_append_val(rows, row);
        if (!read_row(source, &cursor, separator, row.cells, problem)) {
            return NULL;
        }
        if (is_blank(&row)) {
            g_array_remove_index(rows, rows->len - 1);
        }
    }
    return g_steal_pointer(&rows);
}
