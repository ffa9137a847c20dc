#include "print/tables/facts.h"

#include "base/words.h"

const char *basis_name(Basis basis) {
    static const char *const NAMES[] = {[BASIS_GIVEN] = "given",
                                        [BASIS_PROVED] = "proved",
                                        [BASIS_COMPUTED] = "computed",
                                        [BASIS_QUOTED] = "quoted",
                                        [BASIS_NONE] = "none"};
    return NAMES[basis];
}

const FactTopic *fact_topic_find(const char *name, GameKind game, Problem *problem) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        const bool wanted = game == kind || game == GAME_KIND_COUNT;
        for (const FactTopic *const *topic = fact_topics(kind); wanted && *topic; topic++) {
            if (g_ascii_strcasecmp(name, (*topic)->name) == 0) {
                return *topic;
            }
            g_ptr_array_add(names, (char *)(*topic)->name);
        }
    }
    g_ptr_array_add(names, NULL);
    problem_set(problem, game == GAME_KIND_COUNT ? PROBLEM_SYNTAX : PROBLEM_USAGE,
                "there is no table called \"%s\"", name);
    words_suggest(problem, name, (const char *const *)names->pdata);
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

char *fact_text(const Fact *fact, FactType type) {
    if (fact->missing) {
        return g_strdup("");
    }
    if (type == FACT_RANGE && fact->most != fact->number) {
        return g_strdup_printf("%d–%d", fact->number, fact->most);
    }
    switch (type) {
    case FACT_SHARE:
        return g_strdup_printf("%d.%06d", fact->number / WHOLE_SHARE, fact->number % WHOLE_SHARE);
    case FACT_WINNER:
        return g_strdup(fact->number == PLAYER_FIRST ? "first" : "second");
    case FACT_TEXT:
    case FACT_TOKENS:
        return g_strdup(fact->text);
    case FACT_GAME:
        return game_look(fact->game->rules.kind)->tables->game_line(fact->game);
    default:
        return g_strdup_printf("%d", fact->number);
    }
}
