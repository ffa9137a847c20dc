#include "engine/roster/cells.h"

#include "base/cells.h"
#include "base/pattern.h"
#include "base/words.h"
#include "engine/roster/headings.h"

#include <string.h>

enum { MOST_ROWS = 2000, LONGEST_TYPED_BYTES = 1000 };

/* Spaces that line up typed columns, as those after a list's number or bullet do not. */
#define WIDE_GAP "(?<=[^\\s.),;|*•-])  +(?=[^\\s,;|])"

static int lines_with(const char *text, char separator) {
    int lines = 0;
    bool quoted = false, found = false;
    for (; *text; text++) {
        quoted = *text != '\n' && quoted != (*text == '"');
        lines += *text == separator && !quoted && !found;
        found = *text != '\n' && (found || (*text == separator && !quoted));
    }
    return lines;
}

/* A spreadsheet puts no space after its commas. Someone typing "Okafor, Ada" does, and no more than
 * one on a line. Under "Name, Level" it parts cells all the same. */
static char choose_separator(const char *text) {
    char best = '\t';
    const bool may_be_comma = pattern_matches("(?im),(?! \\D)|,.*,|^(first )?name, ", text);
    for (const char *each = may_be_comma ? ";|," : ";|"; *each; each++) {
        if (lines_with(text, *each) > lines_with(text, best)) {
            best = *each;
        }
    }
    return best;
}

/* Tabs for wide gaps, if most lines have them and no heading of names stands alone. */
static char *with_plain_columns(const char *text) {
    g_auto(GStrv) lines = g_strsplit(text, "\n", MOST_ROWS + 1);
    bool is_lined_up = lines_with(text, choose_separator(text)) == 0;
    int lead = 0;
    for (char **line = lines; *line && is_lined_up; line++) {
        g_autofree char *typed = *line;
        *line = strlen(typed) < LONGEST_TYPED_BYTES ? pattern_replace(WIDE_GAP, typed, "\t")
                                                    : g_strdup(typed);
        const bool has_gap = !g_str_equal(*line, typed);
        lead += has_gap ? 1 : -cell_could_be_name(typed);
        is_lined_up = has_gap || heading_kind(typed) > HEADING_PERSON;
    }
    return is_lined_up && lead > 0 ? g_strjoinv("\n", lines) : g_strdup(text);
}

/* With single spaces. The rules of a typed table are no text. */
static char *tidied(const char *typed) {
    g_autoptr(GString) tidy = g_string_new(NULL);
    for (; *typed; typed = g_utf8_next_char(typed)) {
        if (!g_unichar_isspace(g_utf8_get_char(typed))) {
            g_string_append_unichar(tidy, g_utf8_get_char(typed));
        } else if (tidy->len > 0 && tidy->str[tidy->len - 1] != ' ') {
            g_string_append_c(tidy, ' ');
        }
    }
    return g_strstrip(words_printable(tidy->str[strspn(tidy->str, "-=_*~`+|: ")] ? tidy->str : ""));
}

/* A cell of several lines whose closing mark stands where an opening one would. */
static bool swallows_rows(const char *start, const char *end, char separator) {
    g_autofree char *raw = g_strchomp(g_strndup(start, (gsize)(end - start)));
    return strchr(raw, '\n') && (g_str_has_suffix(raw, (const char[]){separator, '"', '\0'}) ||
                                 !pattern_matches("^ *(\"[^\"]*+\")++$", raw));
}

/* False when a quotation is never closed. */
static bool read_row(const char **cursor, char separator, CellRow *row) {
    GString *text = g_string_new(NULL);
    int length = 0;
    bool is_closed = true;
    *cursor += separator == '|' && **cursor == '|';
    for (bool more = true; more && is_closed; *cursor += **cursor != '\0') {
        const char *start = *cursor;
        g_autofree char *typed = cell_read(cursor, (const char[]){separator, '\0'});
        is_closed = typed != NULL;
        row->swallows_rows |= swallows_rows(start, *cursor, separator);
        char *cell = tidied(typed ? typed : "");
        g_ptr_array_add(row->cells, cell);
        if (*cell) {
            g_string_append(g_string_append(text, row->filled++ > 0 ? ", " : ""), cell);
            length = (int)row->cells->len;
        }
        more = **cursor == separator;
    }
    g_ptr_array_set_size(row->cells, length);
    row->text = g_string_free(text, FALSE);
    return is_closed;
}

static void row_free(void *item) {
    CellRow *row = item;
    g_ptr_array_unref(row->cells);
    g_free(row->text);
    g_free(row);
}

GPtrArray *cells_read(const Source *source, Problem *problem) {
    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func(row_free);
    g_autofree char *text = with_plain_columns(source->text);
    const char *cursor = text + (pattern_matches("(?i)^sep=", text) ? strcspn(text, "\n") : 0);
    const char separator = choose_separator(cursor);
    CellRow next = {.line = 1};
    for (const char *counted = text; *cursor;) {
        for (; counted < cursor; counted++) {
            next.line += *counted == '\n';
        }
        next.cells = g_ptr_array_new_with_free_func(g_free);
        CellRow *row = g_memdup2(&next, sizeof next);
        g_ptr_array_add(rows, row);
        const bool is_closed = read_row(&cursor, separator, row);
        next.after_gap = row->filled == 0;
        g_ptr_array_set_size(rows, (int)rows->len - next.after_gap);
        if (!is_closed || rows->len > MOST_ROWS) {
            problem_set(problem, is_closed ? PROBLEM_LIMIT : PROBLEM_SYNTAX,
                        is_closed ? "a roster can have at most 2,000 rows, and 200 names"
                                  : "this quotation mark is never closed");
            problem_place(problem, source->name, next.line, 0, NULL);
            return NULL;
        }
    }
    return g_steal_pointer(&rows);
}
