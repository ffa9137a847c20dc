#include "engine/layout/layout.h"
#include "make/batch.h"

static Pages *make_blank(const Request *request, const RuleSet *rules, Problem *problem) {
    return blank_scoresheet_pages(rules, request->paper, request->grid,
                                  &(SheetNames){.letterhead = request->letterhead}, problem);
}

static bool run_blank(const Run *run, Problem *problem) {
    const Request *request = run->request;
    if (request->records->len > 0) {
        return problem_set(problem, PROBLEM_USAGE,
                           "a blank scoresheet needs no record; leave out ⟦blank⟧ to fill one in");
    }
    RuleSet rules;
    if (!request_rules(request, request->blank, &rules, problem)) {
        return false;
    }
    g_autoptr(Pages) pages = make_blank(request, &rules, problem);
    g_autofree char *name = g_strconcat(game_kind_name(rules.kind), "-blank-scoresheet", NULL);
    return pages && deliver_pages(run, name, NULL, pages, problem);
}

static Pages *fill_in(const BatchGame *game, const Drawing *drawing,
                      Problem *problem G_GNUC_UNUSED) {
    return scoresheet_pages(game->record, drawing, game->request->paper);
}

static Pages *make_scoresheet(const BatchGame *game, const void *context G_GNUC_UNUSED,
                              Problem *problem) {
    g_autoptr(Drawing) drawing = layout_record(game->record, game->warnings, problem);
    return drawing ? fill_in(game, drawing, problem) : NULL;
}

static bool run_scoresheet(const Run *run, Problem *problem) {
    if (request_has(run->request, "blank")) {
        return run_blank(run, problem);
    }
    if (run->request->records->len == 0) {
        g_autofree char *games = g_strjoinv(" or ⟦blank⟧ ", (GStrv)GAME_NAMES);
        return problem_set(problem, PROBLEM_USAGE,
                           "name a record to fill the scoresheet from, or ask for ⟦blank⟧ %s",
                           games);
    }
    if (request_has(run->request, "grid")) {
        return problem_set(problem, PROBLEM_USAGE, "⟦grid⟧ is for ⟦blank⟧ scoresheets only");
    }
    const PagesJob job = {.name = "scoresheet",
                          .title = "Scoresheets",
                          .make = make_scoresheet,
                          .has_standings = true};
    return batch_pages(run, &job, problem);
}

const Recipe RECIPE_SCORESHEET = {
    .name = "scoresheet",
    .summary = "Filled or blank scoresheets, and match standings",
    .description =
        "A filled sheet has the final board, the result, a chart and every move with its "
        "counts. Several games add standings by player.\n"
        "A blank sheet has a row for each turn. Its columns are the notation, so it is "
        "typed in just as it reads.",
    .operand = &RECORDS_OPERAND,
    .operand_optional = true,
    .fields = "blank grid school logo" RECORD_FIELDS PAGE_FIELDS,
    .writes = WRITES_PAGES,
    .usual_type = FILE_PDF,
    .examples = {{"scoresheet game.txt", "The game, checked and scored."},
                 {"scoresheet season.txt -o season.pdf", "Every game, and then the standings."}},
    .form = {.title = "Scoresheets",
             .lead = "Blank ones to write on, or a game checked and scored, with standings.",
             .group = GROUP_PLAYED,
             .first = "blank record grid paper mono",
             .sample = "paper=a4",
             .notes = {{"blank", .label = "Kind of sheet",
                        .hint = "Choose a game's name for a blank sheet", .unset = "Filled in"},
                       {"record", .without = "blank", .is_needed = true},
                       {"game", .without = "blank"},
                       {"partial", .without = "blank"},
                       {"grid", .with = "blank"}}},
    .run = run_scoresheet,
    .rules_pages = make_blank,
    .game_pages = fill_in};
