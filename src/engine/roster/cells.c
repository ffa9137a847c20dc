#include "engine/roster/cells.h"

#include "base/cells.h"
#include "base/words.h"
#include "engine/roster/headings.h"

#include <string.h>

#define SEPARATOR_LINE "sep="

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
    for (const char *each = commas_are_in_names(text) ? ";|" : ";|,"; *each; each++) {
        if (lines_with(text, *each) > lines_with(text, best)) {
            best = *each;
        }
    }
    return best;
}

/* Tabs for the spaces that line up typed columns, if most lines have them and no heading of names
 * stands alone. */
static char *with_plain_columns(const char *text) {
    g_autoptr(GRegex) gap = g_regex_new("(?<=[^\\s.),;|*•-])  +(?=[^\\s,;|])", 0, 0, NULL);
    g_auto(GStrv) lines = g_strsplit(text, "\n", MOST_CELL_ROWS);
    int lead = 0;
    bool may_be_lined_up = lines_with(text, choose_separator(text)) == 0;
    for (char **line = lines; *line && may_be_lined_up; line++) {
        const bool has_gap = g_regex_match(gap, *line, 0, NULL);
        lead += has_gap ? 1 : -cell_could_be_name(*line);
        may_be_lined_up = has_gap || heading_kind(*line) > HEADING_PERSON;
    }
    return may_be_lined_up && lead > 0 ? g_regex_replace_literal(gap, text, -1, 0, "\t", 0, NULL)
                                       : g_strdup(text);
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

/* False, with the cursor at the mark, when a quotation is never closed. */
static bool read_row(const char **cursor, char separator, CellRow *row) {
    int length = 0;
    *cursor += separator == '|' && **cursor == '|';
    for (bool more = true; more;) {
        g_autofree char *typed = cell_read(cursor, (const char[]){separator, '\0'});
        if (!typed) {
            return false;
        }
        char *cell = tidied(typed);
        if (cell[strspn(cell, "-=_*~`+|: ")] == '\0') {
            *cell = '\0';
        }
        g_ptr_array_add(row->cells, cell);
        row->filled += *cell != '\0';
        length = *cell ? (int)row->cells->len : length;
        more = **cursor == separator;
        *cursor += **cursor != '\0';
    }
    g_ptr_array_set_size(row->cells, length);
    return true;
}

static void row_clear(void *item) {
    g_ptr_array_unref(((CellRow *)item)->cells);
}

GArray *cells_read(const Source *source, Problem *problem) {
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(CellRow));
    g_array_set_clear_func(rows, row_clear);
    g_autofree char *text = with_plain_columns(source->text);
    const char *cursor = text;
    if (g_ascii_strncasecmp(cursor, SEPARATOR_LINE, strlen(SEPARATOR_LINE)) == 0) {
        cursor += strcspn(cursor, "\n");
    }
    const char separator = choose_separator(cursor);
    CellRow row = {.line = 1};
    for (const char *counted = text; *cursor; row.after_gap = row.filled == 0) {
        for (; counted < cursor; counted++) {
            row.line += *counted == '\n';
        }
        row.cells = g_ptr_array_new_with_free_func(g_free);
        row.filled = 0;
        const bool is_whole = read_row(&cursor, separator, &row);
        g_array_append_val(rows, row);
        g_array_set_size(rows, rows->len - (row.filled == 0));
        if (!is_whole || rows->len > MOST_CELL_ROWS) {
            problem_set(problem, is_whole ? PROBLEM_LIMIT : PROBLEM_SYNTAX,
                        is_whole ? "a roster can have at most 2,000 rows, and 200 names"
                                 : "this quotation mark is never closed");
            problem_place(problem, source->name, row.line, 0, NULL);
            return NULL;
        }
    }
    return g_steal_pointer(&rows);
}

char *row_text(const CellRow *row) {
    GString *text = g_string_new(NULL);
    for (int i = 0; i < (int)row->cells->len; i++) {
        g_string_append(text, text->len > 0 && *row_cell(row, i) ? ", " : "");
        g_string_append(text, row_cell(row, i));
    }
    return g_string_free(text, FALSE);
}
