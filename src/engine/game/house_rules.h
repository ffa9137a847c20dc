/* What players may change in each game's rules. Rule files, records and requests all read this. */
#pragma once

#include "engine/game/game_rules.h"
#include "engine/game/rules.h"

/* Where a RuleSet keeps a house rule. A game has one of the two counts, and may have the bag. */
typedef enum { HOUSE_SPOTS, HOUSE_ANCHORS, HOUSE_TOKENS, HOUSE_FIELD_COUNT } HouseField;

enum { MAX_HOUSE_RULES = 2 * GAME_KIND_COUNT };

typedef struct {
    GameKind game;
    HouseField field;
    const char *key;         /* "spots": in rule files, drawn records and requests */
    const char *header;      /* "Spots": the same word, in notation */
    const char *placeholder; /* "N" */
    const char *help;        /* "the number of starting spots" */
    /* Counts only. */
    const char *things; /* "starting spots" */
    int least, most;
} HouseRule;

struct GameSettings {
    const char *default_name;  /* of a built-in rule set */
    const char *misere_name;   /* optional: the one in which the last line loses */
    bool has_strokes;          /* its rule sets give reach, clearance and min_length */
    bool has_turns;            /* a starting vertex has a way up, so a drawing may turn it */
    bool has_unordered_sheets; /* see engine/record/unordered.h */
    const HouseRule *count;    /* the size of the board */
    const HouseRule *bag;      /* optional */
    char *(*describe)(const RuleSet *rules);
};

/* Every game's house rules, in order of field; NULL past the last. */
const HouseRule *house_rule_at(int index);

bool house_rule_check(const HouseRule *rule, int count, Problem *problem);

/* Reads a value as people write it, and checks it against the limits. */
bool house_rule_read(const HouseRule *rule, const char *text, RuleChoice *choice, Problem *problem);

/* "4" or "2x6 3x8", which reads back. The caller frees it. */
char *house_rule_text(const HouseRule *rule, const RuleSet *rules);
