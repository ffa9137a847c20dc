#include "engine/record/reading.h"

#include "base/pattern.h"
#include "base/words.h"
#include "engine/record/claim.h"
#include "engine/record/header_values.h"

typedef struct {
    Transcript *transcript;
    HeaderValue values[HEADER_COUNT];
    bool is_own[HEADER_COUNT]; /* not inherited */
    bool past_moves;
} HeaderGathering;

static bool set_value(HeaderGathering *gathering, HeaderKey key, HeaderValue value, bool is_own) {
    Transcript *transcript = gathering->transcript;
    const HeaderValue *old = &gathering->values[key];
    if (!value.text) {
        return true;
    }
    if (!gathering->is_own[key] || g_ascii_strcasecmp(old->text, value.text) == 0) {
        gathering->values[key] = value;
        gathering->is_own[key] = is_own;
        return true;
    }
    /* After the moves, a second name is most likely the heading of a game that was never typed. */
    const bool is_spare = gathering->past_moves && header_is_free_text(key);
    Problem *problem = is_spare ? problem_list_add(transcript->warnings) : &transcript->error;
    problem_set(problem, is_spare ? PROBLEM_IGNORED_TEXT : PROBLEM_SYNTAX,
                "line %d already gave this game's %s as \"%s\"%s", old->place.line,
                header_name(key), old->text,
                is_spare ? ", and no move follows, so this is not used" : "; keep one of the two");
    transcript_place(transcript, value.place, problem);
    return is_spare;
}

static bool gather_club(HeaderGathering *gathering, const RecordLine *line) {
    Transcript *transcript = gathering->transcript;
    char *values[HEADER_COUNT] = {NULL};
    const Place place = record_line_start(transcript, line);
    g_auto(Problem) doubt = {0};
    bool usable = line->club->read(line, values, &doubt) ||
                  transcript_refuse(transcript, place, doubt.code, "%s", doubt.message);
    if (usable && doubt.message && !line->is_inherited) {
        transcript_warn(transcript, place, doubt.code, "%s", doubt.message);
    }
    for (HeaderKey key = 0; key < HEADER_COUNT; key++) {
        g_autofree char *value = values[key];
        if (usable && value && (!line->is_inherited || header_is_inherited(key))) {
            usable =
                set_value(gathering, key, (HeaderValue){transcript_keep(transcript, value), place},
                          !line->is_inherited);
        }
    }
    return usable;
}

/* A name with a second name or a note after it, or a note with a header after it. */
static bool holds_two_things(const RecordLine *line) {
    const bool is_name = line->key == HEADER_FIRST || line->key == HEADER_SECOND;
    if (!line->value || (!is_name && line->kind != LINE_NOTE) || !strchr(line->value, ' ')) {
        return false;
    }
    return pattern_matches(is_name ? "\\pL (v|vs\\.?|versus) \\p{Lu}|  \\pL[\\pL ]*: "
                                   : "[ ,;](First|Second|Red|Blue|Rules|Result|Winner):",
                           line->value);
}

static bool gather_line(HeaderGathering *gathering, const RecordLine *line) {
    Transcript *transcript = gathering->transcript;
    if (line->club) {
        gathering->past_moves = !line->is_inherited && *record_line_moves(line);
        return gather_club(gathering, line);
    }
    if (holds_two_things(line)) {
        transcript_warn(transcript, record_line_start(transcript, line), PROBLEM_GUESSED_READING,
                        "all of this is read as \"%s\"; give each name or header a line of its own",
                        line->name);
    }
    if ((line->key == HEADER_FIRST || line->key == HEADER_SECOND) && !line->value &&
        gathering->is_own[line->key] && !gathering->past_moves) {
        transcript_warn(transcript, record_line_start(transcript, line), PROBLEM_GUESSED_READING,
                        "this empty name is read as part of the game above; if it starts another "
                        "game, write a name or \"bye\" here");
    }
    if (line->kind == LINE_HEADER || line->kind == LINE_NOTE) {
        const HeaderValue value = {line->value,
                                   record_line_place(transcript, line, line->value_column)};
        return line->kind == LINE_HEADER
                   ? set_value(gathering, line->key, value, !line->is_inherited)
                   : !value.text || note_add(transcript, line->name, value);
    }
    if (line->kind == LINE_TITLE) {
        transcript_warn(transcript, record_line_start(transcript, line), PROBLEM_IGNORED_TEXT,
                        "this line is taken for the next game's title; start it with # to say so");
    }
    gathering->past_moves = gathering->past_moves || line->kind != LINE_TOP_TITLE;
    return true;
}

static void weigh_titles(const GPtrArray *lines, Transcript *transcript) {
    for (guint i = 0; i < lines->len; i++) {
        const RecordLine *line = lines->pdata[i];
        if (line->kind == LINE_TOP_TITLE || (line->key == HEADER_EVENT && line->value)) {
            g_autofree char *title =
                record_line_tidy_value(line->value ? line->value : line->text, true);
            notes_weigh_title(
                transcript, (HeaderValue){title ? title : "", record_line_start(transcript, line)});
        }
    }
}

static char *ways_to_start(void) {
    g_auto(GStrv) ways = g_new0(char *, 2 * GAME_KIND_COUNT + 1);
    int count = GAME_KIND_COUNT;
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        const ClubForm *club = game_rules(kind)->text->club;
        ways[kind] = g_strdup_printf("\"Game: %s\"", game_kind_title(kind));
        if (club) {
            ways[count++] = g_strdup_printf("a club header such as \"%s\"", club->example);
        }
    }
    return words_join((const char *const *)ways, "or");
}

static void refuse_nameless(const GPtrArray *lines, Transcript *transcript) {
    const RecordLine *first = lines->len > 0 ? lines->pdata[0] : NULL;
    g_autofree char *ways = ways_to_start();
    transcript_refuse(
        transcript, first ? record_line_start(transcript, first) : (Place){.line = 1, .column = 1},
        PROBLEM_SYNTAX, "%s; a record starts with %s",
        first ? "nothing here says which game this is" : "this file holds no game", ways);
}

void text_transcribe(const GPtrArray *lines, const RuleChoice *defaults, Transcript *transcript) {
    HeaderGathering gathering = {.transcript = transcript};
    for (guint i = 0; i < lines->len; i++) {
        if (!gather_line(&gathering, lines->pdata[i])) {
            const char *name = gathering.values[HEADER_GAME].text;
            transcript->kind_known = name && game_kind_parse(name, &transcript->rules.kind, NULL);
            return;
        }
    }
    if (!gathering.values[HEADER_GAME].text && (!defaults->has_rules || lines->len == 0)) {
        refuse_nameless(lines, transcript);
    } else if (header_values_apply(gathering.values, defaults, transcript)) {
        text_moves_read(lines, transcript);
        const bool has_rules = gathering.values[HEADER_RULES].text || defaults->has_rules;
        if (!has_rules) {
            weigh_titles(lines, transcript);
        }
        notes_weigh(transcript, has_rules);
        header_claim_apply(gathering.values[HEADER_RESULT], transcript);
    }
}
