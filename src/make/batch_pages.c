/* A batch that makes some pages for each game. */
#include "make/batch.h"
#include "make/club_games.h"

typedef struct {
    const Run *run;
    const PagesJob *job;
    Volume *volume; /* the one PDF that all the games go into, or NULL */
    Club *club;
} Binder;

/* A game's pages, to be bound; or what became of writing them; or neither. */
typedef struct {
    Pages *pages;
    Receipt receipt;
} GamePages;

static void game_pages_free(void *data) {
    GamePages *made = data;
    g_clear_pointer(&made->pages, pages_free);
    receipt_clear(&made->receipt);
    g_free(made);
}

/* A result alone, among other games, needs no sheet beside its line in the standings. */
static bool is_passed_over(const BatchGame *game, const PagesJob *job) {
    if (game->record->ending != ENDING_REPORTED) {
        return false;
    }
    if (!job->has_standings) {
        g_autofree char *result = record_result_text(game->record);
        problem_set(problem_list_add(game->warnings), PROBLEM_NOTICE, "%s, so the board is empty",
                    result);
    }
    return job->has_standings && !game->alone;
}

static void *make_game(const BatchGame *game, void *context, Problem *problem) {
    const Binder *binder = context;
    const PagesJob *job = binder->job;
    if (!batch_can_make(game) || is_passed_over(game, job)) {
        return g_memdup2(&(GamePages){NULL, receipt_new()}, sizeof(GamePages));
    }
    g_autoptr(Pages) pages = job->make(game, job->context, problem);
    if (!pages) {
        return NULL;
    }
    GamePages *made = g_new(GamePages, 1);
    *made = (GamePages){binder->volume ? g_steal_pointer(&pages) : NULL, receipt_new()};
    if (pages) {
        g_autofree char *name =
            game->name ? g_strjoin("-", game->name, job->name, NULL) : g_strdup(job->name);
        g_autofree char *part =
            game->name || game->alone ? NULL : g_strdup_printf("%03d", game->number);
        deliver_quietly(binder->run, (DocumentName){name, part, game->request->type}, pages,
                        game->alone ? game->request->jobs : 1, &made->receipt);
    }
    return made;
}

static bool take_game(const BatchGame *game, void *context, Problem *problem) {
    const Binder *binder = context;
    const PagesJob *job = binder->job;
    const GamePages *made = game->result;
    if (job->has_standings) {
        club_add(binder->club, game->record);
    }
    return made->pages ? volume_add_pages(binder->volume, job->name,
                                          game->alone ? made->pages->title : job->title,
                                          made->pages, problem)
                       : receipt_show(&made->receipt, binder->run, problem);
}

bool batch_pages(const Run *run, const PagesJob *job, Problem *problem) {
    const bool in_folder = run->sink->place == TO_FOLDER;
    g_auto(Volume) volume = {.run = run};
    g_autoptr(Club) club = club_new();
    Binder binder = {.run = run,
                     .job = job,
                     .volume = run->request->type == FILE_PDF && !in_folder ? &volume : NULL,
                     .club = club};
    if (!batch_run(run,
                   &(Batch){make_game, take_game, game_pages_free, &binder, job->has_standings})) {
        return true;
    }
    g_autoptr(Pages) standings = run_closing_standings(run, club);
    if (binder.volume) {
        return (!standings ||
                volume_add_pages(&volume, job->name, job->title, standings, problem)) &&
               volume_finish(&volume, problem);
    }
    return !standings || deliver_pages(run, in_folder ? "standings" : job->name,
                                       in_folder ? NULL : "standings", standings, problem);
}
