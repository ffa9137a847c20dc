/* What is worth a second look in a table that has been read. */
#include "engine/roster/table.h"

#include "base/pattern.h"

#include <string.h>

static void remark(const NameTable *table, GArray *list, ProblemCode code, const CellRow *row,
                   const char *message) {
    Problem *added = problem_list_add(list);
    problem_set(added, code, "%s", message);
    problem_place(added, table->file, row->line, 0, NULL);
}

void table_doubt(const NameTable *table, const CellRow *row, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    remark(table, table->roster->doubts, PROBLEM_GUESSED_READING, row, message);
}

void table_pass_over(const NameTable *table, const CellRow *row, const char *why, bool in_doubt) {
    g_autofree char *quote = pattern_replace("^(.{60}).+", row->text, "\\1...");
    g_autofree char *message = g_strdup_printf("passed over \"%s\", %s", quote, why);
    remark(table, table->roster->passed_over, PROBLEM_IGNORED_TEXT, row, message);
    if (in_doubt) {
        remark(table, table->roster->doubts, PROBLEM_IGNORED_TEXT, row, message);
    }
}

/* Most of its cells are new, and are written as the names beside them are. */
static bool holds_more_names(const NameTable *table, const NameList *list, int column) {
    g_autoptr(GHashTable) alike = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < table->rows->len; i++) {
        g_autofree char *name = name_in(table->rows->pdata[i], list);
        const char *cell = row_cell(table->rows->pdata[i], column);
        g_auto(GStrv) last = pattern_groups("(?<!\\S)[^\\s\\p{Ll}][^\\s,]*(?=,|$)", cell);
        if (cell_could_be_name(cell) && !strchr(cell, ' ') == !strchr(name, ' ') && last &&
            *g_utf8_next_char(cell) && (!strstr(name, last[0]) || !strchr(name, ' '))) {
            g_hash_table_add(alike, (void *)cell);
        }
    }
    return 3 * g_hash_table_size(alike) >= 2 * table->rows->len;
}

/* It has words where part of a name would be, or has more names. */
static bool may_hold_names(const NameTable *table, const NameList *list, int column) {
    const int one = list->parts[0], other = list->parts[list->part_count - 1];
    const char *heading = row_cell(table->headings, column);
    const HeadingKind kind = heading_kind(heading);
    if (kind != HEADING_UNKNOWN) {
        return kind >= HEADING_FULL && kind <= HEADING_PERSON && column != one && column != other &&
               holds_more_names(table, list, column);
    }
    const int reach =
        !*heading || (one == other && heading_kind(row_cell(table->headings, one)) < HEADING_FULL);
    const bool is_near = column >= MIN(one, other) - reach && column <= MAX(one, other) + reach;
    const bool is_hinted = pattern_matches(
        "(?i)^(partner|opponent|initial|(name|pupil|student|player) ?\\d)$", heading);
    for (guint i = 0; i < table->rows->len; i++) {
        const char *cell = row_cell(table->rows->pdata[i], column);
        if (is_hinted ? pattern_matches("^\\pL", cell) : is_near && cell_could_be_name(cell)) {
            return true;
        }
    }
    return holds_more_names(table, list, column);
}

/* A word processor puts a tab after a list's number or bullet, which makes no column. */
static int most_cells_filled(const GPtrArray *rows) {
    int most = 0;
    for (int i = 0; row_at(rows, i); i++) {
        g_autofree char *first = g_strconcat(row_cell(row_at(rows, i), 0), " ", NULL);
        most = MAX(most, row_at(rows, i)->filled - !*cell_without_list_mark(first));
    }
    return most;
}

static bool adds_to_whole_names(const NameTable *table, const NameList *list) {
    guint count = 0;
    for (int i = 0; row_at(table->rows, i); i++) {
        g_autofree char *name = name_in(row_at(table->rows, i), list);
        const char *whole = row_cell(row_at(table->rows, i), list->whole);
        count += strchr(whole, ' ') && strlen(name) > strlen(whole);
    }
    return 2 * count > table->rows->len;
}

