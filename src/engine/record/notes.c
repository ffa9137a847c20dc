#include "engine/record/notes.h"

#include "base/pattern.h"
#include "base/words.h"
#include "engine/record/claim.h"

#include <string.h>

#define RULES_ADVICE "to play by it, give it on the Rules: line"

static const struct {
    const char *keys; /* as words_name gives them, with no spaces */
    const char *advice;
} SENSES[] = {
    [SENSE_NONE] = {"", RULES_ADVICE},
    [SENSE_FIRST] =
        {" first red redplayer solid player1 playerone playeri firstplayer 1stplayer 1st ",
         "name the first player once, with First:"},
    [SENSE_SECOND] =
        {" second blue blueplayer dash player2 playertwo playerii secondplayer 2ndplayer 2nd ",
         "name the second player once, with Second:"},
    [SENSE_PLAYERS] = {" players names ", "name the players with First: and Second:"},
    [SENSE_RULES] = {" rules ruleset rulesused houserules ", RULES_ADVICE},
    [SENSE_MANNER] = {" variant variation version mode type gametype play ", RULES_ADVICE},
    [SENSE_BAG] = {" bag tokenbag bagoftokens tiles ", "to play by it, write it as Tokens:"},
    [SENSE_COUNT] = {" dots startingspots startspots startingdots numberofspots numberofdots "
                     "numberofanchors boardsize pegs ",
                     "the board has another size, which Spots: or Anchors: would change"},
    [SENSE_RESULT] = {" winner won wonby victor outcome score scores finalscore finalresult "
                      "result winneris gamewinner winningplayer whowon ",
                      "to make it count, write it as in Result: Ada won"},
    [SENSE_DOUBTFUL] = {" misere quick loser white black player playera playerb opponent starter "
                        "wentfirst firstmove lastmove lastline resigned forfeit bye ",
                        "what counts is Rules:, First:, Second: and Result:"},
};

NoteSense note_sense(const char *key) {
    g_autofree char *name = words_name(key);
    /* "First (red)" is still the first player, but "Rules (last week)" are not this game's. */
    if (pattern_matches("\\((red|blue|solid|dash(ed)?|first|second|name)\\) *$", name)) {
        name[strcspn(name, "(")] = '\0';
    }
    g_autoptr(GString) word = g_string_new(g_strdelimit(name, "_-", ' '));
    g_string_replace(word, " ", "", 0);
    g_string_append_c(g_string_prepend_c(word, ' '), ' ');
    for (NoteSense sense = SENSE_FIRST; sense <= SENSE_DOUBTFUL; sense++) {
        if (strstr(SENSES[sense].keys, word->str)) {
            return sense;
        }
    }
    return SENSE_NONE;
}

HeaderKey header_key_meant(const char *name) {
    const NoteSense sense = note_sense(name);
    if (sense == SENSE_FIRST || sense == SENSE_SECOND) {
        return sense == SENSE_FIRST ? HEADER_FIRST : HEADER_SECOND;
    }
    return sense == SENSE_RESULT ? HEADER_RESULT : header_key_find(name);
}

bool note_add(Transcript *transcript, const char *key, HeaderValue value) {
    if (!header_check_length(transcript, value) ||
        !header_check_length(transcript, (HeaderValue){key, value.place})) {
        return false;
    }
    if (transcript->headers.notes->len >= MAX_ENTRIES) {
        return transcript_refuse(transcript, value.place, PROBLEM_LIMIT,
                                 "a game holds at most %d notes", MAX_ENTRIES);
    }
    const Note note = {header_free_text(key), header_free_text(value.text)};
    g_array_append_val(transcript->headers.notes, note);
    g_array_append_val(transcript->note_places, value.place);
    return true;
}

static const Note *note_at(const Transcript *transcript, guint index) {
    return &g_array_index(transcript->headers.notes, Note, index);
}

static bool has_letter(const char *text) {
    return pattern_matches("\\pL", text);
}

/* NULL unless there are just two. A comma parts them only when nothing else does. */
static GStrv two_names(const char *text) {
    static const char *const BETWEEN[] = {" +(?:vs?\\.?|versus|against|and|&|\\p{Pd}) +",
                                          " *[,;/] *"};
    for (size_t i = 0; i < G_N_ELEMENTS(BETWEEN); i++) {
        g_auto(GStrv) names = g_regex_split(pattern_compiled(BETWEEN[i]), text, 0);
        if (g_strv_length(names) == 2 && has_letter(names[0]) && has_letter(names[1])) {
            return g_steal_pointer(&names);
        }
    }
    return NULL;
}

void notes_give_names(Transcript *transcript) {
    Headers *headers = &transcript->headers;
    const char *both = NULL;
    for (guint i = 0; i < headers->notes->len; i++) {
        const Note *note = note_at(transcript, i);
        const NoteSense sense = note_sense(note->key);
        char **name = sense == SENSE_FIRST ? &headers->first : &headers->second;
        if ((sense == SENSE_FIRST || sense == SENSE_SECOND) && !*name && has_letter(note->value)) {
            *name = g_strdup(note->value);
        }
        both = sense == SENSE_PLAYERS ? note->value : both;
    }
    g_auto(GStrv) names = both && !headers->first && !headers->second ? two_names(both) : NULL;
    if (names) {
        headers->first = g_strdup(names[0]);
        headers->second = g_strdup(names[1]);
    }
}

