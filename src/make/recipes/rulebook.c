#include "print/rulebook/rulebook.h"

#include "make/recipe.h"
#include "press/typeset/imposition/imposition.h"

/* With no rules it covers every game. */
static Pages *make_rulebook(const Request *request, const RuleSet *rules, Problem *problem) {
    RulebookOptions book = {.rules = &request->rules,
                            .for_press = request->press,
                            .paper = request->booklet ? booklet_page_paper(request->paper)
                                                      : request->paper,
                            .text = request->template ? source_copy(request->template) : NULL};
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        book.covers[kind] = !rules || kind == rules->kind;
    }
    return rulebook_pages(&book, problem);
}

static bool run_rulebook(const Run *run, Problem *problem) {
    const Request *request = run->request;
    const char *game = request->game_name;
    RuleSet rules = {0};
    if (game && !request_game_rules(request, &rules, problem)) {
        return false;
    }
    g_autoptr(Pages) pages = make_rulebook(request, game ? &rules : NULL, problem);
    if (!pages) {
        return false;
    }
    g_autoptr(Pages) folded = request->booklet ? pages_booklet(pages, request->paper) : NULL;
    g_autofree char *name = g_strconcat(game ? game_kind_name(rules.kind) : "", game ? "-" : "",
                                        "rulebook", request->booklet ? "-booklet" : "", NULL);
    return deliver_pages(run, name, NULL, folded ? folded : pages, problem);
}

const Recipe RECIPE_RULEBOOK = {
    .name = "rulebook",
    .summary = "The rulebook of one game, or of them all",
    .description =
        "The rules in words and pictures, an annotated game, questions, notation, hints, the "
        "mathematics and a page of quick reference. The numbers and the annotated game are made "
        "for the rules you give.\n"
        "Print a booklet on both sides, flipped on the short edge; then fold the stack once.",
    .operand = &GAME_OPERAND,
    .operand_optional = true,
    .fields = "booklet template rules" PAGE_FIELDS,
    .writes = WRITES_PAGES,
    .usual_type = FILE_PDF,
    .form = {.title = "Rulebooks",
             .lead = "The rules in words and pictures, with a game explained.",
             .group = GROUP_TO_PLAY,
             .first = "booklet paper mono",
             .sample = "paper=a4",
             .notes = {{"game", .unset = "All of them"}}},
    .run = run_rulebook,
    .rules_pages = make_rulebook};
