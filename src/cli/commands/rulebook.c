#include "print/rulebook/rulebook.h"

#include "cli/deliver.h"
#include "press/typeset/imposition/imposition.h"

static bool run_rulebook(const Run *run, Problem *problem) {
    const Options *options = run->options;
    const char *game = options_operand(options, 0);
    RuleSet rules = {0};
    if (game && !options_rules_of(options, game, &rules, problem)) {
        return false;
    }
    RulebookOptions book = {.rules = &options->rules,
                            .paper = options->booklet ? booklet_page_paper(options->paper)
                                                      : options->paper};
    if (options->template && !(book.text = source_read(options->template, problem))) {
        return false;
    }
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        book.covers[kind] = !game || kind == rules.kind;
    }
    g_autoptr(Pages) pages = rulebook_pages(&book, problem);
    if (!pages) {
        return false;
    }
    g_autoptr(Pages) folded = options->booklet ? pages_booklet(pages, options->paper) : NULL;
    g_autofree char *name = g_strconcat(game ? game_kind_name(rules.kind) : "", game ? "-" : "",
                                        "rulebook", options->booklet ? "-booklet" : "", NULL);
    return deliver_pages(run, name, folded ? folded : pages, problem);
}

const Command COMMAND_RULEBOOK = {
    .name = "rulebook",
    .summary = "The rulebook of one game, or of both",
    .description =
        "The rules in words and pictures, an annotated game, questions, notation, hints, the "
        "mathematics and a page of quick reference. The numbers and the annotated game are made "
        "for the rules you give.\n"
        "Print a booklet on both sides, flipped on the short edge; then fold the stack once.",
    .operand = OPERAND_GAME,
    .operand_optional = true,
    .options = TAKES_PAGES | TAKES_ANY_RULES | TAKES(BOOKLET) | TAKES(TEMPLATE),
    .writes = WRITES_PAGES,
    .usual_type = FILE_PDF,
    .examples = {{"rulebook lacuna --rules quick", "The book for the short game."},
                 {"rulebook sprouts --booklet --mono", "A booklet to photocopy and fold."}},
    .run = run_rulebook};
