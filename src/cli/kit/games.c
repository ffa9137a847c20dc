#include "cli/batch.h"
#include "cli/kit/kit.h"
#include "engine/layout/layout.h"
#include "print/sheets/sheets.h"

typedef struct {
    const Run *run;
    const GlassOptions *glass;
    IndexPage *index;
    Match *match;
} Gallery;

static char *title_of(const Record *record) {
    if (!record->game) {
        return g_strdup_printf("%s, game %d", record->file, record->index);
    }
    if (!record->headers.first && !record->headers.second) {
        return g_strdup_printf("A game of %s", game_kind_title(record->kind));
    }
    return g_strdup_printf("%s against %s", record_player_name(record, PLAYER_FIRST),
                           record_player_name(record, PLAYER_SECOND));
}

static char *detail_of(const Record *record) {
    g_autofree char *rules = rules_describe(&record->game->rules);
    g_autofree char *result = record_result_text(record);
    return g_strdup_printf("%s, %s. %s.", game_kind_title(record->kind), rules, result);
}

static void add_art(KitItem *item, const Gallery *gallery, const BatchGame *game,
                    const Drawing *drawing) {
    g_autoptr(Scene) picture = glass_picture(game->record, drawing, gallery->glass);
    g_autoptr(Pages) pages = pages_new(item->title);
    g_autofree char *name = g_strconcat(game->name, "-art", NULL);
    pages_add(pages, picture);
    kit_item_add(item, gallery->run, "Picture", name, FILE_PNG, pages);
    kit_item_add_preview(item, gallery->run, name, pages);
    kit_item_add(item, gallery->run, "PDF", name, FILE_PDF, pages);
    kit_item_add(item, gallery->run, "SVG", name, FILE_SVG, pages);
}

static void add_sheets(KitItem *item, const Run *run, const BatchGame *game,
                       const Drawing *drawing) {
    const Paper paper = run->options->paper;
    g_autofree char *diagram_name = g_strconcat(game->name, "-diagram", NULL);
    g_autoptr(Pages) diagram =
        diagram_pages(game->record, drawing, paper, &(DiagramOptions){0}, &item->problem);
    kit_item_add(item, run, "Diagram", diagram_name, FILE_PDF, diagram);

    g_autofree char *sheet_name = g_strconcat(game->name, "-scoresheet", NULL);
    g_autoptr(Pages) sheet = scoresheet_pages(game->record, drawing, paper);
    kit_item_add(item, run, "Scoresheet", sheet_name, FILE_PDF, sheet);
}

/* A game that cannot be made still has a card, which says why. */
static void *make_game(const BatchGame *game, Problem *problem) {
    const Gallery *gallery = game->context;
    const Record *record = game->record;
    KitItem *item = kit_item_new(SHELF_GAMES);
    item->title = title_of(record);
    if (!record_is_legal(record)) {
        item->fault = g_strdelimit(problem_describe(&record->error, NULL), "\n", '\0');
    }
    g_autoptr(Drawing) drawing = batch_can_make(record, game->options)
                                     ? layout_record(record, game->warnings, problem)
                                     : NULL;
    if (drawing) {
        item->detail = detail_of(record);
        add_art(item, gallery, game, drawing);
        add_sheets(item, gallery->run, game, drawing);
    }
    return item;
}

static bool take_game(const BatchGame *game, void *result, Problem *problem) {
    const Gallery *gallery = game->context;
    g_autoptr(KitItem) item = result;
    match_add(gallery->match, game->record);
    index_page_add(gallery->index, item);
    return kit_item_report(item, gallery->run->console, problem);
}

static bool add_standings(const Gallery *gallery) {
    const Run *run = gallery->run;
    g_autoptr(Pages) pages = match_pages(gallery->match, run->options->paper);
    g_autoptr(KitItem) item = kit_item_new(SHELF_GAMES);
    item->title = g_strdup("Standings");
    item->detail = g_strdup_printf("Over %d games.", match_game_count(gallery->match));
    kit_item_add(item, run, "Standings", "standings", FILE_PDF, pages);
    kit_item_add_preview(item, run, "standings", pages);
    index_page_add(gallery->index, item);
    g_auto(Problem) problem = {0};
    if (!kit_item_report(item, run->console, &problem)) {
        console_error(run->console, &problem);
    }
    return problem.code == PROBLEM_NONE;
}

bool kit_make_games(const Run *run, const GlassOptions *glass, IndexPage *index) {
    g_autoptr(Match) match = match_new();
    Gallery gallery = {run, glass, index, match};
    const Batch batch = {.make = make_game,
                         .take = take_game,
                         .discard = (GDestroyNotify)kit_item_free,
                         .context = &gallery,
                         .takes_bad_games = true};
    if (!batch_run(run, &batch)) {
        return false;
    }
    return run->options->operands->len == 0 || match_game_count(match) < 2 ||
           add_standings(&gallery);
}
