#include "engine/record/header_values.h"

#include "base/words.h"
#include "engine/record/notes.h"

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
