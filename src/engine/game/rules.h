/* Rule sets: every number that the engine, the boards, the tables and the rulebook depend on. */
#pragma once

#include "base/source.h"
#include "engine/geometry/point.h"
#include "games/games.h"

enum {
    MAX_START_SPOTS = 300,
    MIN_ANCHORS = 3,
    MAX_ANCHORS = 260,
    MIN_TOKEN_VALUE = 2,
    MAX_TOKENS = 500,
    RULES_NAME_BYTES = 128,
};

/* As in commands, and as in sentences. */
const char *game_kind_name(GameKind kind);
const char *game_kind_title(GameKind kind);

/* Every game's name in quotes, after `before`, as alternatives. The caller frees it. */
char *game_kinds_text(const char *before);

/* Whatever the case. The problem suggests the nearest name. */
bool game_kind_parse(const char *name, GameKind *kind, Problem *problem);

typedef struct {
    bool any;                   /* there is no bag, and every value is always to hand */
    int count[MAX_ANCHORS + 1]; /* by value */
} TokenBag;

int token_bag_total(const TokenBag *bag);
bool token_bags_equal(const TokenBag *first, const TokenBag *second);

/* For filling a bag within the limits: add each value, then check that it is not empty. */
bool token_bag_add(TokenBag *bag, int value, int count, Problem *problem);
bool token_bag_check_filled(const TokenBag *bag, Problem *problem);

/* "2x6 3x8", or "any". The caller frees it. */
char *token_bag_text(const TokenBag *bag);
bool token_bag_parse(const char *text, TokenBag *bag, Problem *problem);

/* A plain value: copy it freely. */
typedef struct {
    GameKind kind;
    char name[RULES_NAME_BYTES];
    char base[RULES_NAME_BYTES];        /* the built-in rule set that this is, or varies */
    char summary[2 * RULES_NAME_BYTES]; /* one line for lists; may be empty */
    /* Games on an open board. */
    int spots;
    bool misere;
    Coord reach, clearance, min_length;
    /* Games inside a rim. */
    int anchors;
    TokenBag tokens;
} RuleSet;

RuleSet rules_default(GameKind kind);

/* The names of the built-in rule sets. Free with g_strfreev. */
GStrv rules_built_in_names(void);
bool rules_built_in(const char *name, RuleSet *rules, Problem *problem);

extern const SourceKind RULE_FILES;

bool rules_parse(const Source *source, RuleSet *rules, Problem *problem);

/* True when house rules make this differ from its built-in base, starting spots aside. */
bool rules_are_house(const RuleSet *rules);

/* "standard", "misère, 4 spots", "house rules: 18 anchors, tokens 2×6 3×6". The caller frees it. */
char *rules_describe(const RuleSet *rules);

/* Rules asked for in part, by a record's headers or the command line. {0} asks for nothing. */
typedef struct {
    bool has_rules, has_tokens;
    RuleSet rules;
    int count[GAME_KIND_COUNT]; /* of each game's starting spots or anchors; 0 when not given */
    TokenBag tokens;
} RuleChoice;

/* The rules for one game. The parts of the choice that belong to other games are passed over. */
RuleSet rule_choice_resolve(const RuleChoice *choice, GameKind kind);
