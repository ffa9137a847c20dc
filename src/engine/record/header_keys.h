/* The headers that both forms of record share. */
#pragma once

#include "engine/game/house_rules.h"
#include "engine/record/transcript.h"

typedef enum {
    HEADER_GAME,
    HEADER_RULES,
    HEADER_HOUSE, /* and one more for each house_rule_at */
    HEADER_DATE = HEADER_HOUSE + MAX_HOUSE_RULES,
    HEADER_EVENT,
    HEADER_FIRST,
    HEADER_SECOND,
    HEADER_RESULT,
    HEADER_COUNT,
    HEADER_UNKNOWN = HEADER_COUNT
} HeaderKey;

/* It carries on to a game that has no Game line of its own. */
static inline bool header_is_inherited(HeaderKey key) {
    return key <= HEADER_EVENT;
}

/* Its value is kept as written, not read for a meaning. */
static inline bool header_is_free_text(HeaderKey key) {
    return key >= HEADER_DATE && key != HEADER_RESULT;
}

/* "Game", "Rules" and so on. NULL for a house rule's place that no game fills. */
const char *header_name(HeaderKey key);

/* NULL for any other header. */
const HouseRule *header_house_rule(HeaderKey key);

/* Whatever the case. */
HeaderKey header_key_find(const char *name);

/* A header that came with a later game is still a note in the others, as it always was. */
bool header_belongs(HeaderKey key, GameKind kind);

/* The name is `known`, or all but. */
bool header_is_slip(const char *name, const char *known);

/* The name of the header, from `first` on, for which this is a slip; or NULL. */
const char *header_near_miss(const char *name, HeaderKey first, GameKind kind);

/* Borrowed text, which is NULL for a header that was not given. */
typedef struct {
    const char *text;
    Place place;
} HeaderValue;

/* Valid, printable and composed, so that names compare equal. NULL for NULL. The caller frees it.
 */
char *header_free_text(const char *text);

bool header_check_length(Transcript *transcript, HeaderValue value);
