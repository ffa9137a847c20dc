#include "engine/record/record_line.h"

#include "base/cells.h"
#include "base/pattern.h"
#include "base/words.h"
#include "engine/record/forms.h"

#include <string.h>

#define SEPARATORS ",;\t"

enum { LONGEST_KEY_BYTES = 80, LONGEST_HEADER_BYTES = 8192 };

/* Quotes are a spreadsheet's only when they go round a whole cell. */
static char *without_cell_quotes(const char *text) {
    GString *cells = g_string_new(NULL);
    for (const char *cursor = text; *cursor;) {
        const bool is_quoted = *cursor == '"' && (cursor == text || strchr(SEPARATORS, cursor[-1]));
        const char *end = cursor;
        g_autofree char *cell = is_quoted ? cell_read(&end, SEPARATORS " \"") : NULL;
        if (cell && end[-1] == '"') {
            g_string_append(cells, cell);
            cursor = end;
        } else {
            g_string_append_c(cells, *cursor++);
        }
    }
    return g_string_free(cells, FALSE);
}

static bool is_padding(gunichar character) {
    return g_unichar_isspace(character) || character == ',' || character == ';';
}

static bool is_invisible(gunichar character) {
    return character == 0x2060 || character == 0x200b || character == 0xfeff || character == 0xad;
}

char *record_line_tidy_value(const char *value, bool is_free_text) {
    GString *tidy = g_string_new(NULL);
    size_t kept = 0; /* up to the last character that is not padding */
    bool after_padding = false;
    bool has_begun = false;
    for (const char *cursor = value; *cursor; cursor = g_utf8_next_char(cursor)) {
        const gunichar character = g_utf8_get_char(cursor);
        if (character == '#' &&
            (!is_free_text || (after_padding && g_unichar_isspace(g_utf8_get_char(cursor + 1))))) {
            break;
        }
        after_padding = is_padding(character);
        has_begun = has_begun || !after_padding;
        if (has_begun && !is_invisible(character)) {
            g_string_append_unichar(tidy, g_unichar_isspace(character) ? ' ' : character);
        }
        kept = after_padding ? kept : tidy->len;
    }
    g_string_truncate(tidy, kept);
    return g_string_free(tidy, kept == 0);
}

static bool starts_like_a_key(const char *name) {
    const size_t digits = strspn(name, G_CSET_DIGITS);
    return digits == 0 ? g_unichar_isalpha(g_utf8_get_char(name))
                       : pattern_matches("^\\d+(st|nd|rd|th)( |$)", name);
}

/* With no colon, "oops, smudged" is a note only where the headers are in cells too. */
static bool is_key_in_a_cell(const char *name, const char *value, LineContext context) {
    const char *meant = header_near_miss(name, HEADER_RULES, context.game);
    const bool may_be_move = g_utf8_strlen(name, -1) <= 2 ||
                             (!strpbrk(name, G_CSET_a_2_z) && !text_could_be_a_title(name));
    return value && *value != '/' && !may_be_move &&
           (context.in_cells || (meant && !strchr(value, ' ')));
}

static bool is_note_key(const char *name, const char *value, bool has_colon, LineContext context) {
    return starts_like_a_key(name) && !text_is_notation_word(name, value) &&
           (has_colon || is_key_in_a_cell(name, value, context));
}

static int column_of(const char *text, const char *after, const char *wanted) {
    const char *key = strstr(text, after);
    const char *from = key ? key + strlen(after) : text;
    const char *found = wanted ? strchr(from, wanted[0]) : NULL;
    return (int)g_utf8_pointer_to_offset(text, found ? found : from) + 1;
}

static bool read_header(RecordLine *line, LineContext context) {
    g_autofree char *clipped = g_utf8_substring(
        line->text, 0, MIN(g_utf8_strlen(line->text, LONGEST_HEADER_BYTES), LONGEST_HEADER_BYTES));
    g_autofree char *cells = without_cell_quotes(clipped);
    g_autofree char *plain = words_plain(cells);
    char *name = plain + strspn(plain, SEPARATORS " ");
    char *mark = name + strcspn(name, ":=#" SEPARATORS);
    const char sign = *mark;
    if (!sign || sign == '#' || mark - name > LONGEST_KEY_BYTES) {
        return false;
    }
    const char *rest = g_utf8_offset_to_pointer(cells, g_utf8_pointer_to_offset(plain, mark) + 1);
    *mark = '\0';
    HeaderKey key = header_key_find(g_strchomp(name));
    key = context.has_game && !header_belongs(key, context.game) ? HEADER_UNKNOWN : key;
    g_autofree char *value = record_line_tidy_value(rest, header_is_free_text(key));
    if (key == HEADER_UNKNOWN && (sign == '=' || !is_note_key(name, value, sign == ':', context))) {
        return false;
    }
    line->key = key;
    line->sense = key == HEADER_UNKNOWN ? note_sense(name) : SENSE_NONE;
    line->name = g_strdup(name);
    line->value_column = column_of(line->text, name, value);
    line->value = g_steal_pointer(&value);
    line->in_cells = strchr(SEPARATORS, sign) != NULL;
    line->is_shielded = g_str_has_prefix(rest + strspn(rest, " "), WORD_JOINER);
    return true;
}

static LineKind classify(RecordLine *line, LineContext context) {
    const char *start = line->bare + strspn(line->bare, " ");
    if (!*start) {
        return LINE_BLANK;
    }
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        const ClubForm *club = game_rules(kind)->text->club;
        if (club && club->recognise(line, context)) {
            line->club = club;
            return line->kind;
        }
    }
    if (read_header(line, context)) {
        return line->key == HEADER_UNKNOWN ? LINE_NOTE : LINE_HEADER;
    }
    if (text_starts_as_a_move(start)) {
        return LINE_MOVES;
    }
    return text_could_be_a_title(start) ? LINE_PROSE : LINE_OTHER;
}

RecordLine *record_line_new(const char *text, int number, LineContext context) {
    RecordLine *line = g_new(RecordLine, 1);
    *line = (RecordLine){.number = number,
                         .text = g_strdup(text),
                         .bare = g_strdelimit(words_plain(text), SEPARATORS "\"", ' '),
                         .key = HEADER_UNKNOWN};
    text_cut_comment(line->bare);
    line->kind = classify(line, context);
    return line;
}

RecordLine *record_line_of_header(const char *key, const char *value, int number,
                                  LineContext context) {
    g_autofree char *text = g_strconcat(key, ": ", value, NULL);
    RecordLine *line = record_line_new(text, number, context);
    line->is_shielded = true;
    return line;
}

bool line_context_is_clubless(LineContext context) {
    return context.has_game && !game_rules(context.game)->text->club;
}

RecordLine *record_line_copy(const RecordLine *line) {
    RecordLine *copy = g_memdup2(line, sizeof *line);
    copy->text = g_strdup(line->text);
    copy->bare = g_strdup(line->bare);
    copy->name = g_strdup(line->name);
    copy->value = g_strdup(line->value);
    return copy;
}

void record_line_free(void *data) {
    RecordLine *line = data;
    if (line) {
        g_free(line->text);
        g_free(line->bare);
        g_free(line->name);
        g_free(line->value);
        g_free(line);
    }
}

Place record_line_place(Transcript *transcript, const RecordLine *line, int column) {
    return (Place){line->number, column, transcript_keep(transcript, line->text), NULL};
}

Place record_line_start(Transcript *transcript, const RecordLine *line) {
    return record_line_place(transcript, line, (int)strspn(line->bare, " ") + 1);
}
