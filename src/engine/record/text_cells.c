#include "engine/record/text_cells.h"

#include "base/cells.h"
#include "base/pattern.h"
#include "base/words.h"

#include <string.h>

char text_separator(const char *text, char usual) {
    const char choices[] = {(char)(usual ? usual : '\t'), '\t', ';', '\0'};
    const char *choice = choices;
    while (*choice && !strchr(text, *choice)) {
        choice++;
    }
    return (char)(*choice ? *choice : ',');
}

GStrv text_cells(const char *text, char usual_separator) {
    const char separator[] = {text_separator(text, usual_separator), '\0'};
    if (!strstr(text, separator)) {
        g_autofree char *trimmed = g_strstrip(g_strdup(text));
        return strstr(trimmed, "  ") ? g_regex_split(pattern_compiled("  +"), trimmed, 0)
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

char **text_cells_from_first(char **cells) {
    while (*cells && !**cells) {
        cells++;
    }
    return cells;
}

bool text_cell_is_turn(const char *cell) {
    const char *after = cell + strspn(cell, G_CSET_DIGITS);
    return after > cell && (g_str_equal(after, ".0") || !after[strspn(after, ".)")]);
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
    g_auto(GStrv) cells = text_cells(plain, 0);
    char **cell = text_cells_from_first(cells);
    if (!*cell || !text_cell_is_turn(*cell)) {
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
           pattern_matches(
               "(?i)^(?:[a-z]( ?)[a-z](?:\\1[a-z])*\"?(?: *[,;\\t][ ,;\\t]*|  +)\"?[a-z]\\1[a-z]|"
               "[a-z](?:,[a-z])+(?:\",\"|[ ;\\t]+)[a-z],[a-z])",
               start);
}
