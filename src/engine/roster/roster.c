/* Each row of headings starts a table. */
#include "engine/roster/roster.h"

#include "base/pattern.h"
#include "base/words.h"
#include "engine/roster/table.h"

static void pupil_clear(void *item) {
    Pupil *pupil = item;
    g_free(pupil->name);
    g_free(pupil->level);
    g_free(pupil->class_name);
}

static Roster *roster_new(void) {
    Roster *roster = g_new(Roster, 1);
    *roster =
        (Roster){g_array_new(FALSE, FALSE, sizeof(Pupil)), g_ptr_array_new_with_free_func(g_free),
                 problem_list_new(), problem_list_new()};
    g_array_set_clear_func(roster->pupils, pupil_clear);
    return roster;
}

void roster_free(Roster *roster) {
    if (roster) {
        g_array_unref(roster->pupils);
        g_ptr_array_unref(roster->columns);
        g_array_unref(roster->passed_over);
        g_array_unref(roster->doubts);
        g_free(roster);
    }
}

static bool has_pupils(const Roster *roster, Problem *problem) {
    return roster->pupils->len > 0 ||
           problem_set(problem, PROBLEM_SYNTAX, "there are no names here; put one on each line");
}

Roster *roster_of_lines(const char *text, Problem *problem) {
    g_autoptr(Roster) roster = roster_new();
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (int i = 0; lines[i]; i++) {
        g_autofree char *padded = g_strconcat(lines[i], "\t\t", NULL);
        g_auto(GStrv) cells = g_strsplit(padded, "\t", 4);
        g_autofree char *name = g_strstrip(words_printable(cells[0]));
        if (*name && !roster_add(roster, name, cells[1], cells[2], i + 1, problem)) {
            return NULL;
        }
    }
    return has_pupils(roster, problem) ? g_steal_pointer(&roster) : NULL;
}

/* "Student" may be a cell's value and "Child" a surname, so such a word needs more to go on. */
static bool is_headings(const GPtrArray *rows, int index, const NameTable *above) {
    const CellRow *row = row_at(rows, index), *before = row_at(rows, index - 1);
    g_autoptr(GArray) lists = g_array_new(FALSE, FALSE, sizeof(NameList));
    if (above->asked && !columns_asked(above->asked, NULL, lists, NULL)) {
        return columns_asked(above->asked, row, lists, NULL);
    }
    if (!columns_headed(row, g_array_set_size(lists, 0))) {
        return false;
    }
    const NameList *list = &g_array_index(lists, NameList, 0);
    const int column = list->parts[0];
    const char *word = row_cell(row, column);
    const bool is_surname =
        pattern_matches("(?i)^\\W*(child|first|given|last|family|player|adı?|姓|名)s?\\W*$", word);
    if (list->part_count > 1 || (!is_surname && heading_kind(word) != HEADING_PERSON) ||
        g_str_equal(word, row_cell(above->headings, column))) {
        return true;
    }
    int known = 0;
    for (int i = 0; i < row_width(row); i++) {
        known += heading_kind(row_cell(row, i)) != HEADING_UNKNOWN;
    }
    if (above->headings) {
        return known > 1 && (row->after_gap || before == above->headings);
    }
    const bool is_value = g_str_equal(word, row_cell(before, column)) ||
                          g_str_equal(word, row_cell(row_at(rows, index + 1), column));
    return !is_value && (known > 1 || !is_surname || (index == 0 && column == 0));
}

/* One line of words above the headings is a title. More may be a list that has none. */
static void pass_over_top(const NameTable *table, const GPtrArray *rows, int count) {
    int names = 0;
    for (int i = 0; i < count; i++) {
        names += !text_is_title(row_at(rows, i)->text);
    }
    for (int i = 0; i < count; i++) {
        table_pass_over(table, row_at(rows, i), "above the headings",
                        names > 1 && !text_is_title(row_at(rows, i)->text));
    }
}

static bool read_tables(NameTable table, const GPtrArray *rows, Problem *problem) {
    int from = 0;
    for (int i = 0; row_at(rows, i); i++) {
        const CellRow *row = row_at(rows, i);
        if (!is_headings(rows, i, &table)) {
            continue;
        }
        if (!table.headings) {
            pass_over_top(&table, rows, i);
        } else if (!table_read(table, rows, from, i, problem)) {
            return false;
        } else if (table.roster->pupils->len > 0 &&
                   g_ascii_strcasecmp(table.headings->text, row->text) != 0) {
            table_doubt(&table, row,
                        "a table with other headings starts here, and was read as pupils too");
        }
        table.headings = row;
        from = i + 1;
    }
    return table_read(table, rows, from, (int)rows->len, problem);
}

static int compare_lines(const void *first, const void *second) {
    return ((const Problem *)first)->line - ((const Problem *)second)->line;
}

Roster *roster_read(const Source *source, const char *name_columns, Problem *problem) {
    g_autoptr(GPtrArray) rows = cells_read(source, problem);
    g_autoptr(Roster) roster = roster_new();
    const NameTable table = {.roster = roster, .file = source->name, .asked = name_columns};
    if (!rows || !read_tables(table, rows, problem) || !has_pupils(roster, problem)) {
        problem_place(problem, source->name, 1, 0, NULL);
        return NULL;
    }
    g_array_sort(roster->passed_over, compare_lines);
    g_array_sort(roster->doubts, compare_lines);
    return g_steal_pointer(&roster);
}

char *roster_summary(const Roster *roster) {
    const int count = (int)roster->pupils->len;
    g_auto(GStrv) titles = g_new0(char *, roster->columns->len + 1);
    for (guint i = 0; i < roster->columns->len; i++) {
        titles[i] = g_strdup(roster->columns->pdata[i]);
    }
    g_autofree char *columns = words_join((const char *const *)titles, "and");
    return g_strdup_printf(
        "read %d %s%s%s: \"%s%s%s\"", count, words_plural(count, "name", "names"),
        *titles ? words_plural((int)roster->columns->len, " from column ", " from columns ") : "",
        columns, roster_pupil(roster, 0)->name, count > 1 ? "\" to \"" : "",
        count > 1 ? roster_pupil(roster, (guint)count - 1)->name : "");
}
