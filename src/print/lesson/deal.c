#include "print/lesson/deal.h"

#include "base/parallel.h"

#include <stdatomic.h>
#include <string.h>

/* A search for a position is bounded by work, so that it ends alike on every machine. A proposal
 * costs one unit, and solving it several more. */
enum { SEARCH_WORK = 8000, SOLVING_WORK = 8, CODE_LETTERS = 3 };

/* The tasks made so far for one brief. */
typedef struct {
    const Brief *brief;
    GPtrArray *tasks;
    GHashTable *tried; /* the keys of those, and of positions that did not suit */
    /* Whether a whole search found nothing that is new to the class; or even new to this stock. */
    bool none_unseen, none_unstocked;
} TaskStock;

typedef struct {
    Deal *deal;
    Workshop workshop;
    bool in_order;
    GPtrArray *stocks; /* of TaskStock */
    GHashTable *uses;  /* from a position's key to how often it has been dealt */
    GHashTable *sheet; /* the keys on the variant being dealt */
} Dealer;

static int uses_of(const Dealer *dealer, const Task *task) {
    return GPOINTER_TO_INT(g_hash_table_lookup(dealer->uses, task->key));
}

/* Looks for a task whose position is not among the keys of `taken`. */
static const Task *search(Dealer *dealer, TaskStock *stock, GHashTable *taken) {
    const Brief *brief = stock->brief;
    const TaskKind *kind = brief->kind;
    for (int work = 0; work < SEARCH_WORK; work++) {
        Game *game = kind->propose(brief, &dealer->workshop);
        g_autoptr(Task) task = game ? task_new(kind, game) : NULL;
        if (!task || !task_fits(task, brief, MEASURE_SPOTS, MEASURE_SCORE)) {
            continue;
        }
        task->key = position_likeness(task->game);
        if (g_hash_table_contains(taken, task->key) ||
            !g_hash_table_add(stock->tried, g_strdup(task->key))) {
            continue;
        }
        if (!kind->solve || kind->solve(task, brief, &dealer->workshop)) {
            g_ptr_array_add(stock->tasks, task);
            g_ptr_array_add(dealer->deal->tasks, task);
            return g_steal_pointer(&task);
        }
        work += SOLVING_WORK + (task->drawing ? SEARCH_WORK / 100 : 0);
    }
    return NULL;
}

/* One of the least used tasks that this sheet does not have, or NULL. */
static const Task *reuse(Dealer *dealer, const TaskStock *stock) {
    const Task *best = NULL;
    int ties = 0;
    for (guint i = 0; i < stock->tasks->len; i++) {
        const Task *task = stock->tasks->pdata[i];
        const int extra = best ? uses_of(dealer, task) - uses_of(dealer, best) : -1;
        if (extra <= 0 && !g_hash_table_contains(dealer->sheet, task->key)) {
            ties = extra < 0 ? 1 : ties + 1;
            best = random_below(&dealer->workshop.random, ties) == 0 ? task : best;
        }
    }
    return best;
}

static const Task *deal_task(Dealer *dealer, TaskStock *stock) {
    const Task *task = stock->none_unseen ? NULL : search(dealer, stock, dealer->uses);
    stock->none_unseen = !task;
    if (!task && !stock->none_unstocked) {
        task = search(dealer, stock, dealer->sheet);
        stock->none_unstocked = !task;
    }
    task = task ? task : reuse(dealer, stock);
    /* A position that the last search passed over may have been on that sheet only. */
    if (!task && stock->tasks->len > 0) {
        task = search(dealer, stock, dealer->sheet);
    }
    if (task) {
        g_hash_table_insert(dealer->uses, task->key, GINT_TO_POINTER(uses_of(dealer, task) + 1));
        g_hash_table_add(dealer->sheet, task->key);
    }
    return task;
}

static void stock_free(void *item) {
    TaskStock *stock = item;
    g_ptr_array_unref(stock->tasks);
    g_hash_table_unref(stock->tried);
    g_free(stock);
}

