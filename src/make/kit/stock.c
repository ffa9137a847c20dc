#include "base/parallel.h"
#include "make/kit/kit.h"
#include "make/recipe.h"
#include "make/recipes/handout.h"

extern const Recipe RECIPE_BOARD, RECIPE_RULEBOOK, RECIPE_SCORESHEET, RECIPE_TABLES, RECIPE_TOKENS;

/* A recipe's document about one game, or else a lesson. */
typedef struct {
    const Recipe *recipe;
    GameKind kind;
    const char *lesson;
    KitItem *item; /* its card, and then its files */
} StockOrder;

typedef struct {
    const Run *run;
    IndexPage *index;
    GQueue orders; /* not yet started */
    gint stopped;
} Stockroom;

static void order_free(void *order) {
    kit_item_free(((StockOrder *)order)->item);
    g_free(order);
}

static KitItem *add_order(Stockroom *stockroom, Shelf shelf, StockOrder order) {
    order.item = kit_item_new(shelf);
    g_queue_push_tail(&stockroom->orders, g_memdup2(&order, sizeof order));
    return order.item;
}

static void order_document(Stockroom *stockroom, Shelf shelf, const Recipe *recipe, GameKind kind) {
    const Blurb *blurb = game_blurb(kind, recipe->name);
    const CutOuts *pieces = recipe == &RECIPE_TOKENS ? game_look(kind)->cut_outs : NULL;
    KitItem *item = add_order(stockroom, shelf, (StockOrder){.recipe = recipe, .kind = kind});
    item->title = g_strdup(pieces ? pieces->title : blurb->title);
    item->detail = g_strdup(pieces ? pieces->summary : blurb->detail);
}

static void order_games(Stockroom *stockroom) {
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        order_document(stockroom, SHELF_BOOKS, &RECIPE_RULEBOOK, kind);
    }
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        order_document(stockroom, SHELF_BOOKS, &RECIPE_TABLES, kind);
    }
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        const RuleSet rules = rule_choice_resolve(&stockroom->run->request->rules, kind);
        order_document(stockroom, SHELF_PLAY, &RECIPE_BOARD, kind);
        if (game_has_cut_outs(kind) && game_look(kind)->cut_outs->count(&rules) > 0) {
            order_document(stockroom, SHELF_PLAY, &RECIPE_TOKENS, kind);
        }
        order_document(stockroom, SHELF_PLAY, &RECIPE_SCORESHEET, kind);
    }
}

static void make_document(const Run *run, const Recipe *recipe, GameKind kind, KitItem *item) {
    const RuleSet rules = rule_choice_resolve(&run->request->rules, kind);
    g_autoptr(Pages) pages = recipe->rules_pages(run->request, &rules, &item->receipt.failure);
    g_autofree char *name = g_strjoin("-", game_kind_name(kind), recipe->name, NULL);
    kit_item_add(item, run, "PDF", name, FILE_PDF, pages);
    kit_item_add_preview(item, run, name, pages);
}

static void make_lesson(const Run *run, const char *name, KitItem *item) {
    Source *source = source_built_in(&LESSON_FILES, name, &item->receipt.failure);
    Request request = *run->request;
    request.jobs = 1;
    g_auto(HandoutSet) set = {.lesson =
                                  source ? lesson_parse(source, &item->receipt.failure) : NULL};
    if (!set.lesson || !handout_set_make(&request, NULL, true, &set, &item->receipt.failure)) {
        return;
    }
    const LessonInfo *info = lesson_info(set.lesson);
    item->title = g_strdup(info->title);
    item->detail = g_strdup_printf("Ages %s. %s.", info->ages, info->summary);
    for (HandoutPart part = 0; part < HANDOUT_PART_COUNT; part++) {
        g_autofree char *file = g_strjoin("-", name, HANDOUT_PART_NAMES[part], NULL);
        if (set.parts[part]) {
            kit_item_add(item, run, handout_part_title(part), file, FILE_PDF, set.parts[part]);
        }
        if (set.parts[part] && part == HANDOUT_PUPIL) {
            kit_item_add_preview(item, run, file, set.parts[part]);
        }
    }
}

static void *next_order(void *context) {
    Stockroom *stockroom = context;
    if (run_is_stopped(stockroom->run)) {
        g_atomic_int_set(&stockroom->stopped, true);
    }
    return g_atomic_int_get(&stockroom->stopped) ? NULL : g_queue_pop_head(&stockroom->orders);
}

static void make_order(void *data, void *context) {
    const Stockroom *stockroom = context;
    const StockOrder *order = data;
    if (order->recipe) {
        make_document(stockroom->run, order->recipe, order->kind, order->item);
    } else {
        make_lesson(stockroom->run, order->lesson, order->item);
    }
}

static void finish_order(void *data, void *context) {
    Stockroom *stockroom = context;
    const Run *run = stockroom->run;
    const KitItem *item = ((const StockOrder *)data)->item;
    g_auto(Problem) problem = {0};
    if (!g_atomic_int_get(&stockroom->stopped) && !kit_item_report(item, run, &problem)) {
        run->sink->error(run->sink, &problem);
        g_atomic_int_set(&stockroom->stopped, true);
    }
    if (item->files->len > 0) {
        index_page_add(stockroom->index, item);
    }
    order_free(data);
}

bool kit_make_stock(const Run *run, IndexPage *index) {
    Stockroom stockroom = {.run = run, .index = index};
    order_games(&stockroom);
    g_auto(GStrv) lessons = lesson_built_in_names();
    for (char **name = lessons; *name; name++) {
        add_order(&stockroom, SHELF_LESSONS, (StockOrder){.lesson = *name});
    }
    parallel_run(&(Pipeline){next_order, make_order, finish_order, &stockroom}, run->request->jobs);
    g_queue_clear_full(&stockroom.orders, order_free);
    return !stockroom.stopped;
}
