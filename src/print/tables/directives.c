/* The tables, for any template. */
#include "base/words.h"
#include "print/exhibit/exhibit.h"
#include "print/tables/printed.h"
#include "print/tables/tables.h"

static bool add_column(const FactTopic *topic, const char *key, GArray *columns, Problem *problem) {
    g_autofree const char **keys = g_new0(const char *, (gsize)topic->column_count + 1);
    for (int i = 0; i < topic->column_count; i++) {
        keys[i] = topic->columns[i].key;
        if (g_ascii_strcasecmp(key, keys[i]) == 0) {
            g_array_append_val(columns, i);
            return true;
        }
    }
    problem_set(problem, PROBLEM_SYNTAX, "the table \"%s\" has no column \"%s\"", topic->name, key);
    words_suggest(problem, key, keys);
    return false;
}

/* Those that are named; or else all but the games, which are too long to sit beside the rest. */
static bool read_columns(Composer *composer, const Directive *directive, const FactTopic *topic,
                         GArray *columns, Problem *problem) {
    g_autofree char *text = NULL;
    if (!composer_text(composer, directive, "columns", &text, problem)) {
        return false;
    }
    g_auto(GStrv) keys = g_strsplit_set(text ? text : "", " ,", -1);
    for (char **key = keys; *key; key++) {
        if (**key && !add_column(topic, *key, columns, problem)) {
            return directive_blame(directive, "columns", problem);
        }
    }
    const bool any_named = columns->len > 0;
    for (int i = 0; !any_named && i < topic->column_count; i++) {
        if (topic->columns[i].type != FACT_GAME) {
            g_array_append_val(columns, i);
        }
    }
    return true;
}

static bool compose_facts(Composer *composer, const Directive *directive, Problem *problem) {
    const FactTopic *topic =
        fact_topic_find(directive_argument(directive), GAME_KIND_COUNT, problem);
    g_autoptr(GArray) columns = g_array_new(FALSE, FALSE, sizeof(int));
    FactQuery query = {.count = 1, .most_rows = G_MAXINT};
    if (!topic || !read_columns(composer, directive, topic, columns, problem) ||
        !composer_number(composer, directive, "rows", 1, MAX_TOKENS + 1, &query.most_rows,
                         problem)) {
        return false;
    }
    query.rule_sets = composer_rules(composer, topic->game);
    g_autoptr(FactTable) table = fact_table_new(topic, &query);
    flow_facts(composer_flow(composer), table, &g_array_index(columns, int, 0), (int)columns->len);
    return true;
}

static const char *const FACTS_KEYS[] = {"columns", "rows", NULL};

static const DirectiveType DIRECTIVES[] = {
    {"facts", ARGUMENT_NEEDED, false, FACTS_KEYS, compose_facts, NULL},
    {0},
};

const Vocabulary TABLES_VOCABULARY = {.directives = DIRECTIVES};
