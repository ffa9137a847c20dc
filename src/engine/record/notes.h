/* Headers of any other name. Every one is kept. One that plainly stands for a known header supplies
 * it when it is missing, and one that seems to and cannot is warned of; none is ever an error. */
#pragma once

#include "engine/record/header_keys.h"

typedef enum {
    SENSE_NONE,
    SENSE_FIRST,
    SENSE_SECOND,
    SENSE_PLAYERS,
    SENSE_RULES,
    SENSE_MANNER, /* may name a rule set, or may mean something else */
    SENSE_BAG,
    SENSE_COUNT,
    SENSE_RESULT,
    SENSE_DOUBTFUL,
} NoteSense;

NoteSense note_sense(const char *key);

/* The header that a name stands for in any of its spellings, or HEADER_UNKNOWN. */
HeaderKey header_key_meant(const char *name);

bool note_add(Transcript *transcript, const char *key, HeaderValue value);

void notes_give_names(Transcript *transcript);

/* For a game with no Rules header. Changes the choice and the transcript's rules. */
void notes_give_rules(Transcript *transcript, RuleChoice *choice);

/* Once the moves are read: warns of each that says what the game does not, and finds any result.
 * Unless the rules were stated, so is a note of any name whose value is another rule set. */
void notes_weigh(Transcript *transcript, bool has_rules);

/* Warns of a title or an event that names other rules than the game was taken to have. */
void notes_weigh_title(Transcript *transcript, HeaderValue title);
