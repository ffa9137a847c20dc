#include "print/tables/facts.h"

#include "base/words.h"
#include "games/sprouts/notation.h"

static const FactTopic *const FACT_TOPICS[] = {&FACTS_BY_SPOTS, &FACTS_BY_LENGTH, &FACTS_BY_TURN,
                                               &FACTS_BY_RULE_SET, NULL};

const FactTopic *const *fact_topics(GameKind game) {
    static const FactTopic *const TOPICS[][3] = {
        [GAME_LACUNA] = {&FACTS_BY_TURN, &FACTS_BY_RULE_SET},
        [GAME_SPROUTS] = {&FACTS_BY_SPOTS, &FACTS_BY_LENGTH}};
    return TOPICS[game];
}

const char *basis_name(Basis basis) {
    static const char *const NAMES[] = {[BASIS_GIVEN] = "given",
                                        [BASIS_PROVED] = "proved",
                                        [BASIS_COMPUTED] = "computed",
                                        [BASIS_QUOTED] = "quoted",
                                        [BASIS_NONE] = "none"};
    return NAMES[basis];
}

const FactTopic *fact_topic_find(const char *name, GameKind game, Problem *problem) {
    const char *names[G_N_ELEMENTS(FACT_TOPICS)] = {0};
    int count = 0;
    for (const FactTopic *const *topic = FACT_TOPICS; *topic; topic++) {
        if (game != GAME_KIND_COUNT && (*topic)->game != game) {
            continue;
        }
        if (g_ascii_strcasecmp(name, (*topic)->name) == 0) {
            return *topic;
        }
        names[count++] = (*topic)->name;
    }
    problem_set(problem, game == GAME_KIND_COUNT ? PROBLEM_SYNTAX : PROBLEM_USAGE,
                "there is no table called \"%s\"", name);
    words_suggest(problem, name, names);
    return NULL;
}

static void fact_clear(void *item) {
    Fact *fact = item;
    g_free(fact->text);
    g_clear_pointer(&fact->game, game_free);
}

FactTable *fact_table_new(const FactTopic *topic, const FactQuery *query) {
    FactTable *table = g_new(FactTable, 1);
    *table = (FactTable){topic, g_array_new(FALSE, FALSE, sizeof(Fact))};
    g_array_set_clear_func(table->facts, fact_clear);
    topic->fill(table, query);
    const int rows = MIN(fact_table_rows(table), query->most_rows);
    g_array_set_size(table->facts, (guint)(rows * topic->column_count));
    return table;
}

void fact_table_free(FactTable *table) {
    if (table) {
        g_array_unref(table->facts);
        g_free(table);
    }
}

void fact_table_add_row(FactTable *table, const Fact *row) {
    g_array_append_vals(table->facts, row, (guint)table->topic->column_count);
}

static char *club_record(const Game *game) {
    g_auto(GStrv) texts = sprouts_game_texts(game);
    g_autofree char *moves = g_strjoinv(" ", texts);
    return g_strdup_printf("%d%c %s", game->rules.spots, game->rules.misere ? '-' : '+', moves);
}

char *fact_text(const Fact *fact, FactType type) {
    if (fact->missing) {
        return g_strdup("");
    }
    if (type == FACT_RANGE && fact->most != fact->number) {
        return g_strdup_printf("%d–%d", fact->number, fact->most);
    }
    switch (type) {
    case FACT_WINNER:
        return g_strdup(fact->number == PLAYER_FIRST ? "first" : "second");
    case FACT_TEXT:
    case FACT_TOKENS:
        return g_strdup(fact->text);
    case FACT_SPROUTS_GAME:
        return club_record(fact->game);
    default:
        return g_strdup_printf("%d", fact->number);
    }
}
