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