static bool names_rules(const char *text, GameKind kind, RuleSet *rules) {
    return rules_built_in(text, rules, NULL) && rules->kind == kind;
}

static bool read_bag(const char *text, GameKind kind, RuleChoice *choice) {
    const HouseRule *bag = game_rules(kind)->settings->bag;
    return bag && house_rule_read(bag, text, choice, NULL);
}

void notes_give_rules(Transcript *transcript, RuleChoice *choice) {
    const GameKind kind = transcript->rules.kind;
    const bool has_bag = choice->has_tokens;
    transcript->rules_without_notes = transcript->rules;
    for (guint i = 0; i < transcript->headers.notes->len; i++) {
        const Note *note = note_at(transcript, i);
        const NoteSense sense = note_sense(note->key);
        const bool is_rules = sense == SENSE_RULES || sense == SENSE_MANNER;
        RuleChoice changed = *choice;
        changed.has_rules = changed.has_rules || is_rules;
        if (is_rules ? names_rules(note->value, kind, &changed.rules)
                     : sense == SENSE_BAG && !has_bag && read_bag(note->value, kind, &changed)) {
            *choice = changed;
            transcript->rules = rule_choice_resolve(choice, kind);
            transcript->rules_from_notes = true;
        }
    }
}

static bool same_player(const char *name, const char *other) {
    g_autofree char *key = words_key(name ? name : "");
    g_autofree char *other_key = words_key(other);
    return g_str_equal(key, other_key);
}

static bool names_both(const Headers *headers, const char *text) {
    g_auto(GStrv) names = two_names(text);
    const bool swapped = names && same_player(headers->first, names[1]);
    return names ? same_player(headers->first, names[swapped]) &&
                       same_player(headers->second, names[!swapped])
                 : !has_letter(text);
}

static bool mentions_other_rules(const char *text, const RuleSet *rules) {
    enum { MOST_WORDS = 30 };
    g_autofree char *name = words_name(text);
    g_auto(GStrv) words = g_strsplit_set(name, " ,;:()-", MOST_WORDS);
    for (char **word = words; *word; word++) {
        RuleSet named;
        if (**word && names_rules(*word, rules->kind, &named) &&
            !g_str_equal(named.base, rules->base)) {
            return true;
        }
    }
    return false;
}

/* Of two notes on the result the fuller is kept, so long as they name one winner. */
static bool joins_noted_claim(Transcript *transcript, HeaderValue value) {
    Claim *noted = &transcript->noted_claim;
    Claim claim;
    if (!claim_read(value, transcript, &claim, NULL) ||
        (noted->given && noted->winner != claim.winner)) {
        return false;
    }
    if (!noted->report.has_score) {
        *noted = claim;
    }
    return true;
}

static bool agrees(Transcript *transcript, NoteSense sense, HeaderValue value, bool has_rules) {
    const RuleSet *rules = &transcript->rules;
    RuleChoice said = {0};
    int count = 0;
    switch (sense) {
    case SENSE_FIRST:
        return same_player(transcript->headers.first, value.text);
    case SENSE_SECOND:
        return same_player(transcript->headers.second, value.text);
    case SENSE_PLAYERS:
        return names_both(&transcript->headers, value.text);
    case SENSE_RULES:
        return names_rules(value.text, rules->kind, &said.rules) &&
               g_str_equal(said.rules.base, rules->base);
    case SENSE_MANNER:
        return !mentions_other_rules(value.text, rules);
    case SENSE_BAG:
        return read_bag(value.text, rules->kind, &said) &&
               token_bags_equal(&said.tokens, &rules->tokens);
    case SENSE_COUNT:
        return words_read_count(&value.text, &count) &&
               (count == rules->spots || count == rules->anchors);
    case SENSE_RESULT:
        return joins_noted_claim(transcript, value);
    case SENSE_NONE:
        return has_rules || !names_rules(value.text, rules->kind, &said.rules) ||
               g_str_equal(said.rules.base, rules->base);
    default:
        return false;
    }
}

void notes_weigh(Transcript *transcript, bool has_rules) {
    enum { MOST_WEIGHED = 200 };
    for (guint i = 0; i < MIN(transcript->headers.notes->len, MOST_WEIGHED); i++) {
        const Note *note = note_at(transcript, i);
        const NoteSense sense = note_sense(note->key);
        const Place place = g_array_index(transcript->note_places, Place, i);
        if (!agrees(transcript, sense, (HeaderValue){note->value, place}, has_rules)) {
            transcript_warn(transcript, place, PROBLEM_IGNORED_TEXT,
                            "\"%s: %s\" is kept only as a note; %s", note->key, note->value,
                            SENSES[sense].advice);
        }
    }
}

void notes_weigh_title(Transcript *transcript, HeaderValue title) {
    const bool has_own_bag = transcript->rules.anchors > 0 && !transcript->rules_assumed;
    if (!has_own_bag && mentions_other_rules(title.text, &transcript->rules)) {
        transcript_warn(transcript, title.place, PROBLEM_GUESSED_RULES,
                        "\"%s\" sets no rules, so this game is read by the %s rules; say which "
                        "with a Rules: line",
                        title.text, transcript->rules.base);
    }
}
