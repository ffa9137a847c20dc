/* `::: facts`: a table on the page, for any template. */
#include "base/words.h"
#include "press/typeset/table.h"
#include "print/exhibit/exhibit.h"
#include "print/tables/facts.h"
#include "print/tables/tables.h"

/* The column's own, unless all that it holds is quoted. */
static Basis shown_basis(const FactTable *table, int index) {
    const FactColumn *column = &table->topic->columns[index];
    bool quotes = false;
    for (int row = 0; row < fact_table_rows(table); row++) {
        const Basis basis = fact_basis(fact_at(table, row, index), column);
        if (basis == column->basis) {
            return basis;
        }
        quotes |= basis == BASIS_QUOTED;
    }
    return quotes ? BASIS_QUOTED : column->basis;
}

static Prose *heading(const FactTable *table, int index) {
    const FactColumn *column = &table->topic->columns[index];
    Prose *words = markdown_prose(column->heading);
    if (column->basis != BASIS_GIVEN) {
        prose_add(words, "\n", PROSE_PLAIN);
        prose_add(words, basis_name(shown_basis(table, index)), PROSE_ACCENT | PROSE_ITALIC);
    }
    return words;
}

static char *percentage(const Fact *fact) {
    const int tenths = (fact->number + WHOLE_SHARE / 2000) / (WHOLE_SHARE / 1000);
    return fact->number % WHOLE_SHARE == 0 ? g_strdup_printf("%d%%", tenths / 10)
                                           : g_strdup_printf("%d.%d%%", tenths / 10, tenths % 10);
}

static Prose *cell(const Fact *fact, FactType type) {
    if (fact->missing) {
        return prose_of(type == FACT_WINNER ? "unknown" : "–");
    }
    g_autofree char *plain = type == FACT_SHARE ? percentage(fact) : fact_text(fact, type);
    g_autoptr(GString) text = g_string_new(plain);
    if (type == FACT_TOKENS) {
        g_string_replace(text, "x", "×", 0);
        g_string_replace(text, " ", ", ", 0);
    }
    unsigned marks = type == FACT_GAME ? PROSE_CODE : PROSE_PLAIN;
    if (type == FACT_WINNER) {
        marks = fact->number == PLAYER_FIRST ? PROSE_FIRST_PLAYER : PROSE_SECOND_PLAYER;
    }
    Prose *words = prose_marked(text->str, fact->source ? marks | PROSE_ITALIC : marks);
    if (fact->source) {
        prose_add(words, "\u2009", PROSE_RAISED); /* a thin space, clear of the italics */
        prose_add(words, fact->source->mark, PROSE_RAISED | PROSE_ITALIC);
    }
    return words;
}

static int compare_marks(gconstpointer first, gconstpointer second) {
    return g_strcmp0((*(const Citation *const *)first)->mark,
                     (*(const Citation *const *)second)->mark);
}

static void add_footnotes(Flow *flow, const GPtrArray *sources) {
    for (guint i = 0; i < sources->len; i++) {
        const Citation *source = sources->pdata[i];
        g_autofree char *note =
            g_strdup_printf("$^%s$ Quoted from %s.", source->mark, source->in_full);
        flow_keep_with_next(flow);
        flow_paragraph(flow, markdown_prose(note), PARAGRAPH_SMALL);
    }
}

/* Sets the columns with these indexes. Each heading says how its values are known, and those that
 * are quoted get a footnote. */
static void flow_facts(Flow *flow, const FactTable *table, const int *columns, int count) {
    Table *printed = table_new(count, (TableOptions){.full_width = count > 4});
    for (int i = 0; i < count; i++) {
        const FactColumn *column = &table->topic->columns[columns[i]];
        const bool is_words = column->type == FACT_TEXT || column->type == FACT_GAME;
        table_align(printed, i, is_words ? ALIGN_LEFT : ALIGN_CENTRE);
        table_add(printed, heading(table, columns[i]));
    }
    g_autoptr(GPtrArray) sources = g_ptr_array_new();
    for (int row = 0; row < fact_table_rows(table); row++) {
        for (int i = 0; i < count; i++) {
            const Fact *fact = fact_at(table, row, columns[i]);
            table_add(printed, cell(fact, table->topic->columns[columns[i]].type));
            if (fact->source && !g_ptr_array_find(sources, fact->source, NULL)) {
                g_ptr_array_add(sources, (gpointer)fact->source);
            }
        }
    }
    flow_table(flow, printed);
    g_ptr_array_sort(sources, compare_marks);
    add_footnotes(flow, sources);
}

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
    g_auto(GStrv) keys = value_items(text);
    for (char **key = keys; *key; key++) {
        if (!add_column(topic, *key, columns, problem)) {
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
        !composer_flag(composer, directive, "prove", &query.prove, problem) ||
        !composer_number(composer, directive, "rows", 1, MAX_TOKENS + 1, &query.most_rows,
                         problem)) {
        return false;
    }
    query.rule_sets = composer_rules(composer, topic->game);
    g_autoptr(FactTable) table = fact_table_new(topic, &query);
    flow_facts(composer_flow(composer), table, &g_array_index(columns, int, 0), (int)columns->len);
    return true;
}

static const DirectiveType DIRECTIVES[] = {
    {"facts", ARGUMENT_NEEDED, false, KEYS("columns", "rows", "prove"), compose_facts, NULL},
    {0},
};

const Vocabulary TABLES_VOCABULARY = {.directives = DIRECTIVES};