static char *doubt_of_columns(const NameTable *table) {
    const NameList *list = &g_array_index(table->lists, NameList, 0);
    const int widest = most_cells_filled(table->rows);
    g_autoptr(GArray) headed = g_array_new(FALSE, FALSE, sizeof(NameList));
    const bool is_headed = columns_headed(table->headings, headed);
    const char *last = row_cell(table->rows->pdata[table->rows->len - 1], list->parts[0]);
    if (!is_headed && widest > 1) {
        return g_strdup("no heading says \"Name\", so the columns were guessed");
    }
    if (table->lists->len > 1) {
        return g_strdup_printf("the columns were read as %u lists side by side", table->lists->len);
    }
    if (!column_holds_words(table->rows, list->parts[0]) &&
        (widest > 1 || pattern_matches("@|^\\d+ ", last))) {
        return g_strdup("the column that was read does not seem to hold names alone");
    }
    if (adds_to_whole_names(table, list)) {
        return g_strdup("one column seems to hold whole names, but another was joined to it");
    }
    if (is_headed && widest > (int)table->headings->cells->len) {
        return g_strdup("a row has more cells than there are headings, so a name may be cut");
    }
    for (int column = 0; is_headed && column < row_width(table->headings); column++) {
        if (may_hold_names(table, list, column)) {
            g_autofree char *title = column_title(table->headings, column);
            return g_strdup_printf("column %s was left out, but may hold names or parts of them",
                                   title);
        }
    }
    return NULL;
}

void doubt_columns(const NameTable *table) {
    g_autofree char *doubt = doubt_of_columns(table);
    if (doubt) {
        table_doubt(table, table->headings ? table->headings : table->rows->pdata[0],
                    "%s; settle it with ⟦name-columns⟧", doubt);
    }
}

void doubt_quotations(const NameTable *table) {
    for (int i = 0; row_at(table->rows, i); i++) {
        if (row_at(table->rows, i)->swallows_rows) {
            table_doubt(table, row_at(table->rows, i),
                        "a quotation mark here joins the next lines to this row, and any names on "
                        "them were not read; take it out");
        }
    }
}

#define SIGNS "[^\\pL\\pM\\p{Pd}\\p{Cf} .,;&'\"`´‘’“”·・׳]| - "

/* The ways in which a row may differ from the rest. Those from ODD_WORD on count only at the edge
 * of a list, where titles and totals stand, and only if hardly a row within it is the same. */
enum { ODD_ROLE = 4, ODD_NARROW, ODD_APART, ODD_WORD, ODD_UNMARKED, ODD_COUNT = ODD_UNMARKED + 4 };
static const struct {
    const char *words, *pattern;
} ODDITIES[ODD_COUNT] = {
    {"has digits or signs in it", SIGNS "|^\\PL*$|^[A-Za-z]$"},
    {"is long for a name", "^(\\S+ ){6}"},
    {"may be several names", "[,;&](?! [JS]r)| and "},
    {"has a word such as \"teacher\" or \"total\" in it",
     "(?i)\\b(student|pupil|teacher|names?|total|average|points|absent|present|attendance|sheet|"
     "waiting|reserves|tbc|bye|null|cup|(mon|tues|wednes|thurs|fri)day|mrs?|ms|miss|dr)\\b"},
    [ODD_ROLE] = {"is marked as staff or as having left",
                  "(?i)(^|, )(teacher|staff|withdrawn|leaver|inactive|dropped)(,|$)"},
    [ODD_NARROW] = {"has empty cells beside it", NULL},
    [ODD_APART] = {"stands apart, like a title", NULL},
    [ODD_WORD] = {"is one word, like a heading or a total", "^\\S+$"},
    [ODD_UNMARKED] = {"has no number or bullet, like a title", NULL},
    {"is several words, like a title", "\\S \\S"},
    {"has no comma, like a title", "^[^,]*$"},
    {"is in capitals, like a title", "^\\p{Lu}{3}\\P{Ll}*$"}};

/* What is wrong even when most rows do it. */
static const struct {
    const char *words, *pattern;
} HABITS[] = {
    {"each row was read as one pupil, but most seem to hold two; give each a row",
     "\\pL \\pL[^,;]*[,;] ?\\S+ \\pL{2}|\\pL (and|&|vs?\\.?|[-+/]) \\p{Lu}|\\pL[、，]\\pL"},
    {"most rows seem to hold more than a name, and are printed as they are typed",
     "^[-=']|[:([*\\p{Sm}\\p{So}]|\\pL[ ,]+\\pL.*\\d"}};

