#include "base/words.h"
#include "engine/layout/layout.h"
#include "make/batch.h"
#include "make/glazing.h"
#include "press/typeset/imposition/imposition.h"

/* What is the same for every game. */
typedef struct {
    Theme theme;
    GlassOptions glass;
    bool on_paper; /* the page is the paper, not the picture */
} ArtOrder;

static bool choose_size(const Request *request, ArtOrder *job, Problem *problem) {
    GlassOptions *glass = &job->glass;
    const Paper *paper = &request->paper;
    bool sized = request_has(request, "size");
    if (request->tile && !sized) {
        return problem_set(problem, PROBLEM_USAGE,
                           "⟦tile⟧ needs the size of the poster, such as ⟦size⟧ 60cm");
    }
    if (request->tile && request->animate) {
        return problem_set(problem, PROBLEM_USAGE, "choose ⟦tile⟧ or ⟦animate⟧, not both");
    }
    job->on_paper = !request->tile && !request->animate &&
                    (request_has(request, "paper") || (request->landscape && !sized));
    if (job->on_paper && !sized) {
        /* A print shop can ink the sheet to its edges; a desk printer cannot. */
        double margin = request->press ? 0 : PAPER_SAFE_MARGIN_MM;
        glass->width_mm = paper->width_mm - 2 * margin;
        glass->height_mm = paper->height_mm - 2 * margin;
    }
    if (glass->height_mm == 0) {
        glass->height_mm = glass->width_mm * glass_natural_aspect(glass->caption);
    }
    double spare_mm = MIN(paper->width_mm - glass->width_mm, paper->height_mm - glass->height_mm);
    if (job->on_paper && spare_mm < -0.01) {
        return problem_set(problem, PROBLEM_USAGE,
                           "a picture of %.0f by %.0f mm does not fit paper of %.0f by %.0f mm; "
                           "choose a smaller ⟦size⟧, or add ⟦tile⟧ to print it on several sheets",
                           glass->width_mm, glass->height_mm, paper->width_mm, paper->height_mm);
    }
    return true;
}

static char *document_title(const Record *record, const char *given) {
    if (given && *given) {
        return words_printable(given);
    }
    return g_strdup_printf("%s: %s and %s", game_kind_title(record->game->rules.kind),
                           record_player_name(record, PLAYER_FIRST),
                           record_player_name(record, PLAYER_SECOND));
}

static Pages *make_art(const BatchGame *game, const void *context, Problem *problem) {
    const ArtOrder *job = context;
    const Record *record = game->record;
    if (!request_check_move(record, job->glass.move_count, problem)) {
        return NULL;
    }
    if (game->request->animate && !record_has_history(record)) {
        problem_set(problem, PROBLEM_USAGE,
                    "⟦animate⟧: a game copied from a finished sheet has no order of moves");
        return NULL;
    }
    g_autoptr(Drawing) drawing = layout_record(record, game->warnings, problem);
    if (!drawing) {
        return NULL;
    }
    g_autofree char *title = document_title(record, job->glass.title);
    GlassOptions glass = job->glass;
    glass.jobs = game->alone ? game->request->jobs : 1;
    if (game->request->animate) {
        return glass_film(record, drawing, &glass, title);
    }
    g_autoptr(Scene) picture = glass_picture(record, drawing, &glass);
    g_autoptr(Pages) pages = pages_new(title);
    const Paper *paper = &game->request->paper;
    g_autoptr(Scene) page = job->on_paper ? scene_centred(picture, *paper) : scene_ref(picture);
    pages_add(pages, page);
    return game->request->tile ? pages_tiled(pages, *paper, problem) : g_steal_pointer(&pages);
}

static bool run_art(const Run *run, Problem *problem) {
    ArtOrder job;
    PagesJob pages = {.name = "art", .title = "Stained glass", .make = make_art, .context = &job};
    return glazing_choose(run->request, &job.theme, &job.glass, problem) &&
           choose_size(run->request, &job, problem) && batch_pages(run, &pages, problem);
}

const Recipe RECIPE_ART = {
    .name = "art",
    .summary = "A game as a stained-glass window",
    .description =
        "Paints the position as stained glass, with a caption of players, date and result. Each "
        "region is one pane.\n"
        "A record in notation has no coordinates, so its lines are redrawn: the regions are the "
        "ones that were played, but their shapes are the program's. A drawn record keeps the "
        "players' own lines.\n"
        "The picture is 8 by 10 inches unless ⟦size⟧ says otherwise. With ⟦paper⟧ it fills that "
        "paper, or with both it is centred on it.",
    .operand = &RECORDS_OPERAND,
    .fields =
        "theme colours size move title no-caption tile animate seed" RECORD_FIELDS PAGE_FIELDS,
    .writes = WRITES_PAGES | WRITES(WEBP),
    .usual_type = FILE_PNG,
    .examples =
        {{"art game.txt --size 1200 -o window.jpg", "A small picture, to send."},
         {"art game.txt --animate -o game.webp", "The window being made, move by move."},
         {"art game.txt --theme daylight --paper a4 -o window.pdf", "A page that spares ink."},
         {"art game.txt --colours green,purple -o window.svg", "Glass to match the players' pens."},
         {"art game.txt --theme colouring --paper a4 -o colour-me.pdf", "A page to colour in."},
         {"art game.txt --size 50cm --tile -o poster.pdf", "A poster, on several sheets."}},
    .form = {.title = "Stained glass",
             .lead = "Any game as a window: a picture, a poster or a page to colour in.",
             .group = GROUP_PLAYED,
             .first = "theme paper format",
             .sample = "",
             .notes = {{"paper", .unset = "None: just the picture"},
                       {"format", .hint = "PDF prints best. PNG suits screens, JPEG is small to "
                                          "send, and SVG can be edited"}}},
    .run = run_art,
};
