#include "cli/deliver.h"
#include "print/sheets/sheets.h"

enum { MOST_TOKENS_PRINTED = 5000 };

static bool run_tokens(const Run *run, Problem *problem) {
    const Options *options = run->options;
    const char *game = options->operands->len > 0 ? options_operand(options, 0) : NULL;
    GameKind kind = GAME_LACUNA;
    if (game && (!game_kind_parse(game, &kind, NULL) || kind != GAME_LACUNA)) {
        return problem_set(problem, PROBLEM_USAGE,
                           "only Lacuna has tokens, so there is no use for \"%s\"; see: leadlight "
                           "tokens --help",
                           game);
    }
    RuleSet rules;
    if (!options_rules(options, kind, &rules, problem)) {
        return false;
    }
    if (options->sets * token_bag_total(&rules.tokens) > MOST_TOKENS_PRINTED) {
        return problem_set(
            problem, PROBLEM_USAGE,
            "that is more than %d tokens; ask for fewer --sets, and use --copies for the rest",
            MOST_TOKENS_PRINTED);
    }
    g_autoptr(Pages) pages =
        game_look(GAME_LACUNA)->cut_outs->pages(&rules, options->paper, options->sets, problem);
    return pages && deliver_pages(run, "lacuna-tokens", pages, problem);
}

const Command COMMAND_TOKENS = {
    .name = "tokens",
    .summary = "Lacuna's tension tokens, to cut out",
    .description = "One set is the bag for one game. The sheet also shows how to play with a die "
                   "instead, at exactly the same odds.",
    .operand = OPERAND_GAME,
    .operand_optional = true,
    .options = TAKES_PAGES | TAKES(RULES) | TAKES(ANCHORS) | TAKES(TOKENS) | TAKES(SETS),
    .writes = WRITES_PAGES,
    .usual_type = FILE_PDF,
    .examples = {{"tokens", "The twenty tokens of the standard game."},
                 {"tokens --rules quick --sets 15", "Enough for a class of thirty."}},
    .run = run_tokens};
