#include "engine/record/text_rows.h"

#include "base/words.h"

#include <string.h>

enum { LONGEST_KEY_BYTES = 16 };

/* The header whose name starts here, and the sign after that name. */
static HeaderKey key_at(const char *text, char *sign) {
    text += *text == '"';
    const size_t length = strspn(text, G_CSET_A_2_Z G_CSET_a_2_z "12 ");
    const char *after = text + length + (text[length] == '"');
    *sign = (char)(*after == '=' ? ':' : *after);
    if (length > LONGEST_KEY_BYTES || !g_ascii_isalpha(*text) || !strchr(":,;\t", *sign)) {
        return HEADER_UNKNOWN;
    }
    g_autofree char *name = g_strchomp(g_strndup(text, length));
    return header_key_meant(name);
}

/* An event's name may hold a word and a colon, so after one a header needs a wide gap. */
const char *text_row_next_header(const char *text) {
    char sign = 0;
    text += strspn(text, " ,;\t");
    const HeaderKey first = key_at(text, &sign);
    const bool in_cells = sign != ':';
    bool is_quoted = false;
    for (const char *at = text + strcspn(text, ":=,;\t");
         first != HEADER_UNKNOWN && *at && *at != '#'; at++) {
        const bool starts_word = strchr(" ,;\t", at[-1]) && !is_quoted;
        is_quoted ^= *at == '"' && in_cells;
        const HeaderKey key = starts_word ? key_at(at, &sign) : HEADER_UNKNOWN;
        if (key == HEADER_UNKNOWN || key == first) {
            continue;
        }
        const bool is_cell = at[-1] != ' ' || (in_cells && strchr(",;\t", at[-2]));
        if (sign == ':' ? is_cell || at[-2] == ' ' || first != HEADER_EVENT
                        : in_cells && is_cell &&
                              (sign || !header_is_free_text(first) || key == first + 1)) {
            return at;
        }
    }
    return NULL;
}

static void add_headers(const char *text, int number, LineContext context, GPtrArray *lines) {
    for (const char *start = text, *next; start; start = next) {
        next = text_row_next_header(start);
        const char *end = next ? next : start + strlen(start);
        if (next && end - start > 3 && end[-3] == ' ' && strchr("/|-&", end[-2])) {
            end -= 2; /* a sign that only parts the two */
        }
        g_autofree char *part = g_strdup_printf(
            "%*s%.*s", (int)g_utf8_pointer_to_offset(text, start), "", (int)(end - start), start);
        if (start > text) {
            part[g_utf8_pointer_to_offset(text, start) - 1] = '\t'; /* so a quote opens a cell */
        }
        g_ptr_array_add(lines, record_line_new(part, number, context));
    }
}

static bool is_one_of(const char *cell, const char *words) {
    g_autofree char *name = words_name(cell);
    g_autofree char *word = g_strconcat("|", name, "|", NULL);
    return strstr(words, word) != NULL;
}

static bool heads_remarks(const char *cell) {
    return is_one_of(cell, "|comment|comments|note|notes|remark|remarks|");
}

static bool heads_part_of_move(const char *cell) {
    return heads_remarks(cell) ||
           is_one_of(cell, "|drew|tokens|anchors|strands|/n|region|from|from arm|to|move|moves|");
}

static bool is_of_result(HeaderKey key) {
    return key == HEADER_FIRST || key == HEADER_SECOND || key == HEADER_RESULT;
}

/* Each column's heading is beside another, where headers that share a row have values between. */
static bool heads_results(char **cells) {
    bool has[HEADER_COUNT + 1] = {false};
    bool are_side_by_side = false;
    HeaderKey last = HEADER_UNKNOWN;
    for (; *cells; cells++) {
        const HeaderKey key = header_key_meant(*cells);
        has[key] = true;
        are_side_by_side |= key != last && is_of_result(key) && is_of_result(last);
        last = key;
    }
    return are_side_by_side && has[HEADER_FIRST] && has[HEADER_SECOND] && has[HEADER_RESULT];
}

static RowTableKind table_headed(char **cells) {
    if (g_strv_length(cells) < 2 || strchr(cells[0], ':')) {
        return TABLE_NONE;
    }
    if (heads_results(cells)) {
        return TABLE_RESULTS;
    }
    bool has_parts = false;
    for (char **cell = cells + 1; *cell; cell++) {
        has_parts |= heads_part_of_move(*cell);
    }
    if (!is_one_of(cells[0], "|turn|move|no|number|")) {
        return TABLE_NONE;
    }
    const bool is_pair =
        g_strv_length(cells) == 3 && *cells[1] && header_key_meant(cells[1]) != HEADER_SECOND;
    return has_parts ? TABLE_TURNS : is_pair ? TABLE_PAIRS : TABLE_NONE;
}

