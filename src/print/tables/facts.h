/* Tables of facts about the games, in which every value says how it is known. */
#pragma once

#include "engine/game/game.h"
#include "print/look.h"

typedef enum {
    BASIS_GIVEN,    /* a setting, or the number of a row */
    BASIS_PROVED,   /* follows from one of the theorems */
    BASIS_COMPUTED, /* by the engine or the solver, as the table was made */
    BASIS_QUOTED,
    BASIS_NONE, /* there is no value, or none is known */
} Basis;

/* "given", "proved", "computed", "quoted" or "none". */
const char *basis_name(Basis basis);

typedef struct {
    const char *mark;      /* for a footnote */
    const char *reference; /* short, for data files */
    const char *in_full;   /* Markdown */
} Citation;

typedef enum {
    FACT_NUMBER,
    FACT_RANGE,
    FACT_SHARE,  /* a number out of WHOLE_SHARE: a decimal in data, and a percentage in print */
    FACT_WINNER, /* a Player */
    FACT_TEXT,
    FACT_TOKENS, /* text, as a record gives a bag */
    FACT_GAME,
} FactType;

enum { WHOLE_SHARE = 1000000 };

typedef struct {
    const char *key;     /* in templates, CSV and JSON */
    const char *heading; /* Markdown */
    FactType type;
    Basis basis; /* of its values, but for those that are quoted or missing */
} FactColumn;

/* Owns its text and game. */
typedef struct {
    bool missing;
    int number;
    int most; /* of a range, which starts at `number` */
    char *text;
    Game *game;
    const Citation *source; /* when it is quoted */
} Fact;

/* The rule sets that a table is about; some tables use the first alone. */
typedef struct {
    const RuleSet *rule_sets;
    int count;
    int most_rows;
    bool prove; /* compute what is slow, in place of quoting it */
} FactQuery;

typedef struct FactTable FactTable;

typedef struct {
    const char *name;
    GameKind game;
    const FactColumn *columns;
    int column_count;
    void (*fill)(FactTable *table, const FactQuery *query);
} FactTopic;

struct FactTable {
    const FactTopic *topic;
    GArray *facts; /* of Fact, row by row */
};

/* What a game brings to the tables. Its document is rules/tables/NAME.md, and then
 * NAME-rule-set.md for each rule set. */
struct TablesPart {
    const FactTopic *const
        *topics;      /* ended by NULL, the main one first; no two games share a name */
    bool by_rule_set; /* otherwise the same tables cover them all */
    char *(*game_line)(const Game *game); /* a whole record; needed only for FACT_GAME */
};

static inline const FactTopic *const *fact_topics(GameKind game) {
    return game_look(game)->tables->topics;
}

/* Of one game, or of any with GAME_KIND_COUNT. The problem suggests the nearest name. */
const FactTopic *fact_topic_find(const char *name, GameKind game, Problem *problem);

FactTable *fact_table_new(const FactTopic *topic, const FactQuery *query);
void fact_table_free(FactTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FactTable, fact_table_free)

static inline int fact_table_rows(const FactTable *table) {
    return (int)table->facts->len / table->topic->column_count;
}

static inline const Fact *fact_at(const FactTable *table, int row, int column) {
    return &g_array_index(table->facts, Fact, row * table->topic->column_count + column);
}

/* Takes ownership of one Fact for each column. */
void fact_table_add_row(FactTable *table, const Fact *row);

static inline Fact fact_number(int number) {
    return (Fact){.number = number};
}

static inline Fact fact_if(bool exists, int number) {
    return (Fact){.missing = !exists, .number = number};
}

static inline Fact fact_range(int least, int most) {
    return (Fact){.number = least, .most = most};
}

static inline Basis fact_basis(const Fact *fact, const FactColumn *column) {
    return fact->missing ? BASIS_NONE : fact->source ? BASIS_QUOTED : column->basis;
}

/* The value in plain words, or "" when there is none. A game is a record that `check` reads. The
 * caller frees it. */
char *fact_text(const Fact *fact, FactType type);
