#include "make/recipe.h"

enum { MOST_TOKENS_PRINTED = 5000 };

static Pages *make_tokens(const Request *request, const RuleSet *rules, Problem *problem) {
    const CutOuts *pieces = game_look(rules->kind)->cut_outs;
    if (request->sets * pieces->count(rules) > MOST_TOKENS_PRINTED) {
        problem_set(problem, PROBLEM_USAGE,
                    "that is more than %d %s; ask for fewer ⟦sets⟧, and use ⟦copies⟧ for the rest",
                    MOST_TOKENS_PRINTED, pieces->name);
        return NULL;
    }
    return pieces->pages(rules, request->paper, request->sets, request->duplex || request->press,
                         problem);
}

static bool run_tokens(const Run *run, Problem *problem) {
    const char *game = run->request->game_name;
    GameKind kind = request_game_among(run->request, game_has_cut_outs);
    if (game && (!game_kind_parse(game, &kind, NULL) || !game_has_cut_outs(kind))) {
        g_autofree char *games = games_that(game_has_cut_outs, "and");
        return problem_set(problem, PROBLEM_USAGE,
                           "only %s has tokens, so there is no use for \"%s\"", games, game);
    }
    RuleSet rules;
    g_autoptr(Pages) pages = request_rules(run->request, kind, &rules, problem)
                                 ? make_tokens(run->request, &rules, problem)
                                 : NULL;
    g_autofree char *name =
        g_strjoin("-", game_kind_name(kind), game_look(kind)->cut_outs->name, NULL);
    return pages && deliver_pages(run, name, NULL, pages, problem);
}

const Recipe RECIPE_TOKENS = {
    .name = "tokens",
    .summary = "A game's tokens, to cut out",
    .description = "One set is the bag for one game. The sheet also shows how to play with a die "
                   "instead, at exactly the same odds.\n"
                   "Printed on both sides, flipped on the long edge, the tokens have backs.",
    .operand = &GAME_OPERAND,
    .operand_optional = true,
    .fields = "rules sets duplex" PAGE_FIELDS,
    .suits = game_has_cut_outs,
    .writes = WRITES_PAGES,
    .usual_type = FILE_PDF,
    .form = {.title = "Tokens",
             .lead = "Tokens to cut out, and how to use a die instead.",
             .group = GROUP_TO_PLAY,
             .first = "rules sets duplex paper mono",
             .sample = "paper=a4"},
    .run = run_tokens,
    .rules_pages = make_tokens};
