#include "cli/batch.h"
#include "cli/deliver.h"
#include "engine/layout/layout.h"
#include "print/sheets/sheets.h"

static bool run_blank(const Run *run, Problem *problem) {
    const Options *options = run->options;
    if (options_operand(options, 0)) {
        return problem_set(problem, PROBLEM_USAGE,
                           "a blank scoresheet needs no record; leave out --blank to fill one in");
    }
    RuleSet rules;
    if (!options_rules(options, options->blank, &rules, problem)) {
        return false;
    }
    SheetGrid grid = {options->grid.columns, options->grid.rows};
    g_autoptr(Pages) pages = blank_scoresheet_pages(&rules, options->paper, grid, problem);
    g_autofree char *name = g_strconcat(game_kind_name(rules.kind), "-blank-scoresheet", NULL);
    return pages && deliver_pages(run, name, pages, problem);
}

static Pages *make_scoresheet(const BatchGame *game, Problem *problem) {
    g_autoptr(Drawing) drawing = layout_record(game->record, game->warnings, problem);
    return drawing ? scoresheet_pages(game->record, drawing, game->options->paper) : NULL;
}

static void note_result(const BatchGame *game) {
    match_add(game->context, game->record);
}

static Pages *make_standings(const Options *options, void *context) {
    return match_game_count(context) > 1 ? match_pages(context, options->paper) : NULL;
}

static bool run_scoresheet(const Run *run, Problem *problem) {
    if (options_given(run->options, OPTION_BLANK)) {
        return run_blank(run, problem);
    }
    if (!options_operand(run->options, 0)) {
        return problem_set(problem, PROBLEM_USAGE,
                           "name a record to fill the scoresheet from, or ask for --blank lacuna "
                           "or --blank sprouts");
    }
    if (options_given(run->options, OPTION_GRID)) {
        return problem_set(problem, PROBLEM_USAGE, "--grid is for --blank scoresheets only");
    }
    g_autoptr(Match) match = match_new();
    PagesJob job = {.name = "scoresheet",
                    .title = "Scoresheets",
                    .make = make_scoresheet,
                    .note = note_result,
                    .make_closing = make_standings,
                    .closing_name = "standings",
                    .context = match};
    return batch_pages(run, &job, problem);
}

const Command COMMAND_SCORESHEET = {
    .name = "scoresheet",
    .summary = "Filled or blank scoresheets, and match standings",
    .description =
        "A filled sheet has the final board, the result, a chart and every move with its "
        "counts. Several games add standings by player.\n"
        "A blank sheet has a row for each turn. Its columns are the notation, so it is "
        "typed in just as it reads.",
    .operand = OPERAND_RECORDS,
    .operand_optional = true,
    .options = TAKES_PAGES | TAKES_RECORDS | TAKES(BLANK) | TAKES(GRID),
    .writes = WRITES_PAGES,
    .usual_type = FILE_PDF,
    .examples = {{"scoresheet --blank lacuna", "A sheet to fill in as you play."},
                 {"scoresheet game.txt", "The game, checked and scored."},
                 {"scoresheet season.txt -o season.pdf", "Every game, and then the standings."}},
    .run = run_scoresheet};
