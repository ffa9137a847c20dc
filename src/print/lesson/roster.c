#include "print/lesson/roster.h"

#include "print/lesson/cells.h"

#include <string.h>

enum { MOST_TITLE_LINES = 3, MOST_SUMMARY_ROWS = 3 };

static const CellRow *row_at(const GArray *rows, guint index) {
    return &g_array_index(rows, CellRow, index);
}

/* Past the "12." or bullet that a word processor's list puts before a name. */
static const char *without_list_mark(const char *text) {
    const size_t digits = strspn(text, G_CSET_DIGITS);
    if (digits > 0) {
        return text[digits] && strchr(".)", text[digits]) && text[digits + 1] == ' '
                   ? text + digits + 2
                   : text;
    }
    return g_str_has_prefix(text, "- ") || g_str_has_prefix(text, "• ") ? strchr(text, ' ') + 1
                                                                        : text;
}

/* Not a number, a date, an address, or a single Latin letter such as a grade. */
static bool could_be_name(const char *cell) {
    const char *text = without_list_mark(cell);
    bool has_letter = false;
    for (const char *next = text; *next; next = g_utf8_next_char(next)) {
        has_letter = has_letter || g_unichar_isalpha(g_utf8_get_char(next));
    }
    return has_letter && strlen(text) > 1 && !strpbrk(text, G_CSET_DIGITS "@");
}

static bool reads_as_title(const CellRow *row) {
    static const char *const WORDS[] = {"class",    "list",  "roster", "register", "club",
                                        "year",     "grade", "period", "group",    "term",
                                        "students", "math",  "maths",  "pupils",   "school",
                                        "form",     "room",  "set",    NULL};
    const char *text = row_cell(row, 0);
    g_autofree char *lower = g_ascii_strdown(text, -1);
    g_auto(GStrv) words = g_strsplit_set(lower, " :-", -1);
    bool says_so =
        g_ascii_isdigit(*without_list_mark(text)) || g_str_has_suffix(text, ":") || *text == '#';
    for (char **word = words; *word; word++) {
        says_so = says_so || g_strv_contains(WORDS, *word);
    }
    return says_so && row_width(row) == 1 && *text;
}

/* The lines at the top that are about the class. If they all read so, they are its names. */
static guint count_title_rows(const GArray *rows) {
    guint count = 0;
    while (count < rows->len && reads_as_title(row_at(rows, count))) {
        count++;
    }
    return count < rows->len && count <= MOST_TITLE_LINES ? count : 0;
}

/* With no headings, the names are the one or two columns that hold mostly words. */
static bool guess_columns(const Source *source, const GArray *rows, NameColumns *columns,
                          Problem *problem) {
    *columns = (NameColumns){count_title_rows(rows), NO_COLUMN, NO_COLUMN};
    g_autoptr(GArray) named = g_array_new(FALSE, TRUE, sizeof(guint));
    for (guint i = columns->top_row; i < rows->len; i++) {
        const CellRow *row = row_at(rows, i);
        g_array_set_size(named, MAX(named->len, row->cells->len));
        for (guint column = 0; column < row->cells->len; column++) {
            g_array_index(named, guint, column) += could_be_name(row_cell(row, (int)column));
        }
    }
    for (int column = 0; column < (int)named->len; column++) {
        if (2 * g_array_index(named, guint, column) < rows->len - columns->top_row) {
            continue;
        }
        if (columns->last != NO_COLUMN) {
            problem_set(problem, PROBLEM_SYNTAX,
                        "it is not clear which columns hold the names; head them \"Name\", or "
                        "\"First name\" and \"Last name\"");
            return source_blame(source, row_at(rows, columns->top_row)->offset, problem);
        }
        *(columns->first == NO_COLUMN ? &columns->first : &columns->last) = column;
    }
    columns->first = MAX(columns->first, 0);
    return true;
}

