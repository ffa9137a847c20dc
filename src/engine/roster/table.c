#include "engine/roster/table.h"

#include "base/pattern.h"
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

static bool read_list(const NameTable *table, const NameList *list, Problem *problem) {
    Roster *roster = table->roster;
    const guint before = roster->pupils->len;
    for (guint i = 0; i < table->rows->len; i++) {
        const CellRow *row = table->rows->pdata[i];
        g_autofree char *name = name_in(row, list);
        doubt_repeat(table, row, name);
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
    doubt_odd_rows(table, list);
    return true;
}

/* A spare numbered row is no cause for doubt. */
static void pass_over_nameless(const NameTable *table) {
    for (int i = 0; row_at(table->rows, i);) {
        const CellRow *row = row_at(table->rows, i++);
        bool has_name = false;
        for (guint list = 0; list < table->lists->len && !has_name; list++) {
            g_autofree char *name = name_in(row, &g_array_index(table->lists, NameList, list));
            has_name = *name != '\0';
        }
        if (!has_name) {
            table_pass_over(table, row, "which has no name",
                            row_width(row) > 1 || !pattern_matches("^[0-9.]+$", row->text));
            g_ptr_array_remove_index(table->rows, (guint)--i);
        }
    }
}

static bool is_title(const CellRow *row) {
    return row->filled == 1 && text_is_title(row->text);
}

/* Keeps the rows that are neither titles nor totals. If all read as titles, they are the names. */
static void sift_rows(const NameTable *table, const GPtrArray *rows, int from, int to) {
    int titles = 0;
    for (int i = from; i < to; i++) {
        titles += is_title(row_at(rows, i));
    }
    bool is_top = !table->headings;
    for (int i = from; i < to; i++) {
        const CellRow *row = row_at(rows, i), *next = row_at(rows, i + 1);
        const bool heads_next = next && i + 1 == to;
        is_top = is_top && is_title(row);
        if (text_is_summary(row->text)) {
            table_pass_over(table, row, "as a total", false);
        } else if (is_title(row) && titles < to - from && (is_top || 2 * titles <= to - from)) {
            const bool is_sure =
                row->after_gap || (next && next->after_gap) || heads_next ||
                (is_top && pattern_matches("[0-9:#]|^\\S+( [Ll]ist)?$", row->text));
            table_pass_over(table, row, "as a title", !is_sure);
        } else if (heads_next && row->after_gap && row->filled == 1) {
            table_pass_over(table, row, "as a title", !is_title(row));
        } else {
            g_ptr_array_add(table->rows, (void *)row);
        }
    }
}

/* Headings in unknown words show by standing over a column of numbers or addresses. */
static bool stands_over_figures(const GPtrArray *rows) {
    const CellRow *top = row_at(rows, 0);
    bool is_over = false;
    for (int column = 0; !is_over && column < row_width(top); column++) {
        is_over = rows->len > 1 && top->filled > 1 && cell_could_be_name(row_cell(top, column));
        for (int i = 1; is_over && row_at(rows, i); i++) {
            is_over = strpbrk(row_cell(row_at(rows, i), column), G_CSET_DIGITS "@") != NULL;
        }
    }
    return is_over;
}

static bool choose_columns(NameTable *table, Problem *problem) {
    if (!table->headings && stands_over_figures(table->rows)) {
        table->headings = g_ptr_array_remove_index(table->rows, 0);
        table_pass_over(table, table->headings, "as headings", !table->asked);
    }
    if (table->asked) {
        return columns_asked(table->asked, table->headings, table->lists, problem);
    }
    if (!columns_headed(table->headings, table->lists) &&
        !columns_guessed(table->rows, table->lists)) {
        problem_set(problem, PROBLEM_SYNTAX,
                    "it is not clear which columns hold the names; head them \"Name\", or \"First "
                    "name\" and \"Last name\", or give ⟦name-columns⟧");
        return problem_place(problem, table->file, row_at(table->rows, 0)->line, 0, NULL);
    }
    doubt_columns(table);
    return true;
}

bool table_read(NameTable table, const GPtrArray *rows, int from, int to, Problem *problem) {
    g_autoptr(GPtrArray) kept = table.rows = g_ptr_array_new();
    g_autoptr(GArray) lists = table.lists = g_array_new(FALSE, FALSE, sizeof(NameList));
    sift_rows(&table, rows, from, to);
    bool usable = kept->len == 0 || choose_columns(&table, problem);
    if (usable) {
        doubt_quotations(&table);
        pass_over_nameless(&table);
    }
    for (guint i = 0; usable && i < lists->len; i++) {
        usable = read_list(&table, &g_array_index(lists, NameList, i), problem);
    }
    return usable;
}
