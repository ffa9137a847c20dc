#include "print/tables/tables.h"
#include "cli/deliver.h"
#include "cli/text_sink.h"
#include "print/tables/export.h"

/* The table that was named, or else all the game's, with the main one first. NULL on failure. */
static GPtrArray *chosen_topics(const Options *options, GameKind kind, Problem *problem) {
    const FactTopic *named = options->table ? fact_topic_find(options->table, kind, problem) : NULL;
    if (options->table && !named) {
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
    g_autoptr(GPtrArray) topics = chosen_topics(run->options, kind, problem);
    if (!topics) {
        return NULL;
    }
    const bool is_csv = run->destination->type == FILE_CSV;
    g_autoptr(GArray) rule_sets = tables_rule_sets(kind, rules);
    const FactQuery query = {&g_array_index(rule_sets, RuleSet, 0), (int)rule_sets->len, G_MAXINT};
    g_autoptr(GPtrArray) tables = g_ptr_array_new_with_free_func((GDestroyNotify)fact_table_free);
    for (guint i = 0; i < (is_csv ? 1 : topics->len); i++) {
        g_ptr_array_add(tables, fact_table_new(topics->pdata[i], &query));
    }
    return is_csv ? facts_csv(tables->pdata[0])
                  : facts_json((FactTable *const *)tables->pdata, (int)tables->len);
}

static bool run_tables(const Run *run, Problem *problem) {
    const Options *options = run->options;
    RuleSet rules;
    if (!options_rules_of(options, options_operand(options, 0), &rules, problem)) {
        return false;
    }
    const RuleSet *asked = options->given & TAKES_ANY_RULES ? &rules : NULL;
    g_autofree char *name = g_strdup_printf("%s-%s", game_kind_name(rules.kind),
                                            options->table ? options->table : "tables");
    if (file_type_is_text(run->destination->type)) {
        g_autofree char *text = data_text(run, rules.kind, asked, problem);
        return text && deliver_text(run, name, text, problem);
    }
    if (options->table) {
        return problem_set(problem, PROBLEM_USAGE,
                           "--table picks one table for --format csv or json; pages have them all");
    }
    g_autoptr(Pages) pages = tables_pages(rules.kind, asked, options->paper, problem);
    return pages && deliver_pages(run, name, pages, problem);
}

const Command COMMAND_TABLES = {
    .name = "tables",
    .summary = "A game's theorems, with proofs and tables",
    .description =
        "States and proves the game's theorems, each with a figure, and tabulates what follows "
        "from them. Every value is marked as proved, computed, or quoted with its source.\n"
        "Sprouts has the tables spots and lengths, and Lacuna has turns and rule-sets. CSV gives "
        "the first, and JSON both, unless --table names one.",
    .operand = OPERAND_GAME,
    .options = TAKES_PAGES | TAKES_ANY_RULES | TAKES(TABLE_NAME),
    .writes = WRITES_PAGES | WRITES(CSV) | WRITES(JSON),
    .usual_type = FILE_PDF,
    .examples = {{"tables sprouts", "Lengths of games, survivors and who wins."},
                 {"tables lacuna --rules quick --format csv", "Turn by turn, for a spreadsheet."},
                 {"tables sprouts --spots 5 --table lengths -o five.json",
                  "Every way that five spots can end."}},
    .run = run_tables,
};
