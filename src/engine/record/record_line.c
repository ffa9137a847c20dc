#include "engine/record/record_line.h"

#include "base/cells.h"
#include "base/words.h"
#include "engine/record/forms.h"

#include <string.h>

#define SEPARATORS ",;\t"

enum { LONGEST_KEY_BYTES = 80, LONGEST_HEADER_BYTES = 8192 };

static const char LETTERS[] = G_CSET_A_2_Z G_CSET_a_2_z;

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

typedef enum { STARTS_MOVE, FILLS_LINE, SPELLS_MOVE } MoveSign;

static bool in_any_game(MoveSign sign, const char *text) {
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        const TextForm *form = game_rules(kind)->text;
        bool (*const tests[])(const char *) = {form->starts_move, form->fills_line,
                                               form->spells_move};
        if (tests[sign] && tests[sign](text)) {
            return true;
        }
    }
    return false;
}

bool text_read_turn_number(const char **cursor, int *number) {
    const char *ahead = *cursor + strspn(*cursor, " ");
    if (in_any_game(STARTS_MOVE, ahead) || !words_read_count(&ahead, number)) {
        return false;
    }
    words_skip_spaces(&ahead);
    if (*ahead == '(') {
        return false;
    }
    /* A spreadsheet may have made 3 into 3.0. */
    ahead += g_str_has_prefix(ahead, ".0 ") ? 2 : MIN(strspn(ahead, ".):-"), 2);
    *cursor = ahead + strspn(ahead, " ");
    return true;
}

bool text_read_keyword(const char **cursor, EntryKind *kind) {
    const size_t length = strspn(*cursor, LETTERS);
    for (int i = ENTRY_UNDO; i <= ENTRY_END; i++) {
        if (length == strlen(ENTRY_WORDS[i]) &&
            g_ascii_strncasecmp(*cursor, ENTRY_WORDS[i], length) == 0) {
            *kind = (EntryKind)i;
            *cursor += length;
            return true;
        }
    }
    return false;
}

Player text_read_owner(const char **cursor) {
    const char *text = *cursor;
    if (g_ascii_toupper(text[0]) != 'P' || (text[1] != '1' && text[1] != '2') ||
        g_ascii_isdigit(text[2])) {
        return NOBODY;
    }
    *cursor += 2 + strspn(text + 2, " :.");
    return text[1] == '1' ? PLAYER_FIRST : PLAYER_SECOND;
}

/* A resignation may say whose it is. */
static bool is_word_alone(const char *text) {
    EntryKind kind = ENTRY_MOVE;
    if (!text_read_keyword(&text, &kind)) {
        return false;
    }
    words_skip_spaces(&text);
    if (kind == ENTRY_RESIGN) {
        text_read_owner(&text);
    }
    return !text[strspn(text, " .")];
}

static bool starts_as_a_move(const char *bare) {
    int number = 0;
    text_read_turn_number(&bare, &number);
    words_skip_spaces(&bare);
    return in_any_game(STARTS_MOVE, bare) || in_any_game(FILLS_LINE, bare) || is_word_alone(bare);
}

/* Words that cannot be a move, nor the wreck of a numbered one. */
static bool could_be_a_title(const char *bare) {
    int longest = 0;
    int letters = 0;
    for (const char *cursor = bare; *cursor; cursor = g_utf8_next_char(cursor)) {
        letters = g_unichar_isalpha(g_utf8_get_char(cursor)) ? letters + 1 : 0;
        longest = MAX(longest, letters);
    }
    const char *after_number = bare + strspn(bare, G_CSET_DIGITS);
    const bool is_numbered = after_number > bare && *after_number && strchr(".):", *after_number);
    words_skip_spaces(&after_number);
    return longest >= 3 && *bare != '?' && !is_numbered && !in_any_game(SPELLS_MOVE, after_number);
}

