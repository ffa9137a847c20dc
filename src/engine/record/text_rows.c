#include "engine/record/text_rows.h"

#include "base/cells.h"
#include "base/words.h"

#include <string.h>

enum { LONGEST_ROW_BYTES = 4096, LONGEST_KEY_BYTES = 16 };

/* Trimmed, with none empty at the end. Typed columns are parted by several spaces. */
static GStrv cells_of(const char *text) {
    const char *separator = strchr(text, '\t') ? "\t" : strchr(text, ';') ? ";" : ",";
    if (!strstr(text, separator)) {
        g_autofree char *trimmed = g_strstrip(g_strdup(text));
        return strstr(trimmed, "  ") ? g_regex_split_simple("  +", trimmed, 0, 0)
                                     : g_strsplit(trimmed, "\n", -1);
    }
    GPtrArray *cells = g_ptr_array_new_with_free_func(g_free);
    guint used = 0;
    for (char *cell; (cell = cell_read(&text, separator)); text++) {
        g_ptr_array_add(cells, g_strstrip(cell));
        used = *cell ? cells->len : used;
        if (!*text) {
            break;
        }
    }
    g_ptr_array_set_size(cells, (int)used);
    g_ptr_array_add(cells, NULL);
    return (GStrv)g_ptr_array_free(cells, FALSE);
}

static char **first_filled(char **cells) {
    while (*cells && !**cells) {
        cells++;
    }
    return cells;
}

/* Counts a name in any of its spellings as that header. */
static HeaderKey key_meant(const char *name) {
    const NoteSense sense = note_sense(name);
    if (sense == SENSE_FIRST || sense == SENSE_SECOND) {
        return sense == SENSE_FIRST ? HEADER_FIRST : HEADER_SECOND;
    }
    return sense == SENSE_RESULT ? HEADER_RESULT : header_key_find(name);
}

/* The header whose name starts here, and the sign after that name. */
static HeaderKey key_at(const char *text, char *sign) {
    text += *text == '"';
    const size_t length = strspn(text, G_CSET_A_2_Z G_CSET_a_2_z "12 ");
    const char *after = text + length + (text[length] == '"');
    *sign = *after;
    if (length > LONGEST_KEY_BYTES || !g_ascii_isalpha(*text) || !strchr(":,;\t", *after)) {
        return HEADER_UNKNOWN;
    }
    g_autofree char *name = g_strchomp(g_strndup(text, length));
    return key_meant(name);
}

/* Free text may hold a word and a colon, so there a header needs a wide gap before it, unless it
 * is the one that the scoresheet prints beside this one. */
const char *text_row_next_header(const char *text) {
    char sign = 0;
    text += strspn(text, " ,;\t");
    const HeaderKey first = key_at(text, &sign);
    const bool in_cells = sign != ':';
    bool is_quoted = false;
    for (const char *at = text + strcspn(text, ":,;\t");
         first != HEADER_UNKNOWN && *at && *at != '#'; at++) {
        const bool starts_word = strchr(" ,;\t", at[-1]) && !is_quoted;
        is_quoted ^= *at == '"' && in_cells;
        const HeaderKey key = starts_word ? key_at(at, &sign) : HEADER_UNKNOWN;
        if (key == HEADER_UNKNOWN || key == first) {
            continue;
        }
        const bool is_cell = at[-1] != ' ' || (in_cells && strchr(",;\t", at[-2]));
        const bool is_expected = !header_is_free_text(first) ||
                                 (first == HEADER_FIRST && key == HEADER_SECOND) ||
                                 (first == HEADER_DATE && key == HEADER_EVENT);
        if (sign == ':' ? is_cell || at[-2] == ' ' || is_expected
                        : in_cells && is_cell && (sign || is_expected)) {
            return at;
        }
    }
    return NULL;
}

