#include "engine/roster/table.h"

#include "base/words.h"

#include <string.h>

bool roster_add(Roster *roster, const char *name, const char *level, const char *class_name,
                int line, Problem *problem) {
    if (g_utf8_strlen(name, -1) > ROSTER_LONGEST_NAME) {
        return problem_set(problem, PROBLEM_LIMIT,
                           "a name can have at most %d characters; put each on a line of its own",
                           ROSTER_LONGEST_NAME);
    }
    if (roster->pupils->len == ROSTER_MOST_NAMES) {
        return problem_set(problem, PROBLEM_LIMIT, "a roster can hold at most %d names",
                           ROSTER_MOST_NAMES);
    }
    const Pupil pupil = {g_strstrip(words_printable(name)), g_strstrip(words_printable(level)),
                         g_strstrip(words_printable(class_name)), line};
    g_array_append_val(roster->pupils, pupil);
    return true;
}

void table_pass_over(const NameTable *table, const CellRow *row, const char *why, bool in_doubt,
                     Roster *roster) {
    enum { LONGEST_QUOTE = 60 };
    g_autofree char *text = row_text(row);
    g_autofree char *quote = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), LONGEST_QUOTE));
    GArray *lists[] = {roster->passed_over, in_doubt ? roster->doubts : NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        table_remark(table, lists[i], PROBLEM_IGNORED_TEXT, row, "passed over \"%s%s\", %s", quote,
                     g_str_equal(quote, text) ? "" : "...", why);
    }
}

static bool read_list(const NameTable *table, const NameList *list, Roster *roster,
                      Problem *problem) {
    const guint before = roster->pupils->len;
    for (guint i = 0; i < table->rows->len; i++) {
        const CellRow *row = table->rows->pdata[i];
        g_autofree char *name = name_in(row, list);
        doubt_repeat(table, row, name, roster);
        if (*name && !roster_add(roster, name, row_cell(row, list->level),
                                 row_cell(row, list->class_name), row->line, problem)) {
            return problem_place(problem, table->file, row->line, 0, name);
        }
    }
    for (int i = 0; i < list->part_count && roster->pupils->len > before; i++) {
        g_autofree char *title = column_title(table->headings, list->parts[i]);
        if (!g_ptr_array_find_with_equal_func(roster->columns, title, g_str_equal, NULL)) {
            g_ptr_array_add(roster->columns, g_steal_pointer(&title));
        }
    }
    doubt_odd_rows(table, list, roster);
    return true;
}

static bool has_name(const NameTable *table, const CellRow *row) {
    for (guint i = 0; i < table->lists->len; i++) {
        g_autofree char *name = name_in(row, &g_array_index(table->lists, NameList, i));
        if (*name) {
            return true;
        }
    }
    return false;
}

static bool is_title(const CellRow *row) {
    g_autofree char *text = row_text(row);
    return row->filled == 1 && text_is_title(text);
}

/* Keeps the rows that are neither titles nor totals. If all read as titles, they are the names. */
static void sift_rows(NameTable *table, const GArray *rows, guint from, guint to, Roster *roster) {
    guint titles = 0;
    for (guint i = from; i < to; i++) {
        titles += is_title(row_at(rows, i));
    }
    bool is_top = !table->headings;
    for (guint i = from; i < to; i++) {
        const CellRow *row = row_at(rows, i);
        g_autofree char *text = row_text(row);
        const bool is_last = i + 1 == to, heads_next = is_last && to < rows->len;
        const bool is_apart = row->after_gap || (!is_last && row[1].after_gap) || heads_next;
        is_top = is_top && is_title(row);
        if (text_is_summary(text)) {
            table_pass_over(table, row, "as a total", false, roster);
        } else if ((is_title(row) && titles < to - from && (is_top || 2 * titles <= to - from)) ||
                   (heads_next && row->after_gap && row->filled == 1)) {
            const bool is_sure =
                is_title(row) &&
                (is_apart || (is_top && (strpbrk(text, G_CSET_DIGITS ":#") || !strchr(text, ' '))));
            table_pass_over(table, row, "as a title", !is_sure, roster);
        } else {
            g_ptr_array_add(table->rows, (void *)row);
        }
    }
}

/* Headings in unknown words show by standing over a column of numbers or addresses. */
static bool stands_over_figures(const GPtrArray *rows) {
    const CellRow *top = rows->pdata[0];
    bool found = false;
    for (int column = 0; rows->len > 1 && top->filled > 1 && column < (int)top->cells->len;
         column++) {
        bool is_over = cell_could_be_name(row_cell(top, column));
        for (guint i = 1; is_over && i < rows->len; i++) {
            is_over = strpbrk(row_cell(rows->pdata[i], column), G_CSET_DIGITS "@") != NULL;
        }
        found = found || is_over;
    }
    return found;
}

static bool choose_columns(NameTable *table, Roster *roster, Problem *problem) {
    if (!table->headings && stands_over_figures(table->rows)) {
        table->headings = g_ptr_array_remove_index(table->rows, 0);
        table_pass_over(table, table->headings, "as headings", !table->asked, roster);
    }
    if (table->asked) {
        return columns_asked(table->asked, table->headings, table->lists, problem);
    }
    if (!columns_headed(table->headings, table->lists) &&
        !columns_guessed(table->rows, table->lists)) {
        problem_set(problem, PROBLEM_SYNTAX,
                    "it is not clear which columns hold the names; head them \"Name\", or \"First "
                    "name\" and \"Last name\", or give ⟦name-columns⟧");
        return problem_place(problem, table->file, ((const CellRow *)table->rows->pdata[0])->line,
                             0, NULL);
    }
    doubt_columns(table, roster);
    return true;
}

bool table_read(NameTable table, const GArray *rows, guint from, guint to, Roster *roster,
                Problem *problem) {
    g_autoptr(GPtrArray) kept = table.rows = g_ptr_array_new();
    g_autoptr(GArray) lists = table.lists = g_array_new(FALSE, FALSE, sizeof(NameList));
    sift_rows(&table, rows, from, to, roster);
    if (kept->len > 0 && !choose_columns(&table, roster, problem)) {
        return false;
    }
    for (guint i = 0; i < kept->len;) {
        const CellRow *row = kept->pdata[i++];
        if (!has_name(&table, row)) {
            g_autofree char *text = row_text(row);
            const bool is_numbered_blank =
                text[strspn(text, G_CSET_DIGITS ".")] == '\0' && *row_cell(row, 0);
            table_pass_over(&table, row, "which has no name", !is_numbered_blank, roster);
            g_ptr_array_remove_index(kept, --i);
        }
    }
    for (guint i = 0; i < lists->len; i++) {
        if (!read_list(&table, &g_array_index(lists, NameList, i), roster, problem)) {
            return false;
        }
    }
    return true;
}
