/* What is worth a second look in a table that has been read. */
#include "engine/roster/doubts.h"

#include "base/pattern.h"

#include <string.h>

enum { MOST_NAME_WORDS = 6 };

void table_remark(const NameTable *table, GArray *list, ProblemCode code, const CellRow *row,
                  const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    Problem *remark = problem_list_add(list);
    problem_set(remark, code, "%s", message);
    problem_place(remark, table->file, row->line, 0, NULL);
}

/* Most of its cells differ from one another, and are written as the names beside them are. */
static bool holds_more_names(const NameTable *table, const NameList *list, int column) {
    g_autoptr(GHashTable) alike = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < table->rows->len; i++) {
        g_autofree char *name = name_in(table->rows->pdata[i], list);
        const char *cell = row_cell(table->rows->pdata[i], column);
        const char *last_word = strrchr(cell, ' ');
        if (cell_could_be_name(cell) && *g_utf8_next_char(cell) &&
            !last_word == !strchr(name, ' ') &&
            !g_unichar_islower(g_utf8_get_char(last_word ? last_word + 1 : cell))) {
            g_hash_table_add(alike, (void *)cell);
        }
    }
    return 3 * g_hash_table_size(alike) >= 2 * table->rows->len;
}

/* A column of words with an unknown heading, where part of a name would be or like the names. */
static int column_left_out(const NameTable *table, const NameList *list) {
    const int one = list->parts[0], other = list->parts[list->part_count - 1];
    const bool is_half =
        one == other && heading_kind(row_cell(table->headings, one)) < HEADING_FULL;
    for (int column = 0; column < MIN((int)table->headings->cells->len, MOST_COLUMNS); column++) {
        const char *heading = row_cell(table->headings, column);
        if (heading_kind(heading) != HEADING_UNKNOWN) {
            continue;
        }
        const int reach = is_half || !*heading;
        const bool is_near = column >= MIN(one, other) - reach && column <= MAX(one, other) + reach;
        const bool is_hinted = heading_hints_at_names(heading);
        for (guint i = 0; i < table->rows->len; i++) {
            const char *cell = row_cell(table->rows->pdata[i], column);
            if (is_hinted ? g_unichar_isalpha(g_utf8_get_char(cell))
                          : is_near && cell_could_be_name(cell)) {
                return column;
            }
        }
        if (!heading_is_for_adults(heading) && holds_more_names(table, list, column)) {
            return column;
        }
    }
    return NO_COLUMN;
}

void doubt_columns(const NameTable *table, Roster *roster) {
    const NameList *list = &g_array_index(table->lists, NameList, 0);
    const CellRow *top = table->headings ? table->headings : table->rows->pdata[0];
    g_autoptr(GArray) headed = g_array_new(FALSE, FALSE, sizeof(NameList));
    g_autofree char *doubt = NULL;
    int widest = 0;
    for (guint i = 0; i < table->rows->len; i++) {
        const CellRow *row = table->rows->pdata[i];
        /* A word processor puts a tab after a list's number or bullet. */
        g_autofree char *first = g_strconcat(row_cell(row, 0), " ", NULL);
        widest = MAX(widest, row->filled - !*cell_without_list_mark(first));
    }
    const bool is_headed = table->headings && columns_headed(table->headings, headed);
    if (!is_headed && widest > 1) {
        doubt = g_strdup("no heading says \"Name\", so the columns were guessed");
    } else if (table->lists->len > 1) {
        doubt =
            g_strdup_printf("the columns were read as %u lists side by side", table->lists->len);
    } else if (!column_holds_words(table->rows, list->parts[0]) &&
               (widest > 1 ||
                pattern_matches("@|^\\d+ ", row_cell(table->rows->pdata[table->rows->len - 1],
                                                     list->parts[0])))) {
        doubt = g_strdup("the column that was read does not seem to hold names alone");
    } else if (is_headed && widest > (int)top->cells->len) {
        doubt = g_strdup("a row has more cells than there are headings, so a name may be cut");
    } else if (is_headed && column_left_out(table, list) != NO_COLUMN) {
        g_autofree char *title = column_title(top, column_left_out(table, list));
        doubt =
            g_strdup_printf("column %s was left out, but may hold names or parts of them", title);
    }
    if (doubt) {
        table_remark(table, roster->doubts, PROBLEM_GUESSED_READING, top,
                     "%s; settle it with ⟦name-columns⟧", doubt);
    }
}

/* The ways in which a row may differ from the rest. */
typedef enum {
    ODD_MARKS,
    ODD_LONG,
    ODD_COMMA,
    ODD_ROLE,
    ODD_NARROW,
    ODD_APART,
    ODD_WORD,
    ODD_COUNT
} Oddity;

