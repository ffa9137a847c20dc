/* The start of a tournament record: 3+ (Zoë* - Ben, Maths club). */
#include "games/sprouts/records.h"

#include "base/words.h"
#include "games/sprouts/written.h"

#include <string.h>

static bool starts_with_club_header(const char *bare, LineContext context) {
    int spots = 0;
    if (!words_read_count(&bare, &spots)) {
        return false;
    }
    const bool is_tight = *bare != ' ';
    words_skip_spaces(&bare);
    if ((*bare != '+' && *bare != '-') || (bare[1] && !strchr(" (", bare[1]))) {
        return false;
    }
    const char *rest = bare + 1 + strspn(bare + 1, " ");
    int turn = 0;
    const char *after_turn = rest;
    text_read_turn_number(&after_turn, &turn);
    if (!*rest || *rest == '(' || written_move_starts(after_turn)) {
        return true;
    }
    return is_tight && (*bare == '+' || (!line_context_is_clubless(context) && spots < 1000));
}

static const char *after_sign(const RecordLine *line) {
    const char *cursor = line->kind == LINE_CLUB ? strpbrk(line->bare, "+-") + 1 : line->bare;
    return cursor + strspn(cursor, " ");
}

/* NULL when the bracket is never closed. */
static const char *closing_bracket(const char *opening) {
    int depth = 0;
    for (const char *cursor = opening; *cursor; cursor++) {
        depth += (*cursor == '(') - (*cursor == ')');
        if (depth == 0) {
            return cursor;
        }
    }
    return NULL;
}

static bool recognise(RecordLine *line, LineContext context) {
    const char *start = line->bare + strspn(line->bare, " ");
    const bool is_names = context.after_bare_club && *start == '(';
    if (!is_names && !starts_with_club_header(start, context)) {
        return false;
    }
    line->kind = is_names ? LINE_NAMES : LINE_CLUB;
    const char *cursor = after_sign(line);
    const char *closing = *cursor == '(' ? closing_bracket(cursor) : NULL;
    const char *moves = closing ? closing + 1 + strspn(closing + 1, " ") : cursor;
    line->moves_offset = (size_t)(moves - line->bare);
    return true;
}

/* The part of `text` that matches `from` up to `to` in its plain twin. */
static char *part_of(const char *text, const char *plain, const char *from, const char *to) {
    return g_utf8_substring(text, g_utf8_pointer_to_offset(plain, from),
                            g_utf8_pointer_to_offset(plain, to));
}

/* A star marks who proposed the game, and is no part of the name. */
static char *tidy_part(const char *text, const char *plain, const char *from, const char *to,
                       bool is_name) {
    from += strspn(from, is_name ? " *" : " ");
    while (is_name && to > from && strchr(" *", to[-1])) {
        to--;
    }
    g_autofree char *part = part_of(text, plain, MIN(from, to), to);
    return record_line_tidy_value(part, true);
}

/* The earliest of the plainest signs, since names and events have hyphens of their own. */
static const char *find_versus(const char *text, const char *plain, size_t *length) {
    static const char *const MARKS[][6] = {{" - ", " -- ", " v ", " vs ", " vs. ", "*-"},
                                           {"- ", " -", "-*"}};
    const char *first = NULL;
    for (size_t rank = 0; rank < G_N_ELEMENTS(MARKS) && !first; rank++) {
        for (size_t i = 0; i < G_N_ELEMENTS(MARKS[0]) && MARKS[rank][i]; i++) {
            const char *found = strstr(plain, MARKS[rank][i]);
            if (found && (!first || found < first)) {
                first = found;
                *length = strlen(MARKS[rank][i]);
            }
        }
    }
    if (first) {
        return first;
    }
    *length = 1;
    const char *long_dash = strstr(text, "–") ? strstr(text, "–") : strstr(text, "—");
    const char *dash =
        long_dash ? g_utf8_offset_to_pointer(plain, g_utf8_pointer_to_offset(text, long_dash))
                  : strchr(plain, '-');
    return dash && dash < plain + strcspn(plain, ",") ? dash : NULL;
}

/* It ends at its star, or else has a comma if the first name has one, as in "Ng, Bo". */
static const char *end_of_second(const char *second, bool first_has_comma) {
    const char *end = second + strcspn(second, ",;");
    const char *further = *end == ',' ? end + 1 + strcspn(end + 1, ",;") : end;
    return first_has_comma || (further > end && further[-1] == '*') ? further : end;
}

static void read_names(const char *text, char *values[HEADER_COUNT], Problem *doubt) {
    g_autofree char *plain = g_strdelimit(words_plain(text), "\t", ' ');
    const char *event = plain;
    size_t length = 0;
    const char *versus = find_versus(text, plain, &length);
    if (versus) {
        const bool has_comma = plain + strcspn(plain, ",") < versus;
        event = end_of_second(versus + length, has_comma);
        values[HEADER_FIRST] = tidy_part(text, plain, plain, versus, true);
        values[HEADER_SECOND] = tidy_part(text, plain, versus + length, event, true);
        const char *first = values[HEADER_FIRST] ? values[HEADER_FIRST] : "";
        const char *second = values[HEADER_SECOND] ? values[HEADER_SECOND] : "";
        const char *comma = strchr(second, ',');
        const bool is_odd =
            has_comma && *event != ';' &&
            (!comma || (!*event && event[-1] != '*' && strchr(comma + 1 + (comma[1] == ' '), ' ')));
        if (is_odd || strstr(second, " - ") ||
            (length == 1 && strchr(second, '-') && !strstr(text, "–"))) {
            problem_set(doubt, PROBLEM_GUESSED_READING,
                        "a comma or hyphen leaves the names in doubt, and they are read as \"%s\" "
                        "and \"%s\"; put \" - \" between them, and \";\" before the event",
                        first, second);
        }
    }
    values[HEADER_EVENT] = tidy_part(text, plain, event, plain + strlen(plain), false);
}

static bool read_headers(const RecordLine *line, char *values[HEADER_COUNT], Problem *problem) {
    if (line->kind == LINE_CLUB) {
        const char *digits = line->bare + strspn(line->bare, " ");
        values[HEADER_GAME] = g_strdup(game_kind_name(GAME_SPROUTS));
        values[header_key_find(SPROUTS_SETTINGS.count->header)] =
            g_strndup(digits, strspn(digits, G_CSET_DIGITS));
        values[HEADER_RULES] = g_strdup(*strpbrk(digits, "+-") == '+' ? "normal" : "misere");
    }
    const char *opening = after_sign(line);
    if (*opening != '(') {
        return true;
    }
    const char *closing = closing_bracket(opening);
    if (!closing) {
        return problem_set(problem, PROBLEM_SYNTAX,
                           "the players' names need a closing bracket on the same line, as in "
                           "3+ (Zoë - Ben, Maths club)");
    }
    g_autofree char *inside = part_of(line->text, line->bare, opening + 1, closing);
    g_autoptr(GString) names = g_string_new(inside);
    if (line->text[0] == '"') {
        g_string_replace(names, "\"\"", "\"", 0); /* a spreadsheet doubles quotes inside a cell */
    }
    read_names(names->str, values, problem);
    return true;
}

const ClubForm SPROUTS_CLUB = {"3+", recognise, read_headers};
