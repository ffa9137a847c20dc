#include "cli/deliver.h"
#include "print/sheets/sheets.h"

static bool run_board(const Run *run, Problem *problem) {
    const Options *options = run->options;
    RuleSet rules;
    if (!options_rules_of(options, options_operand(options, 0), &rules, problem)) {
        return false;
    }
    BoardOptions board = {{options->grid.columns, options->grid.rows}, options->bare};
    /* On a press a board takes one plate, so that no fine line can print out of register. */
    Paper paper = options->paper;
    paper.mono = paper.mono || options->press;
    g_autoptr(Pages) pages = board_pages(&rules, paper, &board, problem);
    g_autofree char *name =
        g_strconcat(game_kind_name(rules.kind), options->bare ? "-bare" : "", "-board", NULL);
    return pages && deliver_pages(run, name, pages, problem);
}

const Command COMMAND_BOARD = {
    .name = "board",
    .summary = "Blank boards to play on",
    .description =
        "Lacuna's board is the lettered circle, with a tally of the tokens. Sprouts' has "
        "numbered spots, their lives and a track of the moves. Both have room for the "
        "players' names, and a reminder of the rules.\n"
        "With --grid the board is repeated over the page, and smaller boards say less.",
    .operand = OPERAND_GAME,
    .options = TAKES_PAGES | TAKES_ANY_RULES | TAKES(GRID) | TAKES(BARE),
    .writes = WRITES_PAGES,
    .usual_type = FILE_PDF,
    .examples = {{"board lacuna --copies 10", "Ten circles to play on."},
                 {"board lacuna --rules quick --bare", "Twelve anchors and nothing else."},
                 {"board sprouts --spots 4 --grid 2x2", "Four games of four spots on one page."}},
    .run = run_board};
