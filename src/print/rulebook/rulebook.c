#include "print/rulebook/rulebook.h"

#include "print/rulebook/edition.h"
#include "print/tables/tables.h"

#define BOOK_FOLDER "rules/book"

static void edition_clear(Edition *edition) {
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        example_game_clear(&edition->examples[kind]);
    }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Edition, edition_clear)

static Template *read_text(Source *changed, Problem *problem) {
    static const Vocabulary *const VOCABULARIES[] = {&RULEBOOK_VOCABULARY, &TABLES_VOCABULARY,
                                                     NULL};
    Source *source = changed ? changed : source_from_asset(BOOK_FOLDER "/book.md", problem);
    return source ? template_parse(source, BOOK_FOLDER, VOCABULARIES, problem) : NULL;
}

static const char *book_title(const RulebookOptions *options) {
    if (options->covers[GAME_LACUNA] && options->covers[GAME_SPROUTS]) {
        return "The rules of Lacuna and Sprouts";
    }
    return options->covers[GAME_LACUNA] ? "The rules of Lacuna" : "The rules of Sprouts";
}

Pages *rulebook_pages(const RulebookOptions *options, Problem *problem) {
    g_autoptr(Template) template = read_text(options->text, problem);
    if (!template) {
        return NULL;
    }
    g_auto(Edition) edition = {.paper = options->paper};
    g_autoptr(Composer) composer = composer_new(template, options->rules, &edition);
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        composer_set_number(composer, game_kind_name(kind), options->covers[kind]);
        if (options->covers[kind] &&
            !example_game_make(&edition.examples[kind], composer_rules(composer, kind),
                               options->paper, problem)) {
            return NULL;
        }
    }
    composer_set(composer, "first", edition_player_name(options->paper, PLAYER_FIRST));
    composer_set(composer, "second", edition_player_name(options->paper, PLAYER_SECOND));

    const PageSetup setup = page_setup(options->paper, DESIGN_BOOK, book_title(options));
    g_autoptr(Flow) flow = flow_new(&setup);
    g_autoptr(Scene) cover = scene_new(options->paper.width_mm, options->paper.height_mm);
    flow_full_page(flow, cover);
    /* The glass is the slowest part, so it waits until the text is known to be sound. */
    return composer_run(composer, flow, problem) && cover_draw(cover, &edition, problem)
               ? flow_pages(flow)
               : NULL;
}
