#include "engine/record/header_keys.h"

#include "base/words.h"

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

bool header_is_slip(const char *name, const char *known) {
    enum { LONG_NAME = 7 };
    const bool starts_alike = g_ascii_tolower(name[0]) == g_ascii_tolower(known[0]);
    const int allowed = starts_alike && strlen(known) >= LONG_NAME ? 2 : 1;
    /* Changing only the first letter usually makes another word: Name is no slip for Game. */
    const bool rhymes = !starts_alike && name[0] && g_ascii_strcasecmp(name + 1, known + 1) == 0;
    return !rhymes && words_distance(name, known) <= allowed;
}

const char *header_near_miss(const char *name, HeaderKey first) {
    for (HeaderKey key = first; key < HEADER_COUNT; key++) {
        if (header_name(key) && header_is_slip(name, header_name(key))) {
            return header_name(key);
        }
    }
    return NULL;
}

static bool check_length(Transcript *transcript, HeaderValue value) {
    if (!value.text || g_utf8_strlen(value.text, -1) <= MAX_HEADER_CHARACTERS) {
        return true;
    }
    return transcript_refuse(transcript, value.place, PROBLEM_LIMIT,
                             "a header holds at most %d characters", MAX_HEADER_CHARACTERS);
}

/* Macs save an accented letter as two characters; joining them makes names compare equal. */
static char *free_text(const char *text) {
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
        return free_text(text);
    }
    g_autoptr(GDate) date = g_date_new_dmy(30, G_DATE_DECEMBER, 1899);
    g_date_add_days(date, (guint)days);
    return g_strdup_printf("%04d-%02d-%02d", g_date_get_year(date), (int)g_date_get_month(date),
                           g_date_get_day(date));
}

bool header_note_add(Transcript *transcript, const char *key, HeaderValue value) {
    if (!check_length(transcript, value) ||
        !check_length(transcript, (HeaderValue){key, value.place})) {
        return false;
    }
    if (transcript->headers.notes->len >= MAX_ENTRIES) {
        return transcript_refuse(transcript, value.place, PROBLEM_LIMIT,
                                 "a game holds at most %d notes", MAX_ENTRIES);
    }
    const Note note = {free_text(key), free_text(value.text)};
    g_array_append_val(transcript->headers.notes, note);
    return true;
}

/* The blank scoresheet prints these side by side, and they get copied that way. */
static bool check_one_to_a_line(const HeaderValue *values, Transcript *transcript) {
    for (HeaderKey key = 0; !header_is_free_text(key); key++) {
        if (values[key].text && strchr(values[key].text, ':')) {
            return transcript_refuse(transcript, values[key].place, PROBLEM_SYNTAX,
                                     "put each header on a line of its own");
        }
    }
    return true;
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

static bool read_winner(const char *text, const char *game, Claim *claim, Problem *problem) {
    claim->winner = strcmp(text, "i") == 0 ? PLAYER_FIRST : PLAYER_SECOND;
    return strcmp(text, "i") == 0 || strcmp(text, "ii") == 0 ||
           problem_set(problem, PROBLEM_SYNTAX,
                       "a %s result is I if the first player won, or II if the second did", game);
}

static bool looks_like_a_date(const char *text) {
    /* A day and a month's name in any language, three numbers, or a count of days. */
    return g_regex_match_simple("^(\\d{1,4}[-/. ]+\\pL{3,}\\.?([-/., ]+\\d+)?|"
                                "\\pL{3,9}\\.?[-/. ]+\\d{1,4}([, ]+\\d+)?|"
                                "\\d+[-/.]\\d+[-/.]\\d+.*|\\d{5})$",
                                text, 0, 0);
}

static bool read_score(const char *text, const char *game, Claim *claim, Problem *problem) {
    const char *cursor = text;
    const bool has_first = words_read_count(&cursor, &claim->score[0]);
    words_skip_spaces(&cursor);
    cursor += g_str_has_prefix(cursor, "to") ? 2 : strspn(cursor, "-:,;");
    words_skip_spaces(&cursor);
    if (has_first && words_read_count(&cursor, &claim->score[1]) && !*cursor) {
        return true;
    }
    if (looks_like_a_date(text)) {
        return problem_set(problem, PROBLEM_SYNTAX,
                           "a spreadsheet seems to have turned the result into a date; write it as "
                           "\"3 to 1\", or put the two scores in two cells");
    }
    return problem_set(problem, PROBLEM_SYNTAX,
                       "a %s result is the two scores, the first player's first, as in 3-1", game);
}

void header_claim_apply(HeaderValue result, Transcript *transcript) {
    if (!result.text || transcript->error.code != PROBLEM_NONE) {
        return;
    }
    g_autofree char *plain = g_strdelimit(words_plain(result.text), "\t", ' ');
    g_autofree char *text = g_ascii_strdown(g_strstrip(plain), -1);
    Claim claim = {.given = true, .place = result.place};
    const GameKind kind = transcript->rules.kind;
    if ((game_kind_is_scored(kind) ? read_score : read_winner)(text, game_kind_title(kind), &claim,
                                                               &transcript->error)) {
        transcript->claim = claim;
    } else {
        transcript_fail(transcript, result.place);
    }
}

bool header_values_apply(const HeaderValue values[HEADER_COUNT], const RuleChoice *defaults,
                         Transcript *transcript) {
    if ((!transcript->is_drawn && !check_one_to_a_line(values, transcript)) ||
        !check_length(transcript, values[HEADER_GAME]) ||
        !read_kind(values[HEADER_GAME], defaults, transcript)) {
        return false;
    }
    for (HeaderKey key = 0; key < HEADER_COUNT; key++) {
        const HouseRule *rule = header_house_rule(key);
        if ((!rule || rule->field != HOUSE_TOKENS) && !check_length(transcript, values[key])) {
            return false;
        }
    }
    Headers *headers = &transcript->headers;
    headers->first = free_text(values[HEADER_FIRST].text);
    headers->second = free_text(values[HEADER_SECOND].text);
    headers->date = date_text(values[HEADER_DATE].text);
    headers->event = free_text(values[HEADER_EVENT].text);
    RuleChoice choice = *defaults;
    if (!read_rules(values[HEADER_RULES], &choice, transcript) ||
        !read_house_rules(values, &choice, transcript)) {
        return false;
    }
    transcript->rules = rule_choice_resolve(&choice, transcript->rules.kind);
    transcript->count_given = choice.count[transcript->rules.kind] != 0;
    transcript->rules_assumed = !choice.has_rules && !choice.has_tokens && !transcript->count_given;
    return true;
}