static void add_blocks(char **cells, char **headings, int number, LineContext context,
                       GPtrArray *lines) {
    const guint count = g_strv_length(cells);
    const guint headed = g_strv_length(headings);
    const char *turn = *text_cells_from_first(headings);
    g_autoptr(GString) row = g_string_new(NULL);
    for (guint i = 0, block = 1; i < count; i++) {
        if (i >= headed || ((*headings[i] || *cells[i]) && !heads_remarks(headings[i]))) {
            g_string_append_printf(row, "%s\t", cells[i]);
        }
        if (i + 1 == count ||
            (i + 1 < headed && headings[i + 1] != turn && g_str_equal(headings[i + 1], turn))) {
            RecordLine *line = record_line_new(row->str, number, context);
            line->block = (int)block++;
            g_ptr_array_add(lines, line);
            g_string_truncate(row, 0);
        }
    }
}

/* Each cell is a header or a note, named by its column. */
static void add_result(char **cells, char **headings, int number, LineContext context,
                       GPtrArray *lines) {
    const guint first = lines->len;
    for (int i = 0; cells[i]; i++) {
        const HeaderKey key = header_key_meant(headings[i]);
        const char *name = key == HEADER_FIRST || key == HEADER_SECOND       ? header_name(key)
                           : g_unichar_isalpha(g_utf8_get_char(headings[i])) ? headings[i]
                                                                             : "Note";
        if (*cells[i]) {
            RecordLine *line = record_line_of_header(name, cells[i], number, context);
            g_ptr_array_insert(lines, line->key == HEADER_GAME ? (int)first : -1, line);
        }
    }
    ((RecordLine *)lines->pdata[first])->starts_game = true;
}

/* Under a last heading of Result, a score may run over into the next cell. */
static void join_score(char **cells, char **headings) {
    const guint count = g_strv_length(headings);
    if (g_strv_length(cells) == count + 1 &&
        header_key_meant(headings[count - 1]) == HEADER_RESULT &&
        text_cell_is_turn(cells[count - 1]) && text_cell_is_turn(cells[count])) {
        g_autofree char *first = cells[count - 1];
        g_autofree char *second = g_steal_pointer(&cells[count]);
        cells[count - 1] = g_strconcat(first, " to ", second, NULL);
    }
}

static bool add_table_row(char **cells, RowTable *table, int number, LineContext context,
                          GPtrArray *lines) {
    if (table->kind == TABLE_RESULTS) {
        join_score(cells, table->headings);
    }
    char **filled = text_cells_from_first(cells);
    const guint count = g_strv_length(filled);
    const bool is_numbered = count > 1 && text_cell_is_turn(filled[0]);
    if (table->kind == TABLE_TURNS && is_numbered) {
        add_blocks(cells, table->headings, number, context, lines);
    } else if (table->kind == TABLE_PAIRS && is_numbered && count <= 3 && *filled[1] &&
               (!table->lacks_reply || g_ascii_strtoll(filled[0], NULL, 10) == 1)) {
        for (guint i = 1; i < count; i++) {
            g_ptr_array_add(lines, record_line_new(filled[i], number, context));
        }
        table->lacks_reply = count == 2;
    } else if (table->kind == TABLE_RESULTS && count == 1 && text_cell_is_turn(filled[0]) &&
               filled == cells && !is_of_result(header_key_meant(table->headings[0]))) {
        g_ptr_array_add(lines, record_line_new("", number, context)); /* a spare numbered row */
    } else if (table->kind == TABLE_RESULTS && count > 0 &&
               g_strv_length(cells) <= g_strv_length(table->headings) &&
               (count > 1 || !strpbrk(filled[0], ":" G_CSET_DIGITS)) &&
               header_key_find(filled[0]) == HEADER_UNKNOWN) {
        add_result(cells, table->headings, number, context, lines);
    } else {
        return false;
    }
    return true;
}

void text_row_read(const char *text, int number, LineContext context, RowTable *table,
                   GPtrArray *lines) {
    if (strnlen(text, LONGEST_ROW_BYTES) == LONGEST_ROW_BYTES || text[strspn(text, " ")] == '#') {
        g_ptr_array_add(lines, record_line_new(text, number, context));
        return;
    }
    const bool has_cells = strpbrk(text, ",;\t") || strstr(text, "  ");
    g_auto(GStrv) cells = has_cells ? text_cells(text, table->separator) : NULL;
    char **filled = cells ? text_cells_from_first(cells) : NULL;
    const RowTableKind kind = cells ? table_headed(filled) : TABLE_NONE;
    if (kind != TABLE_NONE) {
        if (kind == TABLE_PAIRS && header_key_meant(filled[1]) == HEADER_UNKNOWN) {
            g_ptr_array_add(lines, record_line_of_header("Player 1", filled[1], number, context));
            g_ptr_array_add(lines, record_line_of_header("Player 2", filled[2], number, context));
        }
        g_strfreev(table->headings);
        *table = (RowTable){.kind = kind,
                            .headings = g_steal_pointer(&cells),
                            .separator = text_separator(text, table->separator)};
    } else if (!cells || !add_table_row(cells, table, number, context, lines)) {
        add_headers(text, number, context, lines);
    }
}
