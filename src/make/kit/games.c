#include "engine/layout/layout.h"
#include "make/batch.h"
#include "make/club_games.h"
#include "make/kit/kit.h"

extern const Recipe RECIPE_DIAGRAM, RECIPE_SCORESHEET;

typedef struct {
    const Run *run;
    const GlassOptions *glass;
    IndexPage *index;
    Club *club;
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

static void add_sheet(KitItem *item, const Run *run, const char *label, const Recipe *recipe,
                      const BatchGame *game, const Drawing *drawing) {
    g_autofree char *name = g_strjoin("-", game->name, recipe->name, NULL);
    g_autoptr(Pages) pages = recipe->game_pages(game, drawing, &item->receipt.failure);
    kit_item_add(item, run, label, name, FILE_PDF, pages);
}

/* A game that cannot be made still has a card, which says why. */
static void *make_game(const BatchGame *game, void *context, Problem *problem) {
    const Gallery *gallery = context;
    const Record *record = game->record;
    KitItem *item = kit_item_new(SHELF_GAMES);
    item->title = title_of(record);
    if (!record_is_legal(record)) {
        item->fault = g_strdelimit(problem_describe(&record->error, NULL), "\n", '\0');
    }
    g_autoptr(Drawing) drawing =
        batch_can_make(game) ? layout_record(record, game->warnings, problem) : NULL;
    if (drawing) {
        item->detail = detail_of(record);
        add_art(item, gallery, game, drawing);
        add_sheet(item, gallery->run, "Diagram", &RECIPE_DIAGRAM, game, drawing);
        add_sheet(item, gallery->run, "Scoresheet", &RECIPE_SCORESHEET, game, drawing);
    }
    return item;
}

static bool take_game(const BatchGame *game, void *context, Problem *problem) {
    const Gallery *gallery = context;
    const KitItem *item = game->result;
    club_add(gallery->club, game->record);
    index_page_add(gallery->index, item);
    return kit_item_report(item, gallery->run, problem);
}

static bool add_standings(const Gallery *gallery) {
    const Run *run = gallery->run;
    g_autoptr(Pages) pages = run_closing_standings(run, gallery->club);
    if (!pages) {
        return true;
    }
    g_autoptr(KitItem) item = kit_item_new(SHELF_GAMES);
    item->title = g_strdup("Standings");
    item->detail = g_strdup_printf("Over %u games.", gallery->club->fixtures->len);
    kit_item_add(item, run, "Standings", "standings", FILE_PDF, pages);
    kit_item_add_preview(item, run, "standings", pages);
    index_page_add(gallery->index, item);
    g_auto(Problem) problem = {0};
    const bool written = kit_item_report(item, run, &problem);
    if (!written) {
        run->sink->error(run->sink, &problem);
    }
    return written;
}

bool kit_make_games(const Run *run, const GlassOptions *glass, IndexPage *index) {
    g_autoptr(Club) club = club_new();
    Gallery gallery = {run, glass, index, club};
    const Batch batch = {make_game, take_game, (GDestroyNotify)kit_item_free, &gallery, true};
    if (!batch_run(run, &batch)) {
        return false;
    }
    return run->request->records->len == 0 || add_standings(&gallery);
}