static bool starts_like_a_key(const char *name) {
    const size_t digits = strspn(name, G_CSET_DIGITS);
    return digits == 0 ? g_unichar_isalpha(g_utf8_get_char(name))
                       : g_regex_match_simple("^\\d+(st|nd|rd|th)( |$)", name, 0, 0);
}

/* A word of the notation is no key, though "End: 15:30" is a time. */
static bool is_notation_word(const char *name, const char *value) {
    EntryKind kind = ENTRY_MOVE;
    const char *rest = name;
    if (text_read_keyword(&rest, &kind) && !*rest) {
        return kind != ENTRY_END || !value || !g_ascii_isdigit(*value);
    }
    return g_ascii_strcasecmp(name, "P1") == 0 || g_ascii_strcasecmp(name, "P2") == 0 ||
           in_any_game(FILLS_LINE, name);
}

/* With no colon, "oops, smudged" is a note only where the headers are in cells too. */
static bool is_key_in_a_cell(const char *name, const char *value, LineContext context) {
    const char *meant = header_near_miss(name, HEADER_RULES, context.game);
    const bool may_be_move =
        g_utf8_strlen(name, -1) <= 2 || (!strpbrk(name, G_CSET_a_2_z) && !could_be_a_title(name));
    return value && *value != '/' && !may_be_move &&
           (context.in_cells || (meant && !strchr(value, ' ')));
}

static bool is_note_key(const char *name, const char *value, bool has_colon, LineContext context) {
    return starts_like_a_key(name) && !is_notation_word(name, value) &&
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
    if (starts_as_a_move(start)) {
        return LINE_MOVES;
    }
    return could_be_a_title(start) ? LINE_PROSE : LINE_OTHER;
}

/* A run of ? and ! that ends a move, and not a word such as "no!" or the first part of a move. */
static bool is_annotation(const char *sign, const char *marks) {
    const char *after = marks + strspn(marks, "?!");
    const char *last = marks;
    while (last > sign && last[-1] == ' ') {
        last--;
    }
    if (last - sign < 2 || (*after && !strchr(" .#", *after))) {
        return false;
    }
    const bool ends_word = g_ascii_islower(last[-1]) && g_ascii_isalpha(last[-2]);
    const char next = after[strspn(after, " ")];
    /* A lone ? after a letter may stand for one that could not be read. */
    const bool is_gap = last < marks && after == marks + 1 && *marks == '?' &&
                        g_ascii_isalpha(last[-1]) && *sign != ')';
    return !ends_word && !is_gap && (g_ascii_isalnum(last[-1]) || last[-1] == ']') && next != '[' &&
           next != '(' && (*sign == ')' || !g_ascii_isalpha(next));
}

/* Inside the round brackets of a club header, a # is part of a name or an event. */
static void cut_comment(char *bare) {
    int depth = 0;
    const char *sign = NULL; /* the first letter, or the latest closing bracket */
    for (char *cursor = bare; *cursor; cursor++) {
        sign = (!sign && g_ascii_isalpha(*cursor)) || (*cursor == ')' && depth > 0) ? cursor : sign;
        depth += (*cursor == '(') - (*cursor == ')' && depth > 0);
        const bool starts_marks =
            strchr("?!", *cursor) && cursor > bare && !strchr("?!", cursor[-1]);
        if (depth == 0 && starts_marks && sign && is_annotation(sign, cursor)) {
            memset(cursor, ' ', strspn(cursor, "?!"));
        }
        if (*cursor == '#' && depth == 0) {
            *cursor = '\0';
            return;
        }
    }
}

RecordLine *record_line_new(const char *text, int number, LineContext context) {
    RecordLine *line = g_new(RecordLine, 1);
    *line = (RecordLine){.number = number,
                         .text = g_strdup(text),
                         .bare = g_strdelimit(words_plain(text), SEPARATORS "\"", ' '),
                         .key = HEADER_UNKNOWN};
    cut_comment(line->bare);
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