/* A cell beside a whole name may only repeat part of it. */
static char *name_in(const CellRow *row, const NameColumns *columns) {
    const char *first = without_list_mark(row_cell(row, columns->first));
    const char *last = row_cell(row, columns->last);
    g_autofree char *as_ending = g_strconcat(" ", last, NULL);
    g_autofree char *as_start = g_strconcat(first, " ", NULL);
    if (g_str_has_suffix(first, as_ending) || g_str_has_prefix(last, as_start)) {
        return g_strdup(strlen(first) > strlen(last) ? first : last);
    }
    return g_strstrip(g_strconcat(as_start, last, NULL));
}

static bool add_name(GPtrArray *names, const char *name, Problem *problem) {
    if (!*name) {
        return problem_set(problem, PROBLEM_SYNTAX,
                           "this row has no name in it; add one, or delete the row");
    }
    if (g_utf8_strlen(name, -1) > ROSTER_LONGEST_NAME) {
        return problem_set(problem, PROBLEM_LIMIT,
                           "a name can have at most %d characters; put each on a line of its own",
                           ROSTER_LONGEST_NAME);
    }
    if (names->len == ROSTER_MOST_NAMES) {
        return problem_set(problem, PROBLEM_LIMIT, "a roster can hold at most %d names",
                           ROSTER_MOST_NAMES);
    }
    g_ptr_array_add(names, g_strdup(name));
    return true;
}

/* A file of one line with several cells is a list written across. */
static bool read_across(const Source *source, const CellRow *row, GPtrArray *names,
                        Problem *problem) {
    for (int i = 0; i < (int)row->cells->len; i++) {
        if (*row_cell(row, i) && !add_name(names, row_cell(row, i), problem)) {
            return source_blame(source, row->offset, problem);
        }
    }
    return true;
}

static bool read_names(const Source *source, const GArray *rows, GPtrArray *names,
                       Problem *problem) {
    NameColumns columns;
    const bool headed = headings_find(rows, &columns);
    if (!headed && rows->len == 1 && row_width(row_at(rows, 0)) > 2) {
        return read_across(source, row_at(rows, 0), names, problem);
    }
    if (!headed && !guess_columns(source, rows, &columns, problem)) {
        return false;
    }
    for (guint i = columns.top_row; i < rows->len; i++) {
        g_autofree char *name = name_in(row_at(rows, i), &columns);
        if (!add_name(names, name, problem)) {
            return source_blame(source, row_at(rows, i)->offset, problem);
        }
    }
    if (names->len == 0) {
        problem_set(problem, PROBLEM_SYNTAX, "there are no names here; put one on each line");
        return source_blame(source, 0, problem);
    }
    return true;
}

/* "Total: 28", or a spreadsheet's row of sums or averages. */
static bool is_summary(const CellRow *row) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < (int)row->cells->len; i++) {
        g_string_append_printf(text, "%s ", row_cell(row, i));
    }
    return g_regex_match_simple(
        "^ *+(class |grand )?(totals?|average|mean|count)( pupils| students)?"
        "[ :=]++[0-9][0-9 .,%]*+(pupils|students)? *+$",
        text->str, G_REGEX_CASELESS, 0);
}

static void drop_summaries(GArray *rows) {
    for (int i = 0; i < MOST_SUMMARY_ROWS && rows->len > 0; i++) {
        if (is_summary(row_at(rows, rows->len - 1))) {
            g_array_remove_index(rows, rows->len - 1);
        }
    }
}

GStrv roster_parse(const Source *source, Problem *problem) {
    g_autoptr(GArray) rows = cells_read(source, problem);
    if (!rows) {
        return NULL;
    }
    drop_summaries(rows);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    if (!read_names(source, rows, names, problem)) {
        return NULL;
    }
    g_ptr_array_add(names, NULL);
    return (GStrv)g_ptr_array_free(g_steal_pointer(&names), FALSE);
}
