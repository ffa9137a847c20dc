/* Tells a teacher how hard the boards are that a class was dealt. */
#include "base/words.h"
#include "press/typeset/table.h"
#include "print/lesson/reading.h"

/* The boards of one exercise, on all the sheets that have it. */
static GPtrArray *tasks_of(const Deal *deal, const SheetPlan *plan, const Exercise *exercise) {
    GPtrArray *tasks = g_ptr_array_new();
    for (const Variant *variant = deal->variants; variant < deal->variants + deal->variant_count;
         variant++) {
        for (int i = 0; variant->plan == plan && i < exercise->count; i++) {
            g_ptr_array_add(tasks, (gpointer)variant->tasks[exercise->first + i]);
        }
    }
    return tasks;
}

static Bounds widened(Bounds bounds, int value) {
    return (Bounds){MIN(bounds.least, value), MAX(bounds.most, value)};
}

static Bounds measured(const GPtrArray *tasks, const char *key) {
    const Task *first = tasks->pdata[0];
    Measure measure = 0;
    while (g_strcmp0(measure_key(first->kind->game, measure)->key, key) != 0) {
        measure++;
    }
    Bounds bounds = {G_MAXINT, G_MININT};
    for (guint i = 0; i < tasks->len; i++) {
        bounds = widened(bounds, ((const Task *)tasks->pdata[i])->measures[measure]);
    }
    return bounds;
}

/* "moves move" becomes "1 move", "3 or 4 moves" or "3 to 6 moves". */
static void add_amount(GString *text, const GPtrArray *tasks, const char *slot) {
    g_auto(GStrv) words = g_strsplit(slot, " ", 2);
    const Bounds bounds = measured(tasks, words[0]);
    if (bounds.most > bounds.least) {
        g_string_append_printf(text, "%d %s ", bounds.least,
                               bounds.most == bounds.least + 1 ? "or" : "to");
    }
    g_string_append_printf(text, "%d", bounds.most);
    if (words[1]) {
        const char *plural = g_str_has_suffix(words[1], "s") ? "es" : "s";
        g_string_append_printf(text, "\u00a0%s%s", words[1], words_plural(bounds.most, "", plural));
    }
}

static bool any_repeats(const GPtrArray *tasks) {
    g_autoptr(GHashTable) keys = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < tasks->len; i++) {
        g_hash_table_add(keys, ((const Task *)tasks->pdata[i])->key);
    }
    return g_hash_table_size(keys) < tasks->len;
}

static Prose *what_pupils_face(const GPtrArray *tasks) {
    g_auto(GStrv) pieces = g_strsplit_set(((const Task *)tasks->pdata[0])->kind->wording, "{}", -1);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; pieces[i]; i++) {
        if (i % 2 == 0) {
            g_string_append(text, pieces[i]);
        } else {
            add_amount(text, tasks, pieces[i]);
        }
    }
    return prose_printf("%s.%s", text->str, any_repeats(tasks) ? " Some sheets share one." : "");
}

static Prose *how_hard(const GPtrArray *tasks) {
    static const char *const NAMES[] = {"easy", "moderate", "hard", "very hard"};
    Bounds demand = {G_N_ELEMENTS(NAMES) - 1, 0};
    for (guint i = 0; i < tasks->len; i++) {
        const Task *task = tasks->pdata[i];
        demand = widened(demand, (int)task->kind->demand(task));
    }
    const char *least = NAMES[demand.least];
    const bool varies = demand.most > demand.least;
    return prose_printf("%c%s%s%s", g_ascii_toupper(*least), least + 1, varies ? " to " : "",
                        varies ? NAMES[demand.most] : "");
}

void flow_difficulty(Flow *flow, const Handout *handout, LessonLevel level) {
    const SheetPlan *plan = &handout->lesson->levels[level].plan;
    Table *table = table_new(3, (TableOptions){.full_width = true});
    table_add_text(table, "Boards");
    table_add_text(table, "How hard");
    table_add_text(table, "What pupils face");
    for (int i = 0; i < plan->exercise_count; i++) {
        const Exercise *exercise = &plan->exercises[i];
        const int first = 'a' + exercise->first;
        g_autoptr(GPtrArray) tasks = tasks_of(handout->deal, plan, exercise);
        table_add(table, exercise->count == 1
                             ? prose_printf("(%c)", first)
                             : prose_printf("(%c)–(%c)", first, first + exercise->count - 1));
        table_add(table, how_hard(tasks));
        table_add(table, what_pupils_face(tasks));
    }
    flow_table(flow, table);
}
