#include "engine/record/header_keys.h"

#include "base/words.h"
#include "engine/record/notes.h"

#include <string.h>

const HouseRule *header_house_rule(HeaderKey key) {
    return key >= HEADER_HOUSE && key < HEADER_DATE ? house_rule_at((int)key - HEADER_HOUSE) : NULL;
}

const char *header_name(HeaderKey key) {
    static const char *const NAMES[HEADER_COUNT] = {
        "Game", "Rules", [HEADER_DATE] = "Date", "Event", "First", "Second", "Result"};
    const HouseRule *rule = header_house_rule(key);
    return rule ? rule->header : NAMES[key];
}

HeaderKey header_key_find(const char *name) {
    for (HeaderKey key = 0; key < HEADER_COUNT; key++) {
        const char *known = header_name(key);
        if (known && g_ascii_strcasecmp(name, known) == 0) {
            return key;
        }
    }
    return HEADER_UNKNOWN;
}

bool header_belongs(HeaderKey key, GameKind kind) {
    static const char *const KNOWN_TO_ALL[] = {"spots", "anchors", "tokens", NULL};
    const HouseRule *rule = header_house_rule(key);
    return !rule || rule->game == kind || g_strv_contains(KNOWN_TO_ALL, rule->key);
}

bool header_is_slip(const char *name, const char *known) {
    enum { LONG_NAME = 7 };
    const bool starts_alike = g_ascii_tolower(name[0]) == g_ascii_tolower(known[0]);
    const int allowed = starts_alike && strlen(known) >= LONG_NAME ? 2 : 1;
    /* Changing only the first letter usually makes another word: Name is no slip for Game. */
    const bool rhymes = !starts_alike && name[0] && g_ascii_strcasecmp(name + 1, known + 1) == 0;
    return !rhymes && words_distance(name, known) <= allowed;
}

const char *header_near_miss(const char *name, HeaderKey first, GameKind kind) {
    for (HeaderKey key = first; key < HEADER_COUNT; key++) {
        if (header_name(key) && header_belongs(key, kind) &&
            header_is_slip(name, header_name(key))) {
            return header_name(key);
        }
    }
    return NULL;
}

bool header_check_length(Transcript *transcript, HeaderValue value) {
    if (!value.text || g_utf8_strlen(value.text, -1) <= MAX_HEADER_CHARACTERS) {
        return true;
    }
    return transcript_refuse(transcript, value.place, PROBLEM_LIMIT,
                             "a header holds at most %d characters", MAX_HEADER_CHARACTERS);
}

/* Macs save an accented letter as two characters; joining them makes names compare equal. */
char *header_free_text(const char *text) {
    g_autofree char *printable = text ? words_printable(text) : NULL;
    return printable ? g_utf8_normalize(printable, -1, G_NORMALIZE_NFC) : NULL;
}

/* A spreadsheet may save a date as its count of days. Any other spelling is printed as it is, so
 * nobody has to guess which number is the month. */
static char *date_text(const char *text) {
    enum { FIRST_DAY = 20000, LAST_DAY = 80000 };
    const char *cursor = text;
    int days = 0;
    if (!text || !words_read_count(&cursor, &days) || *cursor || days < FIRST_DAY ||
        days > LAST_DAY) {
        return header_free_text(text);
    }
    g_autoptr(GDate) date = g_date_new_dmy(30, G_DATE_DECEMBER, 1899);
    g_date_add_days(date, (guint)days);
    return g_strdup_printf("%04d-%02d-%02d", g_date_get_year(date), (int)g_date_get_month(date),
                           g_date_get_day(date));
}

static bool read_kind(HeaderValue value, const RuleChoice *defaults, Transcript *transcript) {
    transcript->rules.kind = defaults->rules.kind;
    if (value.text && !game_kind_parse(value.text, &transcript->rules.kind, &transcript->error)) {
        return transcript_fail(transcript, value.place);
    }
    transcript->kind_known = true;
    return true;
}

static bool read_rules(HeaderValue value, RuleChoice *choice, Transcript *transcript) {
    const GameKind kind = transcript->rules.kind;
    choice->has_rules = choice->has_rules && choice->rules.kind == kind;
    if (!value.text) {
        return true;
    }
    g_auto(Problem) unknown = {0};
    if (!rules_built_in(value.text, &choice->rules, &unknown)) {
        if (choice->has_rules && g_ascii_strcasecmp(value.text, choice->rules.name) == 0) {
            return true;
        }
        problem_copy(&transcript->error, &unknown);
        return transcript_fail(transcript, value.place);
    }
    choice->has_rules = true;
    if (choice->rules.kind != kind) {
        return transcript_refuse(transcript, value.place, PROBLEM_SYNTAX,
                                 "\"%s\" is a rule set of %s, not of %s", value.text,
                                 game_kind_title(choice->rules.kind), game_kind_title(kind));
    }
    return true;
}

static bool read_house_rules(const HeaderValue *values, RuleChoice *choice,
                             Transcript *transcript) {
    for (int i = 0; house_rule_at(i); i++) {
        const HouseRule *rule = house_rule_at(i);
        const HeaderValue value = values[HEADER_HOUSE + i];
        if (value.text && rule->game != transcript->rules.kind) {
            return transcript_refuse(
                transcript, value.place, PROBLEM_SYNTAX, "%s is a setting of %s, not of %s",
                rule->header, game_kind_title(rule->game), game_kind_title(transcript->rules.kind));
        }
        if (value.text && !house_rule_read(rule, value.text, choice, &transcript->error)) {
            return transcript_fail(transcript, value.place);
        }
    }
    return true;
}

bool header_values_apply(const HeaderValue values[HEADER_COUNT], const RuleChoice *defaults,
                         Transcript *transcript) {
    if (!header_check_length(transcript, values[HEADER_GAME]) ||
        !read_kind(values[HEADER_GAME], defaults, transcript)) {
        return false;
    }
    for (HeaderKey key = 0; key < HEADER_COUNT; key++) {
        const HouseRule *rule = header_house_rule(key);
        if ((!rule || rule->field != HOUSE_TOKENS) &&
            !header_check_length(transcript, values[key])) {
            return false;
        }
    }
    Headers *headers = &transcript->headers;
    headers->first = header_free_text(values[HEADER_FIRST].text);
    headers->second = header_free_text(values[HEADER_SECOND].text);
    headers->date = date_text(values[HEADER_DATE].text);
    headers->event = header_free_text(values[HEADER_EVENT].text);
    RuleChoice choice = *defaults;
    if (!read_rules(values[HEADER_RULES], &choice, transcript) ||
        !read_house_rules(values, &choice, transcript)) {
        return false;
    }
    transcript->rules = rule_choice_resolve(&choice, transcript->rules.kind);
    notes_give_names(transcript);
    if (!values[HEADER_RULES].text && !transcript->is_drawn) {
        notes_give_rules(transcript, &choice);
    }
    transcript->count_given = choice.count[transcript->rules.kind] != 0;
    transcript->rules_assumed = !choice.has_rules && !choice.has_tokens && !transcript->count_given;
    return true;
}
