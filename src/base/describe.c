/* A problem as a terminal shows it. */
#include "base/problem.h"
#include "base/words.h"

/* A club record is one long line, so only this many characters round the caret are shown. */
enum { EXCERPT_BEFORE = 50, EXCERPT_LENGTH = 76 };

static int terminal_width(gunichar character) {
    if (g_unichar_iszerowidth(character)) {
        return 0;
    }
    return g_unichar_iswide(character) ? 2 : 1;
}

static void append_excerpt(GString *text, const char *excerpt, int column) {
    g_autofree char *line = words_printable(excerpt);
    const int length = (int)g_utf8_strlen(line, -1);
    const int first = length > EXCERPT_LENGTH ? CLAMP(column - 1 - EXCERPT_BEFORE, 0, length) : 0;
    const char *cursor = g_utf8_offset_to_pointer(line, first);
    int indent = first > 0 ? 3 : 0;
    g_string_append(text, first > 0 ? "\n    ..." : "\n    ");
    for (int i = first; *cursor && i < first + EXCERPT_LENGTH; i++) {
        const gunichar character = g_utf8_get_char(cursor);
        g_string_append_unichar(text, character);
        indent += i < column - 1 ? terminal_width(character) : 0;
        cursor = g_utf8_next_char(cursor);
    }
    g_string_append(text, *cursor ? "..." : "");
    if (column > 0) {
        g_string_append_printf(text, "\n    %*s^", indent, "");
    }
}

static void append_place(GString *text, const Problem *problem) {
    if (problem->file) {
        g_string_append_printf(text, "%s:", problem->file);
        if (problem->line > 0) {
            g_string_append_printf(text, "%d:", problem->line);
        }
        if (problem->line > 0 && problem->column > 0) {
            g_string_append_printf(text, "%d:", problem->column);
        }
        g_string_append_c(text, ' ');
    }
    if (problem->path) {
        g_string_append_printf(text, "%s: ", problem->path);
    }
}

char *problem_describe(const Problem *problem, const char *label) {
    g_autoptr(GString) raw = g_string_new(NULL);
    append_place(raw, problem);
    if (label) {
        g_string_append_printf(raw, "%s: ", label);
    }
    if (problem->move > 0) {
        g_string_append_printf(raw, "move %d: ", problem->move);
    }
    g_string_append(raw, problem->message ? problem->message : "no reason was given");
    if (problem->code < PROBLEM_USAGE) {
        g_string_append_printf(raw, " [%s]", problem_code_name(problem->code));
    }
    g_autofree char *safe = words_printable(raw->str);
    GString *text = g_string_new(safe);
    if (problem->excerpt && problem->excerpt[0]) {
        append_excerpt(text, problem->excerpt, problem->column);
    }
    return g_string_free(text, FALSE);
}
