#include "make/club_games.h"
#include "make/glazing.h"
#include "make/recipe.h"

enum { MOST_CERTIFICATES = 500 };

static bool add_certificates(const Run *run, const Club *club, const Occasion *occasion,
                             Pages *pages, Problem *problem) {
    g_autoptr(GArray) standings = club_standings(club);
    if (standings->len > MOST_CERTIFICATES) {
        return problem_set(problem, PROBLEM_USAGE,
                           "⟦certificates⟧ are for up to %d players, and there are %u",
                           MOST_CERTIFICATES, standings->len);
    }
    Theme theme;
    GlassOptions glass;
    if (!glazing_choose(run->request, &theme, &glass, problem)) {
        return false;
    }
    glass.jobs = run->request->jobs;
    for (guint i = 0; i < standings->len; i++) {
        if (club_member(club, standing_at(standings, i)->member)->is_unnamed) {
            run->sink->warning(
                run->sink,
                &(Problem){.code = PROBLEM_NOTICE,
                           .message = (char *)"a player with no name gets no certificate"});
            continue;
        }
        g_autoptr(Scene) page = certificate_page(club, standings, i, occasion, &glass);
        pages_add(pages, page);
    }
    return true;
}

static bool run_standings(const Run *run, Problem *problem) {
    const Request *request = run->request;
    if (request->certificates && file_type_is_text(request->type)) {
        return problem_set(problem, PROBLEM_USAGE, "⟦certificates⟧ are pages, so they cannot be %s",
                           FILE_TYPE_NAMES[request->type]);
    }
    g_autoptr(Club) club = club_new();
    club->keeps_best = request->certificates;
    if (run_club_games(run, club, NULL) < 0 || club->fixtures->len == 0) {
        return true; /* every fault has been told */
    }
    g_auto(Occasion) occasion = request_occasion(request, club);
    if (file_type_is_text(request->type)) {
        g_autofree char *text =
            request->type == FILE_CSV ? standings_csv(club) : standings_json(club, &occasion);
        return deliver_text(run, "standings", text, problem);
    }
    g_autoptr(Pages) pages = standings_pages(club, &occasion);
    return (!request->certificates || add_certificates(run, club, &occasion, pages, problem)) &&
           deliver_pages(run, "standings", NULL, pages, problem);
}

const Recipe RECIPE_STANDINGS = {
    .name = "standings",
    .summary = "A club's table and crosstable, and certificates",
    .description =
        "Counts games typed move by move, and results that were only reported. A win or a bye is "
        "one point, and a draw a half. Ties are broken by the games between the players, then "
        "their opponents' points, then the score, then wins.\n"
        "A game with a mistake is not counted, and is named on the page.",
    .operand = &RECORDS_OPERAND,
    .fields = "certificates event date school logo theme seed json rules game" PAGE_FIELDS,
    .writes = WRITES_PAGES | WRITES(CSV) | WRITES(JSON),
    .usual_type = FILE_PDF,
    .examples = {{"standings season.txt", "The table, the crosstable and the games."},
                 {"standings season.txt --certificates --event 'Spring Cup' -o cup.pdf",
                  "And a certificate for each player."},
                 {"standings season.txt -o table.csv", "For a spreadsheet."}},
    .form = {.title = "Standings and certificates",
             .lead = "Who is ahead in a club, and a window for every player to take home.",
             .group = GROUP_CLASS,
             .first = "certificates event date school logo paper mono",
             .sample = "record=Event: Maths club%0AFirst,Second,Result%0A"
                       "Ada Okafor,Ben,7-5&rules=standard&certificates=&paper=a4",
             .sample_page = 2,
             .notes = {{"record", .label = "The results and games", .gathers = true,
                        .hint =
                            "Drop in every round's results file, and any games that were typed in"},
                       {"theme", .with = "certificates"},
                       {"seed", .with = "certificates"}}},
    .run = run_standings};
