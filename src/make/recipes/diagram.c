#include "base/words.h"
#include "engine/layout/layout.h"
#include "make/batch.h"

static bool shows_move(int number, const void *context) {
    return ranges_contain(context, number);
}

/* In a batch, games differ in kind and length, and each shows what it has. */
static bool check_request(const BatchGame *game, Problem *problem) {
    const Request *request = game->request;
    int moves = game->record->game->move_count;
    int named = ranges_highest_named(&request->moves);
    if (!game->alone) {
        return true;
    }
    if (named > 0 && !record_has_history(game->record)) {
        return problem_set(problem, PROBLEM_USAGE,
                           "⟦moves⟧ needs the order of play, which a finished sheet does not have");
    }
    if (named > moves) {
        return problem_set(problem, PROBLEM_USAGE,
                           "⟦moves⟧ asks for move %d, but the game has %d %s", named, moves,
                           words_plural(moves, "move", "moves"));
    }
    return true;
}

static Pages *draw_diagram(const BatchGame *game, const Drawing *drawing, Problem *problem) {
    const Request *request = game->request;
    const bool analyses = request->analyse || request->effort > 1;
    const DiagramOptions diagram = {.grid = request->grid,
                                    .shows_move = request_has(request, "moves") ? shows_move : NULL,
                                    .context = &request->moves,
                                    .effort = analyses ? request->effort : 0};
    return diagram_pages(game->record, drawing, request->paper, &diagram, problem);
}

static Pages *make_diagram(const BatchGame *game, const void *context G_GNUC_UNUSED,
                           Problem *problem) {
    g_autoptr(Drawing) drawing =
        check_request(game, problem) ? layout_record(game->record, game->warnings, problem) : NULL;
    return drawing ? draw_diagram(game, drawing, problem) : NULL;
}

static bool run_diagram(const Run *run, Problem *problem) {
    PagesJob job = {.name = "diagram", .title = "Diagrams", .make = make_diagram};
    return batch_pages(run, &job, problem);
}

const Recipe RECIPE_DIAGRAM = {
    .name = "diagram",
    .summary = "A game move by move",
    .description = "One picture for each move, all in the same layout, and then the whole game as "
                   "one numbered figure. A notation record's lines are drawn by the program.\n"
                   "With ⟦partial⟧, an illegal game ends with a picture of why its move was "
                   "refused. With ⟦analyse⟧, it opens with a graph of each side's chances, and "
                   "each costly move with a better one drawn on the same picture.",
    .operand = &RECORDS_OPERAND,
    .fields = "moves grid analyse effort" RECORD_FIELDS PAGE_FIELDS,
    .writes = WRITES_PAGES,
    .usual_type = FILE_PDF,
    .examples = {{"diagram game.txt", "Every move, and the whole game."},
                 {"diagram game.txt --moves 1-3 --grid 2x2", "Just the opening."}},
    .form = {.title = "Diagrams",
             .lead = "A game move by move, one picture for each.",
             .group = GROUP_PLAYED,
             .first = "analyse paper mono",
             .sample = "moves=1-12&grid=3x4&paper=a4",
             .notes = {{"grid", .unset = "As many as suit"}, {"effort", .with = "analyse"}}},
    .run = run_diagram,
    .game_pages = draw_diagram};
