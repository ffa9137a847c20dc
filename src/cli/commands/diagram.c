#include "base/words.h"
#include "cli/batch.h"
#include "engine/layout/layout.h"
#include "print/sheets/sheets.h"

static bool shows_move(int number, const void *context) {
    return ranges_contain(context, number);
}

/* In a batch, games differ in kind and length, and each shows what it has. */
static bool check_request(const BatchGame *game, Problem *problem) {
    const Options *options = game->options;
    int moves = game->record->game->move_count;
    int named = ranges_highest_named(&options->moves);
    if (!game->alone) {
        return true;
    }
    if (options->analyse && game->record->game->rules.kind != GAME_SPROUTS) {
        return problem_set(problem, PROBLEM_USAGE, "--analyse is for games of Sprouts only");
    }
    if (named > 0 && !record_has_history(game->record)) {
        return problem_set(problem, PROBLEM_USAGE,
                           "--moves needs the order of play, which a finished sheet does not have");
    }
    if (named > moves) {
        return problem_set(problem, PROBLEM_USAGE,
                           "--moves asks for move %d, but the game has %d %s", named, moves,
                           words_plural(moves, "move", "moves"));
    }
    return true;
}

static Pages *make_diagram(const BatchGame *game, Problem *problem) {
    const Options *options = game->options;
    if (!check_request(game, problem)) {
        return NULL;
    }
    DiagramOptions diagram = {.grid = {options->grid.columns, options->grid.rows},
                              .shows_move =
                                  options_given(options, OPTION_MOVES) ? shows_move : NULL,
                              .context = &options->moves,
                              .analyse = options->analyse};
    g_autoptr(Drawing) drawing = layout_record(game->record, game->warnings, problem);
    return drawing ? diagram_pages(game->record, drawing, options->paper, &diagram, problem) : NULL;
}

static bool run_diagram(const Run *run, Problem *problem) {
    PagesJob job = {.name = "diagram", .title = "Diagrams", .make = make_diagram};
    return batch_pages(run, &job, problem);
}

const Command COMMAND_DIAGRAM = {
    .name = "diagram",
    .summary = "A game move by move",
    .description = "One picture for each move, all in the same layout, and then the whole game as "
                   "one numbered figure. A notation record's lines are drawn by the program.\n"
                   "With --partial, an illegal game ends with a picture of why its move was "
                   "refused. With --analyse, each Sprouts move that threw a win away is marked and "
                   "shown beside a better one.",
    .operand = OPERAND_RECORDS,
    .options = TAKES_PAGES | TAKES_RECORDS | TAKES(MOVES) | TAKES(GRID) | TAKES(ANALYSE),
    .writes = WRITES_PAGES,
    .usual_type = FILE_PDF,
    .examples = {{"diagram game.txt", "Every move, and the whole game."},
                 {"diagram game.txt --moves 1-3 --grid 2x2", "Just the opening."},
                 {"diagram sprouts.txt --analyse", "Where the game was won and lost."}},
    .run = run_diagram};