static const char *const ODDITIES[ODD_COUNT] = {
    [ODD_MARKS] = "has digits or signs in it",
    [ODD_LONG] = "is long for a name",
    [ODD_COMMA] = "may be several names",
    [ODD_ROLE] = "has a word such as \"teacher\" or \"total\" in it",
    [ODD_NARROW] = "has empty cells beside it",
    [ODD_APART] = "stands apart, like a title",
    [ODD_WORD] = "is one word at the top of a list, like a heading"};

static int count_of(const char *text, char mark) {
    int count = 0;
    for (; *text; text++) {
        count += *text == mark;
    }
    return count;
}

/* A bit for each Oddity. */
static unsigned oddities_of(const NameTable *table, guint index, const char *name) {
    const CellRow *row = table->rows->pdata[index];
    const CellRow *next = index + 1 < table->rows->len ? table->rows->pdata[index + 1] : NULL;
    const CellRow *usual = table->rows->pdata[table->rows->len / 2];
    /* A gradebook puts each test's date or weight in a first row that has no pupil's details. */
    bool is_thin_top = table->rows->len > 2 && row == table->rows->pdata[0] && row->filled > 1 &&
                       row->filled < (int)row->cells->len;
    for (guint i = 1; is_thin_top && i < table->rows->len; i++) {
        is_thin_top = row->filled < ((const CellRow *)table->rows->pdata[i])->filled;
    }
    const bool is_odd[ODD_COUNT] = {
        [ODD_MARKS] = !cell_could_be_name(name) || strpbrk(name, "#:=()[]?!/") != NULL,
        [ODD_LONG] = count_of(name, ' ') >= MOST_NAME_WORDS,
        [ODD_COMMA] = strpbrk(name, ",;&") || strstr(name, " and "),
        [ODD_ROLE] = pattern_matches("(?i)\\b(student|pupil|teacher|names?|total|absent|"
                                     "attendance|sheet|waiting|mrs?|ms|miss)\\b",
                                     name),
        [ODD_NARROW] = table->lists->len == 1 && (is_thin_top || 2 * row->filled < usual->filled),
        [ODD_APART] = (row->after_gap || (index == 0 && !table->headings)) &&
                      (!next || next->after_gap) && row->filled == 1,
        [ODD_WORD] = !strchr(name, ' ')};
    unsigned bits = 0;
    for (Oddity odd = 0; odd < ODD_COUNT; odd++) {
        bits |= (unsigned)is_odd[odd] << odd;
    }
    return bits;
}

/* What more than half of the rows do is not odd. */
void doubt_odd_rows(const NameTable *table, const NameList *list, Roster *roster) {
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autofree unsigned *bits = g_new0(unsigned, table->rows->len);
    int shared[ODD_COUNT] = {0}, named = 0;
    for (guint i = 0; i < table->rows->len; i++) {
        char *name = name_in(table->rows->pdata[i], list);
        g_ptr_array_add(names, name);
        bits[i] = *name ? oddities_of(table, i, name) : 0;
        named += *name != '\0';
        for (Oddity odd = 0; odd < ODD_COUNT; odd++) {
            shared[odd] += (bits[i] >> odd & 1U) != 0;
        }
    }
    for (guint i = 0; i < table->rows->len; i++) {
        const CellRow *row = table->rows->pdata[i];
        const bool is_top = i == 0 ? !table->headings : row->after_gap;
        for (Oddity odd = 0; odd < (is_top ? ODD_COUNT : ODD_WORD); odd++) {
            if ((bits[i] >> odd & 1U) && 2 * shared[odd] <= named) {
                table_remark(table, roster->doubts, PROBLEM_GUESSED_READING, row,
                             "\"%s\" was read as a pupil, but unlike the rest it %s",
                             (const char *)names->pdata[i], ODDITIES[odd]);
                break;
            }
        }
    }
}

void doubt_repeat(const NameTable *table, const CellRow *row, const char *name, Roster *roster) {
    g_autofree char *folded = g_utf8_casefold(name, -1);
    for (guint i = 0; i < roster->pupils->len; i++) {
        g_autofree char *earlier = g_utf8_casefold(roster_pupil(roster, i)->name, -1);
        if (g_str_equal(folded, earlier)) {
            table_remark(table, roster->doubts, PROBLEM_GUESSED_READING, row,
                         "\"%s\" repeats the name on line %d, and was read again as another pupil",
                         name, roster_pupil(roster, i)->line);
            return;
        }
    }
}
