#include "press/typeset/prose.h"

#include <string.h>

static void run_clear(void *item) {
    ProseRun *run = item;
    g_free(run->text);
    g_free(run->link);
}

Prose *prose_new(void) {
    Prose *prose = g_new(Prose, 1);
    prose->runs = g_array_new(FALSE, FALSE, sizeof(ProseRun));
    g_array_set_clear_func(prose->runs, run_clear);
    return prose;
}

Prose *prose_copy(const Prose *prose) {
    Prose *copy = prose_new();
    for (guint i = 0; i < prose->runs->len; i++) {
        const ProseRun *run = &g_array_index(prose->runs, ProseRun, i);
        prose_add_link(copy, run->text, run->marks, run->link);
    }
    return copy;
}

void prose_free(Prose *prose) {
    if (prose) {
        g_array_unref(prose->runs);
        g_free(prose);
    }
}

Prose *prose_marked(const char *text, unsigned marks) {
    Prose *prose = prose_new();
    prose_add(prose, text, marks);
    return prose;
}

Prose *prose_of(const char *text) {
    return prose_marked(text, PROSE_PLAIN);
}

Prose *prose_printf(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return prose_of(text);
}

static ProseRun *last_run(const Prose *prose) {
    return prose_is_empty(prose) ? NULL
                                 : &g_array_index(prose->runs, ProseRun, prose->runs->len - 1);
}

void prose_add_link(Prose *prose, const char *text, unsigned marks, const char *link) {
    enum { LONGEST_JOINED_RUN = 1000 }; /* joining copies the run, so it must stay short */
    if (!*text) {
        return;
    }
    ProseRun *last = last_run(prose);
    if (last && last->marks == marks && g_strcmp0(last->link, link) == 0 &&
        strnlen(last->text, LONGEST_JOINED_RUN) < LONGEST_JOINED_RUN) {
        g_autofree char *before = last->text;
        last->text = g_strconcat(before, text, NULL);
        return;
    }
    const ProseRun run = {g_strdup(text), marks, g_strdup(link)};
    g_array_append_val(prose->runs, run);
}

void prose_add(Prose *prose, const char *text, unsigned marks) {
    prose_add_link(prose, text, marks, NULL);
}

static gunichar last_character(const char *text) {
    return g_utf8_get_char(g_utf8_prev_char(text + strlen(text)));
}

static bool quote_opens_after(gunichar before) {
    const GUnicodeType type = g_unichar_type(before);
    return g_unichar_isspace(before) || type == G_UNICODE_OPEN_PUNCTUATION ||
           type == G_UNICODE_INITIAL_PUNCTUATION || type == G_UNICODE_DASH_PUNCTUATION;
}

/* The printer's character for what is typed at `*cursor`, which moves past it. */
static gunichar typed_character(const char **cursor, gunichar before) {
    static const struct {
        const char *typed;
        gunichar printed;
    } SPELLINGS[] = {{"---", 0x2014}, {"--", 0x2013}, {"...", 0x2026}};
    for (size_t i = 0; i < G_N_ELEMENTS(SPELLINGS); i++) {
        if (g_str_has_prefix(*cursor, SPELLINGS[i].typed)) {
            *cursor += strlen(SPELLINGS[i].typed);
            return SPELLINGS[i].printed;
        }
    }
    const gunichar character = g_utf8_get_char(*cursor);
    *cursor = g_utf8_next_char(*cursor);
    if (character == ' ' && g_unichar_isalpha(before) && g_ascii_isdigit(**cursor)) {
        return g_utf8_get_char(NO_BREAK_SPACE);
    }
    if (character == '"') {
        return quote_opens_after(before) ? 0x201c : 0x201d;
    }
    if (character == '\'') {
        return quote_opens_after(before) ? 0x2018 : 0x2019;
    }
    return character;
}

void prose_add_typed(Prose *prose, const char *text, unsigned marks, const char *link) {
    gunichar before = prose_is_empty(prose) ? ' ' : last_character(last_run(prose)->text);
    g_autoptr(GString) printed = g_string_new(NULL);
    while (*text) {
        before = typed_character(&text, before);
        g_string_append_unichar(printed, before);
    }
    prose_add_link(prose, printed->str, marks, link);
}

void prose_tie_ending(Prose *prose) {
    enum { LONGEST_TIED_WORD = 7 };
    size_t word_bytes = 0;
    for (guint i = prose->runs->len; i-- > 0 && word_bytes <= LONGEST_TIED_WORD;) {
        ProseRun *run = &g_array_index(prose->runs, ProseRun, i);
        char *space = strrchr(run->text, ' ');
        word_bytes += strlen(space ? space + 1 : run->text);
        if (space && word_bytes <= LONGEST_TIED_WORD) {
            g_autofree char *before = run->text;
            *space = '\0';
            run->text = g_strconcat(before, NO_BREAK_SPACE, space + 1, NULL);
            return;
        }
    }
}

bool prose_is_empty(const Prose *prose) {
    return prose->runs->len == 0;
}

char *prose_text(const Prose *prose) {
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < prose->runs->len; i++) {
        g_string_append(text, g_array_index(prose->runs, ProseRun, i).text);
    }
    return g_string_free(text, FALSE);
}