/* A gradebook puts each test's date or weight in a first row that has no pupil's details. */
static bool is_narrow(const GPtrArray *rows, int index) {
    const CellRow *row = row_at(rows, index);
    bool is_thin_top =
        index == 0 && rows->len > 2 && row->filled > 1 && row->filled < row_width(row);
    for (int i = 1; is_thin_top && row_at(rows, i); i++) {
        is_thin_top = row->filled < row_at(rows, i)->filled;
    }
    return is_thin_top || 2 * row->filled < row_at(rows, (int)rows->len / 2)->filled;
}

static bool is_odd(const NameTable *table, int index, const char *name, int oddity) {
    const CellRow *row = row_at(table->rows, index), *next = row_at(table->rows, index + 1);
    if (oddity == ODD_APART) {
        return (row->after_gap || (index == 0 && !table->headings)) && (!next || next->after_gap) &&
               row->filled == 1;
    }
    if (oddity == ODD_UNMARKED) {
        g_autofree char *first = g_strconcat(row_cell(row, 0), " ", NULL);
        return cell_without_list_mark(first) == first;
    }
    return oddity == ODD_NARROW
               ? table->lists->len == 1 && is_narrow(table->rows, index)
               : pattern_matches(ODDITIES[oddity].pattern, oddity == ODD_ROLE ? row->text : name);
}

/* A gradebook's own rows are its first and last; a title heads a list that has no headings. */
static bool may_count(const NameTable *table, int index, int oddity) {
    const CellRow *row = row_at(table->rows, index);
    const bool is_end = index == 0 || !row_at(table->rows, index + 1);
    return oddity < ODD_WORD || (index == 0 ? !table->headings : row->after_gap) ||
           (oddity == ODD_WORD && is_end && row->filled > 1 && table->rows->len > 2);
}

static void doubt_habits(const NameTable *table, const NameList *list) {
    for (size_t habit = 0; habit < G_N_ELEMENTS(HABITS); habit++) {
        int lead = 0;
        for (int i = 0; row_at(table->rows, i); i++) {
            g_autofree char *name = name_in(row_at(table->rows, i), list);
            lead += pattern_matches(HABITS[habit].pattern, name) ? 1 : -(*name != '\0');
        }
        if (lead > 0) {
            table_doubt(table, row_at(table->rows, 0), "%s", HABITS[habit].words);
            return;
        }
    }
}

/* What more than half of the rows do is not odd. */
void doubt_odd_rows(const NameTable *table, const NameList *list) {
    enum { WEIGHT_WITHIN = 5 };
    doubt_habits(table, list);
    int shared[ODD_COUNT] = {0}, named = 0;
    for (int i = 0; row_at(table->rows, i); i++) {
        g_autofree char *name = name_in(row_at(table->rows, i), list);
        named += *name != '\0';
        for (int odd = 0; *name && odd < ODD_COUNT; odd++) {
            const int weight = may_count(table, i, odd) ? 1 : WEIGHT_WITHIN;
            shared[odd] += weight * is_odd(table, i, name, odd);
        }
    }
    for (int i = 0; row_at(table->rows, i); i++) {
        g_autofree char *name = name_in(row_at(table->rows, i), list);
        for (int odd = 0; *name && odd < ODD_COUNT; odd++) {
            if (2 * shared[odd] <= named && may_count(table, i, odd) &&
                is_odd(table, i, name, odd)) {
                table_doubt(table, row_at(table->rows, i),
                            "\"%s\" was read as a pupil, but unlike the rest it %s", name,
                            ODDITIES[odd].words);
                break;
            }
        }
    }
}

void doubt_repeat(const NameTable *table, const CellRow *row, const char *name) {
    g_autofree char *folded = g_utf8_casefold(name, -1);
    for (guint i = 0; i < table->roster->pupils->len; i++) {
        const Pupil *pupil = roster_pupil(table->roster, i);
        g_autofree char *earlier = g_utf8_casefold(pupil->name, -1);
        if (g_str_equal(folded, earlier)) {
            table_doubt(table, row,
                        "\"%s\" repeats the name on line %d, and was read again as another pupil",
                        name, pupil->line);
            return;
        }
    }
}
