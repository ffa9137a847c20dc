#include "print/rulebook/rulebook.h"

#include "engine/layout/layout.h"
#include "print/rulebook/edition.h"
#include "print/tables/tables.h"

#define BOOK_FOLDER "rules/book"

static void edition_clear(Edition *edition) {
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        example_game_clear(&edition->examples[kind]);
    }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Edition, edition_clear)

static const Vocabulary *vocabulary_of(GameKind kind) {
    return &game_look(kind)->book->vocabulary;
}

static Template *read_text(Source *changed, Problem *problem) {
    static const Vocabulary *const VOCABULARIES[] = {&RULEBOOK_VOCABULARY, &TABLES_VOCABULARY,
                                                     NULL};
    Source *source = changed ? changed : source_from_asset(BOOK_FOLDER "/book.md", problem);
    return source
               ? exhibit_template_parse(source, BOOK_FOLDER, VOCABULARIES, vocabulary_of, problem)
               : NULL;
}

/* Plays the annotated games, and tells the text which games there are. */
static bool prepare_games(Edition *edition, Composer *composer, const bool *covers,
                          Problem *problem) {
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        composer_set_number(composer, game_kind_name(kind), covers[kind]);
        if (!covers[kind]) {
            continue;
        }
        if (edition->game_count++ == 0) {
            composer_set(composer, "first_game", game_kind_name(kind));
        }
        composer_set(composer, "last_game", game_kind_name(kind));
        ExampleGame *example = &edition->examples[kind];
        *example = game_look(kind)->book->example(composer_rules(composer, kind), edition->paper);
        example->drawing = layout_game(example->record->game, problem);
        if (!example->drawing) {
            return false;
        }
    }
    composer_set_number(composer, "games", edition->game_count);
    return true;
}

Pages *rulebook_pages(const RulebookOptions *options, Problem *problem) {
    g_autoptr(Template) template = read_text(options->text, problem);
    if (!template) {
        return NULL;
    }
    g_auto(Edition) edition = {.paper = options->paper};
    g_autoptr(Composer) composer = exhibit_composer_new(template, options->rules, &edition);
    if (!prepare_games(&edition, composer, options->covers, problem)) {
        return NULL;
    }
    composer_set(composer, "first", edition_player_name(options->paper, PLAYER_FIRST));
    composer_set(composer, "second", edition_player_name(options->paper, PLAYER_SECOND));

    g_autofree char *games = edition_games(&edition, false, "and");
    g_autofree char *title = g_strconcat("The rules of ", games, NULL);
    const PageSetup setup = page_setup(options->paper, DESIGN_BOOK, title);
    g_autoptr(Flow) flow = flow_new(&setup);
    g_autoptr(Scene) cover = scene_new(options->paper.width_mm, options->paper.height_mm);
    flow_full_page(flow, cover);
    /* The glass is the slowest part, so it waits until the text is known to be sound. */
    return composer_run(composer, flow, problem) &&
                   cover_draw(cover, &edition, options->for_press, problem)
               ? flow_pages(flow)
               : NULL;
}
