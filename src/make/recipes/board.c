#include "make/recipe.h"

static Pages *make_board(const Request *request, const RuleSet *rules, Problem *problem) {
    /* On a press a board takes one plate, so that no fine line can print out of register. */
    Paper paper = request->paper;
    paper.mono = paper.mono || request->press;
    const Letterhead *head = &request->letterhead;
    g_autoptr(Bitmap) grey = head->logo && request->press ? bitmap_in_grey(head->logo) : NULL;
    BoardOptions options = {.grid = request->grid,
                            .bare = request->bare,
                            .backed = request->duplex,
                            .names.letterhead = {head->school, grey ? grey : head->logo}};
    return board_pages(rules, paper, &options, problem);
}

static bool run_board(const Run *run, Problem *problem) {
    const Request *request = run->request;
    RuleSet rules;
    if (!request_game_rules(request, &rules, problem)) {
        return false;
    }
    g_autoptr(Pages) pages = make_board(request, &rules, problem);
    g_autofree char *name =
        g_strconcat(game_kind_name(rules.kind), request->bare ? "-bare" : "", "-board", NULL);
    return pages && deliver_pages(run, name, NULL, pages, problem);
}

const Recipe RECIPE_BOARD = {
    .name = "board",
    .summary = "Blank boards to play on",
    .description = "A board has room for the players' names, and a reminder of the rules. "
                   "With ⟦grid⟧ the board is repeated over the page, and smaller boards say less. "
                   "With ⟦duplex⟧ each page has a back, which says how to play in full.",
    .operand = &GAME_OPERAND,
    .fields = "grid bare duplex school logo rules" PAGE_FIELDS,
    .writes = WRITES_PAGES,
    .usual_type = FILE_PDF,
    .form = {.title = "Boards",
             .lead = "Blank boards to play on, with the rules at the foot.",
             .group = GROUP_TO_PLAY,
             .first = "rules board-size grid paper mono",
             .sample = "rules=quick&paper=a4"},
    .run = run_board,
    .rules_pages = make_board};