static void add_headers(const char *text, int number, LineContext context, GPtrArray *lines) {
    for (const char *start = text, *next; start; start = next) {
        next = text_row_next_header(start);
        g_autofree char *part =
            g_strdup_printf("%*s%.*s", (int)g_utf8_pointer_to_offset(text, start), "",
                            next ? (int)(next - start) : (int)strlen(start), start);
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

static bool heads_turns(const char *cell) {
    return is_one_of(cell, "|turn|move|no|number|");
}

static bool heads_part_of_move(const char *cell) {
    return is_one_of(cell, "|drew|tokens|anchors|/n|n|region|from|new spot|new spot, @|new spot "
                           "@|new|@|to|list|move|moves|comment|comments|notes|");
}

static RowTableKind table_headed(char **cells) {
    cells = first_filled(cells);
    if (g_strv_length(cells) < 2 || strchr(cells[0], ':')) {
        return TABLE_NONE;
    }
    if (heads_turns(cells[0])) {
        if (heads_part_of_move(*first_filled(cells + 1))) {
            return TABLE_TURNS;
        }
        return g_strv_length(cells) == 3 && *cells[1] ? TABLE_PAIRS : TABLE_NONE;
    }
    bool has_players = false;
    bool has_result = false;
    for (; cells[1]; cells++) {
        has_players |= key_meant(cells[0]) == HEADER_FIRST && key_meant(cells[1]) == HEADER_SECOND;
        has_result |= key_meant(cells[1]) == HEADER_RESULT;
    }
    return has_players && has_result ? TABLE_RESULTS : TABLE_NONE;
}

static bool is_turn(const char *cell) {
    const char *after = cell + strspn(cell, G_CSET_DIGITS);
    return after > cell && (g_str_equal(after, ".0") || !after[strspn(after, ".)")]);
}

static void add_blocks(char **cells, char **headings, int number, LineContext context,
                       GPtrArray *lines) {
    const guint count = g_strv_length(cells);
    const guint headed = g_strv_length(headings);
    const char *turn = *first_filled(headings);
    g_autoptr(GString) row = g_string_new(NULL);
    for (guint i = 0, block = 1; i < count; i++) {
        const bool is_spacer = i < headed && !*headings[i] && !*cells[i];
        g_string_append_printf(row, "%s%s", cells[i], is_spacer ? "" : "\t");
        if (i + 1 == count ||
            (i + 1 < headed && headings[i + 1] != turn && g_str_equal(headings[i + 1], turn))) {
            RecordLine *line = record_line_new(row->str, number, context);
            line->block = (int)block++;
            g_ptr_array_add(lines, line);
            g_string_truncate(row, 0);
        }
    }
}

/* In the order of the keys, so that whatever starts a game comes first. */
static void add_result(char **cells, char **headings, int number, LineContext context,
                       GPtrArray *lines) {
    g_ptr_array_add(lines, record_line_new("", number, context));
    for (HeaderKey key = 0; key <= HEADER_UNKNOWN; key++) {
        for (int i = 0; cells[i] && headings[i]; i++) {
            if (*cells[i] && key_meant(headings[i]) == key) {
                const char *name =
                    g_unichar_isalpha(g_utf8_get_char(headings[i])) ? headings[i] : "Note";
                g_ptr_array_add(
                    lines, record_line_of_header(key == HEADER_UNKNOWN ? name : header_name(key),
                                                 cells[i], number, context));
            }
        }
    }
}

static bool add_table_row(char **cells, const RowTable *table, int number, LineContext context,
                          GPtrArray *lines) {
    char **filled = first_filled(cells);
    const guint count = g_strv_length(filled);
    const bool is_numbered = count > 1 && is_turn(filled[0]);
    if (table->kind == TABLE_TURNS && is_numbered) {
        add_blocks(cells, table->headings, number, context, lines);
    } else if (table->kind == TABLE_PAIRS && is_numbered && count <= 3 && *filled[1]) {
        for (guint i = 1; i < count; i++) {
            g_ptr_array_add(lines, record_line_new(filled[i], number, context));
        }
    } else if (table->kind == TABLE_RESULTS && count > 1 &&
               g_strv_length(cells) <= g_strv_length(table->headings) &&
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
    g_auto(GStrv) cells = has_cells ? cells_of(text) : NULL;
    const RowTableKind kind = cells ? table_headed(cells) : TABLE_NONE;
    if (kind != TABLE_NONE) {
        char **filled = first_filled(cells);
        if (kind == TABLE_PAIRS && key_meant(filled[1]) == HEADER_UNKNOWN) {
            g_autofree char *names = g_strjoin(" v ", filled[1], filled[2], NULL);
            g_ptr_array_add(lines, record_line_of_header("Players", names, number, context));
        }
        g_strfreev(table->headings);
        *table = (RowTable){kind, g_steal_pointer(&cells)};
    } else if (!cells || !add_table_row(cells, table, number, context, lines)) {
        add_headers(text, number, context, lines);
    }
}

/* A spreadsheet takes (4) for -4. False if the cell holds anything but numbers. */
static bool append_signed_cell(GString *move, const char *cell, const char *signs) {
    cell += *cell == signs[0] || (*cell == '-' && signs[0] == '(');
    const size_t length = strspn(cell, G_CSET_DIGITS " ,;-@");
    const char *rest = cell + length + (signs[1] && cell[length] == signs[1]);
    if (strpbrk(cell, G_CSET_DIGITS) || *rest) {
        g_string_append_printf(move, "%c%.*s%s%s", signs[0], (int)length, cell, signs + 1, rest);
    }
    return !*rest || (signs[0] == '[' && rest > cell + length && !rest[1]);
}

char *text_row_as_move(const RecordLine *line, const TextForm *form) {
    if (!form->columns || line->club || !strpbrk(line->text, ",;\t") ||
        strlen(line->text) >= LONGEST_ROW_BYTES) {
        return NULL;
    }
    g_autofree char *plain = words_plain(line->text);
    plain[strcspn(plain, "#")] = '\0';
    g_auto(GStrv) cells = cells_of(plain);
    char **cell = first_filled(cells);
    if (!*cell || !is_turn(*cell)) {
        return NULL;
    }
    g_autoptr(GString) move = g_string_new(*cell++);
    const size_t number_length = g_string_append_c(move, ' ')->len;
    bool is_used = false;
    for (const char *const *signs = form->columns; *signs && *cell; signs++, cell++) {
        if (**signs ? !append_signed_cell(move, *cell, *signs) : strpbrk(*cell, "[]()") != NULL) {
            return NULL;
        }
        g_string_append(move, **signs ? "" : *cell);
        is_used = is_used || (**signs != '(' && (*cell)[strspn(*cell, "[]/ ")]);
    }
    g_string_truncate(move, is_used ? move->len : number_length);
    return *cell ? NULL : g_string_free(g_steal_pointer(&move), FALSE);
}

bool text_row_has_two_runs(const RecordLine *line) {
    const char *start = strpbrk(line->text, G_CSET_A_2_Z G_CSET_a_2_z);
    return start && (strpbrk(start, ",;\t") || strstr(start, "  ")) &&
           g_regex_match_simple(
               "^(?:[a-z]( ?)[a-z](?:\\1[a-z])*\"?(?: *[,;\\t][ ,;\\t]*|  +)\"?[a-z]\\1[a-z]|"
               "[a-z](?:,[a-z])+(?:\",\"|[ ;\\t]+)[a-z],[a-z])",
               start, G_REGEX_CASELESS, 0);
}
