#include "make/kit/kit.h"
#include "make/glazing.h"
#include "make/recipe.h"

static bool write_index(const Run *run, const IndexPage *index, Problem *problem) {
    Request as_html = *run->request;
    as_html.type = FILE_HTML;
    g_autofree char *html = index_page_html(index, as_html.records->len == 0);
    return deliver_text(&(Run){&as_html, run->sink}, "index", html, problem);
}

static bool run_kit(const Run *run, Problem *problem) {
    Theme theme;
    GlassOptions glass;
    if (!glazing_choose(run->request, &theme, &glass, problem)) {
        return false;
    }
    g_autoptr(IndexPage) index = index_page_new();
    if (!kit_make_games(run, &glass, index) || !kit_make_stock(run, index)) {
        return true; /* the failure has been reported */
    }
    return write_index(run, index, problem);
}

const Recipe RECIPE_KIT = {
    .name = "kit",
    .summary = "Everything at once, with a web page that shows it",
    .description =
        "Makes the art, diagram and scoresheet of each game; blank boards, tokens and "
        "scoresheets; and the rulebooks, theorem tables and lessons. They all go in one folder. "
        "Open its index.html to see them.\n"
        "With no record it uses example games that the program played.",
    .operand = &RECORDS_OPERAND,
    .operand_optional = true,
    .fields = "theme colours size no-caption seed paper landscape dpi transparent copies mono "
              "press" RECORD_FIELDS,
    .writes = WRITES_A_FOLDER,
    .examples = {{"kit", "See what Leadlight can make."},
                 {"kit season.txt --theme daylight -o club-night", "The same for your own games."}},
    .form = {.title = "The whole kit",
             .lead = "Boards, rulebooks, lessons and windows, all in one download.",
             .group = GROUP_CLASS,
             .first = "paper mono theme record",
             .notes = {{"record", .label = "Your own games",
                        .hint = "Leave this empty to use example games"}}},
    .run = run_kit,
};
