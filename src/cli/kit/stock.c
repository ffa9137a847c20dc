#include "base/parallel.h"
#include "cli/kit/kit.h"
#include "print/lesson/lesson.h"
#include "print/rulebook/rulebook.h"
#include "print/sheets/sheets.h"
#include "print/tables/tables.h"

typedef Pages *Maker(const Options *options, const RuleSet *rules, Problem *problem);

/* A document about one game. */
typedef struct {
    Shelf shelf;
    GameKind kind;
    const char *name, *title, *detail;
    Maker *make;
} Stock;

static Pages *make_board(const Options *options, const RuleSet *rules, Problem *problem) {
    return board_pages(rules, options->paper, &(BoardOptions){0}, problem);
}

static Pages *make_tokens(const Options *options, const RuleSet *rules, Problem *problem) {
    return rules->tokens.any
               ? NULL
               : game_look(GAME_LACUNA)->cut_outs->pages(rules, options->paper, 1, problem);
}

static Pages *make_scoresheet(const Options *options, const RuleSet *rules, Problem *problem) {
    return blank_scoresheet_pages(rules, options->paper, (SheetGrid){0}, problem);
}

static Pages *make_rulebook(const Options *options, const RuleSet *rules, Problem *problem) {
    RulebookOptions book = {.rules = &options->rules, .paper = options->paper};
    book.covers[rules->kind] = true;
    return rulebook_pages(&book, problem);
}

static Pages *make_tables(const Options *options, const RuleSet *rules, Problem *problem) {
    const bool chosen = (options->given & TAKES_ANY_RULES) != 0;
    return tables_pages(rules->kind, chosen ? rules : NULL, options->paper, problem);
}

static const Stock STOCK[] = {
    {SHELF_BOOKS, GAME_LACUNA, "lacuna-rulebook", "The rules of Lacuna",
     "From a first game to the mathematics.", make_rulebook},
    {SHELF_BOOKS, GAME_SPROUTS, "sprouts-rulebook", "The rules of Sprouts",
     "From a first game to the mathematics.", make_rulebook},
    {SHELF_BOOKS, GAME_LACUNA, "lacuna-tables", "Theorems of Lacuna",
     "Regions, strands and slack, turn by turn.", make_tables},
    {SHELF_BOOKS, GAME_SPROUTS, "sprouts-tables", "Theorems of Sprouts",
     "How long a game lasts, and who should win.", make_tables},
    {SHELF_PLAY, GAME_LACUNA, "lacuna-board", "Lacuna board", "A blank circle to play on.",
     make_board},
    {SHELF_PLAY, GAME_LACUNA, "lacuna-tokens", "Tension tokens", "A bagful, to cut out.",
     make_tokens},
    {SHELF_PLAY, GAME_LACUNA, "lacuna-scoresheet", "Lacuna scoresheet", "One row for each turn.",
     make_scoresheet},
    {SHELF_PLAY, GAME_SPROUTS, "sprouts-board", "Sprouts board", "Spots, lives and a move track.",
     make_board},
    {SHELF_PLAY, GAME_SPROUTS, "sprouts-scoresheet", "Sprouts scoresheet", "One row for each move.",
     make_scoresheet},
};

enum { STOCK_COUNT = G_N_ELEMENTS(STOCK) };

static KitItem *make_stock(const Run *run, const Stock *stock) {
    const RuleSet rules = rule_choice_resolve(&run->options->rules, stock->kind);
    KitItem *item = kit_item_new(stock->shelf);
    item->title = g_strdup(stock->title);
    item->detail = g_strdup(stock->detail);
    g_autoptr(Pages) pages = stock->make(run->options, &rules, &item->problem);
    if (pages) {
        kit_item_add(item, run, "PDF", stock->name, FILE_PDF, pages);
        kit_item_add_preview(item, run, stock->name, pages);
    }
    return item;
}

static void add_handout(KitItem *item, const Run *run, const char *name, const Handout *handout) {
    for (HandoutPart part = 0; part < HANDOUT_PART_COUNT; part++) {
        g_autoptr(Pages) pages = handout_pages(handout, part, &item->problem);
        g_autofree char *file = g_strjoin("-", name, HANDOUT_PART_NAMES[part], NULL);
        kit_item_add(item, run, handout_part_title(part), file, FILE_PDF, pages);
        if (part == HANDOUT_PUPIL) {
            kit_item_add_preview(item, run, file, pages);
        }
    }
}

static KitItem *make_lesson(const Run *run, const char *name) {
    const Options *options = run->options;
    KitItem *item = kit_item_new(SHELF_LESSONS);
    g_autoptr(Lesson) lesson = lesson_load(name, &item->problem);
    const HandoutOptions wanted = {
        .paper = options->paper, .seed = options->seed, .rules = &options->rules, .jobs = 1};
    g_autoptr(Handout) handout = lesson ? handout_new(lesson, &wanted, &item->problem) : NULL;
    if (handout) {
        const LessonInfo *info = lesson_info(lesson);
        item->title = g_strdup(info->title);
        item->detail = g_strdup_printf("Ages %s. %s.", info->ages, info->summary);
        add_handout(item, run, name, handout);
    }
    return item;
}

/* Works through STOCK and then the lessons. */
typedef struct {
    const Run *run;
    IndexPage *index;
    GStrv lessons;
    int started, count;
    gint stopped;
} Workshop;

typedef struct {
    int index;
    KitItem *item;
} Order;

static void *next_order(void *context) {
    Workshop *workshop = context;
    if (workshop->started == workshop->count || g_atomic_int_get(&workshop->stopped)) {
        return NULL;
    }
    return g_memdup2(&(Order){.index = workshop->started++}, sizeof(Order));
}

static void make_order(void *data, void *context) {
    const Workshop *workshop = context;
    Order *order = data;
    order->item = order->index < STOCK_COUNT
                      ? make_stock(workshop->run, &STOCK[order->index])
                      : make_lesson(workshop->run, workshop->lessons[order->index - STOCK_COUNT]);
}

static void finish_order(void *data, void *context) {
    Workshop *workshop = context;
    Console *console = workshop->run->console;
    g_autofree Order *order = data;
    g_autoptr(KitItem) item = order->item;
    g_auto(Problem) problem = {0};
    if (g_atomic_int_get(&workshop->stopped)) {
        return;
    }
    if (!kit_item_report(item, console, &problem)) {
        console_error(console, &problem);
        g_atomic_int_set(&workshop->stopped, true);
    }
    if (item->files->len > 0) {
        index_page_add(workshop->index, item);
    }
}

bool kit_make_stock(const Run *run, IndexPage *index) {
    g_auto(GStrv) lessons = lesson_built_in_names();
    Workshop workshop = {.run = run,
                         .index = index,
                         .lessons = lessons,
                         .count = STOCK_COUNT + (int)g_strv_length(lessons)};
    parallel_run(&(Pipeline){next_order, make_order, finish_order, &workshop}, run->options->jobs);
    return !workshop.stopped;
}