/* Tasks with the same brief share the stock of the first of them. */
static TaskStock *stock_for(Dealer *dealer, const Brief *brief) {
    for (guint i = 0; i < dealer->stocks->len; i++) {
        TaskStock *stock = dealer->stocks->pdata[i];
        if (stock->brief->kind == brief->kind &&
            memcmp(stock->brief->bounds, brief->bounds, sizeof brief->bounds) == 0) {
            return stock;
        }
    }
    TaskStock *stock = g_new(TaskStock, 1);
    *stock = (TaskStock){.brief = brief,
                         .tasks = g_ptr_array_new(),
                         .tried = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    g_ptr_array_add(dealer->stocks, stock);
    return stock;
}

static bool deal_exercise(Dealer *dealer, const SheetPlan *plan, const Exercise *exercise,
                          Variant *variant, Problem *problem) {
    int places[MOST_TASKS];
    for (int i = 0; i < MOST_TASKS; i++) {
        places[i] = exercise->first + i;
    }
    if (exercise->shuffled && !dealer->in_order) {
        random_shuffle(&dealer->workshop.random, places, exercise->count);
    }
    for (int i = 0; i < exercise->count; i++) {
        const Task *task = deal_task(dealer, stock_for(dealer, &plan->briefs[exercise->first + i]));
        if (!task) {
            problem_set(problem, PROBLEM_TEMPLATE,
                        "no position was found for board %d of this exercise that is not already "
                        "on the sheet; ask for fewer boards, or allow wider ranges",
                        i + 1);
            return directive_blame(exercise->directive, NULL, problem);
        }
        variant->tasks[places[i]] = task;
    }
    return true;
}

/* With no vowel, and a rare letter in the middle, the letters spell no word or size that could
 * be taken for a label on the pupil. */
static void write_code(Variant *variant, int number) {
    static const char *const LETTERS[CODE_LETTERS] = {"CDFHKLMNPRTVWX", "JQVZ", "CDFHKLMNPRTVWX"};
    uint64_t digest = 0;
    for (int i = 0; i < MOST_TASKS && variant->tasks[i]; i++) {
        const Task *task = variant->tasks[i];
        digest = hash_join(digest, planar_digest(task->game->map));
        for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
            digest = hash_join(digest, (uint64_t)task->measures[measure]);
        }
    }
    char letters[CODE_LETTERS + 1] = {0};
    for (int i = 0; i < CODE_LETTERS; i++) {
        letters[i] = LETTERS[i][digest % strlen(LETTERS[i])];
        digest /= strlen(LETTERS[i]);
    }
    g_snprintf(variant->code, sizeof variant->code, "%02d-%s", number, letters);
}

static bool deal_variant(Dealer *dealer, const SheetPlan *plan, int index, Problem *problem) {
    Variant *variant = &dealer->deal->variants[index];
    variant->plan = plan;
    g_hash_table_remove_all(dealer->sheet);
    for (int i = 0; i < plan->exercise_count; i++) {
        if (!deal_exercise(dealer, plan, &plan->exercises[i], variant, problem)) {
            return false;
        }
    }
    write_code(variant, index + 1);
    return true;
}

static void dealer_clear(Dealer *dealer) {
    g_ptr_array_unref(dealer->stocks);
    g_hash_table_unref(dealer->uses);
    g_hash_table_unref(dealer->sheet);
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        if (dealer->workshop.tools[kind]) {
            game_look(kind)->lessons->tools_free(dealer->workshop.tools[kind]);
        }
    }
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Dealer, dealer_clear)

typedef struct {
    GPtrArray *tasks;
    atomic_bool failed;
} Layouts;

static void lay_out_task(int index, void *context) {
    Layouts *layouts = context;
    if (!task_lay_out(layouts->tasks->pdata[index])) {
        layouts->failed = true;
    }
}

Deal *deal_new(const SheetPlan *const *plans, int variant_count, DealOptions options,
               Problem *problem) {
    g_autoptr(Deal) deal = g_new(Deal, 1);
    *deal = (Deal){g_new0(Variant, (gsize)variant_count), variant_count,
                   g_ptr_array_new_with_free_func((GDestroyNotify)task_free)};
    g_auto(Dealer) dealer = {.deal = deal,
                             .workshop = {.random = options.random},
                             .in_order = options.in_order,
                             .stocks = g_ptr_array_new_with_free_func(stock_free),
                             .uses = g_hash_table_new(g_str_hash, g_str_equal),
                             .sheet = g_hash_table_new(g_str_hash, g_str_equal)};
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        const LessonPart *part = game_look(kind)->lessons;
        dealer.workshop.tools[kind] = part->tools_new ? part->tools_new() : NULL;
        dealer.workshop.rules[kind] = rules_default(kind);
        if (part->rule_set &&
            !rules_built_in(part->rule_set, &dealer.workshop.rules[kind], problem)) {
            return NULL;
        }
    }
    for (int i = 0; i < variant_count; i++) {
        if (!deal_variant(&dealer, plans[i], i, problem)) {
            return NULL;
        }
    }
    Layouts layouts = {.tasks = deal->tasks};
    parallel_for((int)deal->tasks->len, MAX(options.jobs, 1), lay_out_task, &layouts);
    if (layouts.failed) {
        problem_set(problem, PROBLEM_LIMIT, "a board is too crowded to draw; try another ⟦seed⟧");
        return NULL;
    }
    return g_steal_pointer(&deal);
}

void deal_free(Deal *deal) {
    if (deal) {
        g_free(deal->variants);
        g_ptr_array_unref(deal->tasks);
        g_free(deal);
    }
}
