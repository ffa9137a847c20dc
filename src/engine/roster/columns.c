#include "engine/roster/columns.h"

#include <string.h>

enum { LETTERS = 26 };

/* Finds the best column of each kind, up to where a name's heading comes again. */
static int find_kinds(const CellRow *row, int from, int *found) {
    for (HeadingKind kind = 0; kind <= HEADING_UNKNOWN; kind++) {
        found[kind] = NO_COLUMN;
    }
    for (; from < row_width(row); from++) {
        const HeadingKind kind = heading_kind(row_cell(row, from));
        if (found[kind] == NO_COLUMN ||
            heading_rank(row_cell(row, from)) > heading_rank(row_cell(row, found[kind]))) {
            found[kind] = from;
        } else if (kind <= HEADING_PERSON &&
                   !g_ascii_strcasecmp(row_cell(row, from), row_cell(row, found[kind]))) {
            break;
        }
    }
    return from;
}

/* Beside a first name, "Name" is the surname; and beside a surname, the first name. */
static NameList list_of_kinds(const CellRow *row, int *found) {
    NameList list = {.whole =
                         found[found[HEADING_NAME] != NO_COLUMN ? HEADING_NAME : HEADING_PERSON],
                     .level = found[HEADING_LEVEL],
                     .class_name = found[HEADING_CLASS]};
    int *first = &found[HEADING_FIRST], *last = &found[HEADING_LAST];
    const bool lacks_first = *first == NO_COLUMN || heading_rank(row_cell(row, *first)) < 0;
    const bool is_full =
        (*first == NO_COLUMN || *last == NO_COLUMN) && found[HEADING_FULL] != NO_COLUMN;
    if (is_full || (lacks_first && *last == NO_COLUMN && list.whole != NO_COLUMN)) {
        list.parts[list.part_count++] = is_full ? found[HEADING_FULL] : list.whole;
        list.whole = NO_COLUMN;
        return list;
    }
    if (*first == NO_COLUMN) {
        *first = list.whole;
    } else if (*last == NO_COLUMN) {
        *last = list.whole = found[HEADING_NAME];
    } else {
        list.whole = NO_COLUMN;
    }
    for (int part = 0; part < MOST_NAME_PARTS && MAX(*first, *last) != NO_COLUMN; part++) {
        if (found[part] != NO_COLUMN) {
            list.parts[list.part_count++] = found[part];
        }
    }
    return list;
}

bool columns_headed(const CellRow *row, GArray *lists) {
    for (int from = 0; from < row_width(row);) {
        int found[HEADING_UNKNOWN + 1];
        from = find_kinds(row, from, found);
        const NameList list = list_of_kinds(row, found);
        g_array_append_vals(lists, &list, list.part_count > 0);
    }
    return lists->len > 0;
}

static int column_asked(const char *asked, const CellRow *headings) {
    g_autofree char *key = heading_key(asked);
    for (int column = 0; *key && column < row_width(headings); column++) {
        g_autofree char *heading = heading_key(row_cell(headings, column));
        if (g_str_equal(key, heading)) {
            return column;
        }
    }
    guint64 number = 0;
    if (g_ascii_islower(key[0]) && !key[1]) {
        return key[0] - 'a';
    }
    g_ascii_string_to_unsigned(key, 10, 1, MOST_COLUMNS, &number, NULL);
    return (int)number - 1;
}

bool columns_asked(const char *asked, const CellRow *headings, GArray *lists, Problem *problem) {
    int found[HEADING_UNKNOWN + 1];
    int from = 0;
    g_auto(GStrv) texts = g_strsplit(*asked ? asked : " ", ";", MOST_COLUMNS);
    for (char **text = texts; *text; text++) {
        from = find_kinds(headings, from < row_width(headings) ? from : 0, found);
        NameList list = {
            .whole = NO_COLUMN, .level = found[HEADING_LEVEL], .class_name = found[HEADING_CLASS]};
        const bool is_one_heading = column_asked(*text, headings) != NO_COLUMN &&
                                    !g_ascii_isdigit(**text); /* such as "Last, first" */
        g_auto(GStrv) parts = g_strsplit(*text, ",", is_one_heading ? 1 : MOST_NAME_PARTS);
        for (char **part = parts; *part; part++) {
            list.parts[list.part_count] = column_asked(*part, headings);
            if (list.parts[list.part_count++] == NO_COLUMN) {
                return problem_set(problem, PROBLEM_USAGE,
                                   "⟦name-columns⟧: no column is headed \"%s\"; give headings, "
                                   "letters or numbers, such as B,C",
                                   g_strstrip(*part));
            }
        }
        g_array_append_vals(lists, &list, list.part_count > 0);
    }
    return true;
}

bool column_holds_words(const GPtrArray *rows, int column) {
    guint count = 0;
    for (guint i = 0; i < rows->len; i++) {
        count += cell_could_be_name(row_cell(rows->pdata[i], column));
    }
    return count > 0 && 2 * count >= rows->len;
}

bool columns_guessed(const GPtrArray *rows, GArray *lists) {
    const CellRow *only = rows->len == 1 ? rows->pdata[0] : NULL;
    NameList list = {.whole = NO_COLUMN, .level = NO_COLUMN, .class_name = NO_COLUMN};
    if (only && only->filled > 2) {
        for (list.part_count = 1; list.parts[0] < row_width(only); list.parts[0]++) {
            g_array_append_val(lists, list);
        }
        return true;
    }
    for (int column = 0; column < MOST_COLUMNS && list.part_count <= 2; column++) {
        if (column_holds_words(rows, column)) {
            list.parts[list.part_count++] = column;
        }
    }
    list.part_count = MAX(list.part_count, 1);
    g_array_append_val(lists, list);
    return list.part_count <= 2;
}

char *column_title(const CellRow *headings, int column) {
    const char *heading = row_cell(headings, column);
    const char letters[] = {(char)('A' + column / LETTERS - 1), (char)('A' + column % LETTERS), 0};
    return g_strdup_printf(*heading ? "%s \"%s\"" : "%s%s", letters + (column < LETTERS), heading);
}

static bool is_part_of(const char *part, const char *whole) {
    g_autofree char *words = g_strdelimit(g_strconcat(" ", whole, " ", NULL), ",", ' ');
    g_autofree char *word = g_strconcat(" ", part, " ", NULL);
    return strlen(part) < strlen(whole) && strstr(words, word);
}

/* A cell beside a whole name may only repeat part of it. */
char *name_in(const CellRow *row, const NameList *list) {
    GString *name = g_string_new(NULL);
    for (int i = 0; i < list->part_count; i++) {
        const char *part = cell_without_list_mark(row_cell(row, list->parts[i]));
        if (*part &&
            (list->parts[i] == list->whole || !is_part_of(part, row_cell(row, list->whole)))) {
            g_string_append(g_string_append(name, name->len > 0 ? " " : ""), part);
        }
    }
    return g_string_free(name, FALSE);
}
