/* Filling in {{values}} and &entities;.
 *
 * Markdown is parsed before values are filled in, so that none is ever read as markup; and it is
 * parsed from a masked copy, so that nothing in the braces is either. */
#include "press/template/tree.h"

#include <md4c-html.h>
#include <string.h>

enum { LEAST_BLANK = 3, MASK = 'x' };

/* Searches no further than the end of the line, which keeps the masking of a file linear. */
static const char *find_close(const char *open, const char *end) {
    for (const char *at = open + 2; at + 1 < end && *at != '\n'; at++) {
        if (at[0] == '{' && at[1] == '{') {
            return NULL;
        }
        if (at[0] == '}' && at[1] == '}') {
            return at;
        }
    }
    return NULL;
}

static void sink_text(const char *start, const char *end, PieceSink sink, void *context) {
    if (start < end) {
        g_autofree char *text = g_strndup(start, (size_t)(end - start));
        sink(text, false, context);
    }
}

/* The brace of "{lives}}", which would otherwise be printed in place of an answer; or NULL. */
static const char *find_half_opened(const char *start, const char *end) {
    for (const char *at = start; (at = memchr(at, '{', (size_t)(end - at))); at++) {
        const char *past = at + 1 + strspn(at + 1, G_CSET_a_2_z "_");
        const bool starts_word = at == start || !strchr("{^_\\", at[-1]);
        if (starts_word && past > at + 1 && past + 2 <= end && strncmp(past, "}}", 2) == 0) {
            return at;
        }
    }
    return NULL;
}

bool span_fill(Composer *composer, Span span, PieceSink sink, void *context, Problem *problem) {
    const char *text = span.source->text;
    const char *end = text + span.end;
    const char *rest = text + span.start;
    const char *slip = composer ? find_half_opened(rest, end) : NULL;
    if (slip) {
        problem_set(problem, PROBLEM_SYNTAX, "a value starts with two braces, {{");
        return source_blame(span.source, (size_t)(slip - text), problem);
    }
    for (const char *open; composer && (open = g_strstr_len(rest, end - rest, "{{"));) {
        if (open > text && open[-1] == '\\') {
            sink_text(rest, MAX(open - 1, rest), sink, context);
            sink("{{", false, context);
            rest = open + 2;
            continue;
        }
        const char *close = find_close(open, end);
        if (!close) {
            problem_set(problem, PROBLEM_SYNTAX, "these {{ are not closed by }} on the same line");
            return source_blame(span.source, (size_t)(open - text), problem);
        }
        const Span inside = {span.source, (size_t)(open + 2 - text), (size_t)(close - text)};
        g_autofree char *value = expression_value(composer, inside, problem);
        if (!value) {
            return false;
        }
        sink_text(rest, open, sink, context);
        sink(value, true, context);
        rest = close + 2;
    }
    sink_text(rest, end, sink, context);
    return true;
}

static void append_piece(const char *text, bool is_value G_GNUC_UNUSED, void *context) {
    g_string_append(context, text);
}

char *span_filled(Composer *composer, Span span, Problem *problem) {
    GString *text = g_string_new(NULL);
    return g_string_free(text, !span_fill(composer, span, append_piece, text, problem));
}

/* Past the maths that opens here, or NULL when this dollar is only money, as in "$5 and $10". */
static char *past_maths(char *open) {
    if (open[1] == '$') {
        char *close = strchr(open + 2, '$');
        return close && close[1] == '$' ? close + 2 : NULL;
    }
    char *close = strchr(open + 1, '$');
    const bool is_maths = close && !g_ascii_isspace(open[1]) && !g_ascii_isspace(close[-1]) &&
                          !g_ascii_isdigit(close[1]) && !g_strstr_len(open, close - open, "\n\n");
    return is_maths ? close + 1 : NULL;
}

static void mask_money(char *text) {
    for (char *dollar = strchr(text, '$'); dollar; dollar = strchr(dollar, '$')) {
        const bool is_escaped = dollar > text && dollar[-1] == '\\';
        char *past = is_escaped ? dollar + 1 : past_maths(dollar);
        if (!past) {
            *dollar = MASK;
        }
        dollar = past ? past : dollar + 1;
    }
}

char *span_masked(Span span) {
    char *text = span_text(span);
    const char *end = text + span_length(span);
    for (char *at = text; at < end;) {
        const char *close = at[0] == '{' && at[1] == '{' ? find_close(at, end) : NULL;
        const size_t underscores = strspn(at, "_");
        const size_t length = close ? (size_t)(close + 2 - at) : underscores;
        if (close || underscores >= LEAST_BLANK) {
            memset(at, MASK, length);
        }
        at += MAX(length, 1);
    }
    mask_money(text);
    return text;
}

static void keep_html(const MD_CHAR *text, MD_SIZE size, void *html) {
    g_string_append_len(html, text, size);
}

/* md4c keeps its table of entities in its HTML writer, which escapes four characters again. */
char *entity_text(const char *entity) {
    static const char *const UNDONE[][2] = {{"<p>", ""},   {"</p>\n", ""},   {"&lt;", "<"},
                                            {"&gt;", ">"}, {"&quot;", "\""}, {"&amp;", "&"}};
    GString *text = g_string_new(NULL);
    md_html(entity, (MD_SIZE)strlen(entity), keep_html, text, 0, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(UNDONE); i++) {
        g_string_replace(text, UNDONE[i][0], UNDONE[i][1], 0);
    }
    return g_string_free(text, FALSE);
}
