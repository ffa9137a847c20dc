#include "engine/record/reader.h"
#include "make/attendance.h"
#include "make/club_games.h"
#include "make/recipe.h"

static void warn_of_pair(const Run *run, ProblemCode code, const Club *club, const int players[2],
                         const char *remark) {
    g_auto(Problem) warning = {0};
    problem_set(&warning, code, "%s and %s %s", club_member(club, players[0])->name,
                club_member(club, players[1])->name, remark);
    run->sink->warning(run->sink, &warning);
}

static int compare_rounds(const void *first, const void *second) {
    const Fixture *a = first;
    const Fixture *b = second;
    return a->round - b->round;
}

/* Oldest first, whatever the order of the files. */
static GArray *meetings_of(const Run *run, const Club *club, int *last_round) {
    g_autofree int *rounds = club_rounds(club, last_round);
    g_autoptr(GArray) fixtures = g_array_copy(club->fixtures);
    for (guint i = 0; i < fixtures->len; i++) {
        g_array_index(fixtures, Fixture, i).round = rounds[i];
    }
    g_array_sort(fixtures, compare_rounds);
    GArray *past = g_array_new(FALSE, FALSE, sizeof(Meeting));
    for (guint i = 0; i < fixtures->len; i++) {
        const Fixture *fixture = &g_array_index(fixtures, Fixture, i);
        const int missing = i > 0 ? fixture[-1].round + 1 : 1;
        if (fixture->round > missing) {
            g_auto(Problem) warning = {0};
            problem_set(&warning, PROBLEM_DOUBTFUL_RESULT,
                        "there are no results for round %d; give every round's file, or players "
                        "may meet twice",
                        missing);
            run->sink->warning(run->sink, &warning);
        }
        g_array_append_val(past, fixture->meeting);
        if (!fixture_has_ended(fixture)) {
            warn_of_pair(run, PROBLEM_DOUBTFUL_RESULT, club, fixture->meeting.players,
                         "have no result yet; they count as having met, with no points");
        }
    }
    return past;
}

