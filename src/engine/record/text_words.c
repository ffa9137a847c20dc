#include "engine/record/text_words.h"

#include "base/words.h"
#include "engine/record/forms.h"

#include <string.h>

static const char LETTERS[] = G_CSET_A_2_Z G_CSET_a_2_z;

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

bool text_starts_as_a_move(const char *bare) {
    int number = 0;
    text_read_turn_number(&bare, &number);
    words_skip_spaces(&bare);
    return in_any_game(STARTS_MOVE, bare) || in_any_game(FILLS_LINE, bare) || is_word_alone(bare);
}

bool text_could_be_a_title(const char *bare) {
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

bool text_is_notation_word(const char *name, const char *value) {
    EntryKind kind = ENTRY_MOVE;
    const char *rest = name;
    if (text_read_keyword(&rest, &kind) && !*rest) {
        return kind != ENTRY_END || !value || !g_ascii_isdigit(*value);
    }
    return g_ascii_strcasecmp(name, "P1") == 0 || g_ascii_strcasecmp(name, "P2") == 0 ||
           in_any_game(FILLS_LINE, name);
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
void text_cut_comment(char *bare) {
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
