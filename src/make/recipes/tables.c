#include "print/tables/tables.h"
#include "make/recipe.h"
#include "print/tables/export.h"

/* The table that was named, or else all the game's, with the main one first. NULL on failure. */
static GPtrArray *chosen_topics(const Request *request, GameKind kind, Problem *problem) {
    const FactTopic *named = request->table ? fact_topic_find(request->table, kind, problem) : NULL;
    if (request->table && !named) {
        return NULL;
    }
    GPtrArray *topics = g_ptr_array_new();
    for (const FactTopic *const *topic = fact_topics(kind); *topic; topic++) {
        if (!named || *topic == named) {
            g_ptr_array_add(topics, (gpointer)*topic);
        }
    }
    return topics;
}

static char *data_text(const Run *run, GameKind kind, const RuleSet *rules, Problem *problem) {
    g_autoptr(GPtrArray) topics = chosen_topics(run->request, kind, problem);
    if (!topics) {
        return NULL;
    }
    const bool is_csv = run->request->type == FILE_CSV;
    g_autoptr(GArray) rule_sets = tables_rule_sets(kind, rules);
    const FactQuery query = {&g_array_index(rule_sets, RuleSet, 0), (int)rule_sets->len, G_MAXINT,
                             run->request->prove};
    g_autoptr(GPtrArray) tables = g_ptr_array_new_with_free_func((GDestroyNotify)fact_table_free);
    for (guint i = 0; i < (is_csv ? 1 : topics->len); i++) {
        g_ptr_array_add(tables, fact_table_new(topics->pdata[i], &query));
    }
    return is_csv ? facts_csv(tables->pdata[0])
                  : facts_json((FactTable *const *)tables->pdata, (int)tables->len);
}

static Pages *make_tables(const Request *request, const RuleSet *rules, Problem *problem) {
    return tables_pages(rules->kind, request_has_rules(request) ? rules : NULL, request->paper,
                        request->prove, problem);
}

static bool run_tables(const Run *run, Problem *problem) {
    const Request *request = run->request;
    RuleSet rules;
    if (!request_game_rules(request, &rules, problem)) {
        return false;
    }

    g_autofree char *name = g_strdup_printf("%s-%s", game_kind_name(rules.kind),
                                            request->table ? request->table : "tables");
    if (file_type_is_text(run->request->type)) {
        g_autofree char *text =
            data_text(run, rules.kind, request_has_rules(request) ? &rules : NULL, problem);
        return text && deliver_text(run, name, text, problem);
    }
    if (request->table) {
        return problem_set(problem, PROBLEM_USAGE,
                           "⟦table⟧ picks one table for ⟦format⟧ csv or json; pages have them all");
    }
    g_autoptr(Pages) pages = make_tables(request, &rules, problem);
    return pages && deliver_pages(run, name, NULL, pages, problem);
}

const Recipe RECIPE_TABLES = {
    .name = "tables",
    .summary = "A game's theorems, with proofs and tables",
    .description =
        "States and proves the game's theorems, each with a figure, and tabulates what follows "
        "from them. Every value is marked as proved, computed, or quoted with its source.\n"
        "CSV gives a game's first table, and JSON them all, unless ⟦table⟧ names one.",
    .operand = &GAME_OPERAND,
    .fields = "table prove rules" PAGE_FIELDS,
    .writes = WRITES_PAGES | WRITES(CSV) | WRITES(JSON),
    .usual_type = FILE_PDF,
    .rules_pages = make_tables,
    .form = {.title = "Theorems and tables",
             .lead = "What can be proved about each game, with the numbers.",
             .group = GROUP_CLASS,
             .first = "paper mono",
             .sample = "paper=a4"},
    .run = run_tables,
};