static void draw_clear(Draw *draw) {
    g_clear_pointer(&draw->pairs, g_array_unref);
    g_clear_pointer(&draw->absent, g_ptr_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Draw, draw_clear)

static bool make_draw(const Run *run, const Club *club, int enrolled, Draw *draw,
                      Problem *problem) {
    g_autofree bool *is_absent = attendance_absences(run, club, enrolled, problem);
    if (!is_absent) {
        return false;
    }
    draw->absent = g_ptr_array_new();
    for (int i = 0; i < enrolled; i++) {
        if (is_absent[i]) {
            g_ptr_array_add(draw->absent, (char *)club_member(club, i)->name);
        }
    }
    if (enrolled - (int)draw->absent->len < 2) {
        problem_set(problem, PROBLEM_USAGE, "a round needs two players or more");
        return false;
    }
    g_autoptr(GArray) past = meetings_of(run, club, &draw->number);
    draw->number++;
    draw->pairs = pairing_next((int)club->members->len, is_absent, past);
    for (guint i = 0; i < draw->pairs->len; i++) {
        const Pair *pair = &g_array_index(draw->pairs, Pair, i);
        if (pair->is_repeat) {
            warn_of_pair(run, PROBLEM_NOTICE, club, pair->players,
                         "meet again, since no pairing has fewer repeats");
        }
    }
    return true;
}

static bool add_sheets(const Request *request, const Club *club, const Draw *draw,
                       const Occasion *occasion, const RuleSet *rules, Pages *pages,
                       Problem *problem) {
    const Letterhead head = request->letterhead;
    for (guint i = 0; i < draw->pairs->len; i++) {
        const int *two = g_array_index(draw->pairs, Pair, i).players;
        if (two[1] == NO_OPPONENT) {
            continue;
        }
        g_autofree char *place =
            g_strdup_printf("Round %d, board %u%s%s", draw->number, i + 1,
                            head.school ? ", at " : "", head.school ? head.school : "");
        const SheetNames names = {
            {club_member(club, two[0])->name, club_member(club, two[1])->name},
            {place, head.logo},
            occasion->date,
            occasion->event};
        g_autoptr(Pages) sheet =
            request->sheets == PAIR_BOARDS
                ? board_pages(rules, request->paper, &(BoardOptions){.names = names}, problem)
                : blank_scoresheet_pages(rules, request->paper, (SheetGrid){0}, &names, problem);
        if (!sheet) {
            return false;
        }
        pages_append(pages, sheet);
    }
    return true;
}

/* Anything but a table that is still blank is somebody's work. */
static bool holds_results(const Source *file) {
    g_autoptr(RecordReader) reader =
        record_reader_new(line_reader_from_bytes(file->name, file->text, strlen(file->text)), NULL);
    for (Transcript *next; (next = record_reader_next(reader, NULL));) {
        g_autoptr(Transcript) transcript = next;
        g_autoptr(Record) record = record_replay(transcript);
        if (!record_is_legal(record) ||
            !(record_is_unplayed(record) || record_is_bye(record, PLAYER_SECOND))) {
            return true;
        }
    }
    return false;
}

static bool deliver_draw(const Run *run, const Club *club, const Draw *draw, const RuleSet *rules,
                         Problem *problem) {
    const Request *request = run->request;
    g_auto(Occasion) occasion = request_occasion(request, club);
    g_autofree char *name = g_strdup_printf("round-%d", draw->number);
    if (request->type == FILE_JSON) {
        g_autofree char *json = draw_json(club, draw, &occasion);
        return deliver_text(run, name, json, problem);
    }
    g_autofree char *csv = draw_csv(club, draw, &occasion);
    const bool is_alone = request->type == FILE_CSV;
    const BlankTable table = {is_alone && run->sink->place != TO_FOLDER ? NULL : "results", csv,
                              holds_results};
    g_autoptr(Pages) pages = is_alone ? NULL : draw_pages(club, draw, &occasion);
    return (is_alone || !request_has(request, "sheets") ||
            add_sheets(request, club, draw, &occasion, rules, pages, problem)) &&
           deliver_with_table(run, name, pages, &table, problem);
}

static bool any_game(GameKind kind G_GNUC_UNUSED) {
    return true;
}

static bool run_pairings(const Run *run, Problem *problem) {
    const Request *request = run->request;
    g_autoptr(Club) club = club_new();
    RuleSet rules;
    if (!request_rules(request, request_game_among(request, any_game), &rules, problem) ||
        !attendance_enrol(run, club, problem)) {
        return false;
    }
    const int enrolled = (int)club->members->len;
    if (run_club_games(run, club, request_has_rules(request) ? NULL : &rules) != 0) {
        run->sink->warning(
            run->sink,
            &(Problem){.code = PROBLEM_NOTICE,
                       .message = (char *)"no round was paired, since it would rest on a mistake"});
        return true;
    }
    g_auto(Draw) draw = {.kind = rules.kind};
    return make_draw(run, club, enrolled, &draw, problem) &&
           deliver_draw(run, club, &draw, &rules, problem);
}

const Recipe RECIPE_PAIRINGS = {
    .name = "pairings",
    .summary = "Who plays whom in a club's next round",
    .description =
        "Pairs the players on ROSTER from the results so far. Like scores meet, players take turns "
        "to go first, nobody meets twice while that can be avoided, and nobody has a second bye "
        "before all have had one.\n"
        "It makes a list to pin up, and a results file. Fill in that file's Result column, and "
        "give it as a RECORD for the next round and for the standings.\n"
        "The game is the one that the rules name, or else the one last played.",
    .leading_field = "roster",
    .operand = &RECORDS_OPERAND,
    .operand_optional = true,
    .fields = "roster name-columns names absent sheets event date school logo seed json "
              "rules" PAGE_FIELDS,
    .writes = WRITES_PAGES | WRITES(CSV) | WRITES(JSON),
    .usual_type = FILE_PDF,
    .examples = {{"pairings class.csv --sheets boards",
                  "The first round, with a named board for each pair."},
                 {"pairings class.csv out/round-*-results.csv",
                  "The next, once the results are filled in."}},
    .form =
        {.title = "Pairings",
         .lead = "Who plays whom in the next round, with named boards and a results file.",
         .group = GROUP_CLASS,
         .first = "roster record absent rules sheets event paper mono",
         .sample =
             "names=Ada%0ABen%0ACarys%0ADev%0AEsme%0AFinn%0AGita%0AHugo%0AIsla%0AJin%0AKofi%0A"
             "Lena%0AMo%0ANia%0AOmar%0APia%0AQuinn%0ARosa%0ASam%0ATariq%0AUma&event=Maths "
             "club&paper=a4",
         .notes =
             {{"roster", .label = "The players", .is_needed = true},
              {"record", .label = "Results so far", .gathers = true,
               .hint =
                   "Leave it empty for round 1. After that, drop in every round's results file"},
              {"seed", .hint = "Shuffles the list before pairing",
               .unset = "The list's own order"}}},
    .run = run_pairings};
