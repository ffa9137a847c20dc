/* The headers that both forms of record share, and what their values mean. */
#pragma once

#include "engine/record/transcript.h"

typedef enum {
    HEADER_GAME,
    HEADER_RULES,
    HEADER_SPOTS,
    HEADER_ANCHORS,
    HEADER_TOKENS,
    HEADER_DATE,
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

/* "Game", "Rules" and so on, ended by NULL. */
extern const char *const HEADER_NAMES[HEADER_COUNT + 1];

/* Whatever the case. */
HeaderKey header_key_find(const char *name);

/* The one of `known`, which ends with NULL, that `name` is all but; or NULL. */
const char *header_near_miss(const char *name, const char *const *known);

/* Borrowed text, which is NULL for a header that was not given. */
typedef struct {
    const char *text;
    Place place;
} HeaderValue;

/* Sets the transcript's game, rules and names. `defaults` supply what the headers lack.
 * `spots_given` says whether anything fixed the number of starting spots. The Game header, or
 * defaults with rules, must be there. On failure the transcript has its error. */
bool header_values_apply(const HeaderValue values[HEADER_COUNT], const RuleChoice *defaults,
                         Transcript *transcript, bool *spots_given);

/* Sets the transcript's claim from its Result, unless a fault has already stopped the reading. */
void header_claim_apply(HeaderValue result, Transcript *transcript);

/* Keeps a header of any other name. */
bool header_note_add(Transcript *transcript, const char *key, HeaderValue value);
