#include "make/club_games.h"

#include "make/batch.h"

/* A sink that notes the faults on their way to the front end's. */
typedef struct {
    Sink sink;
    const Sink *outer;
    Club *club;
    RuleSet *rules;
    int faults;
} Steward;

static void note_fault(const Sink *sink, const Problem *problem) {
    Steward *steward = (Steward *)sink;
    steward->faults++;
    steward->outer->error(steward->outer, problem);
    if (problem->code == PROBLEM_IO) {
        club_leave_out(steward->club, problem);
    }
}

static void *pass_game(const BatchGame *game, void *context G_GNUC_UNUSED,
                       Problem *problem G_GNUC_UNUSED) {
    return game->record;
}

static void keep_game(void *record G_GNUC_UNUSED) {}

static bool take_game(const BatchGame *game, void *context, Problem *problem G_GNUC_UNUSED) {
    const Steward *steward = context;
    club_add(steward->club, game->record);
    if (steward->rules && game->record->game) {
        *steward->rules = game->record->game->rules;
    }
    return true;
}

int run_club_games(const Run *run, Club *club, RuleSet *rules) {
    Steward steward = {.sink = *run->sink, .outer = run->sink, .club = club, .rules = rules};
    steward.sink.error = note_fault;
    const Batch batch = {pass_game, take_game, keep_game, &steward, true};
    if (run->request->records->len > 0 && !batch_run(&(Run){run->request, &steward.sink}, &batch)) {
        return -1;
    }
    run_warn(run, club->doubts);
    return steward.faults;
}

Occasion request_occasion(const Request *request, const Club *club) {
    return occasion_of(club, request->paper, request->letterhead, request->event, request->date);
}

Pages *run_closing_standings(const Run *run, const Club *club) {
    run_warn(run, club->doubts);
    g_auto(Occasion) occasion = request_occasion(run->request, club);
    const bool is_due = club->fixtures->len > 0 && club->fixtures->len + club->left_out->len > 1;
    return is_due ? standings_pages(club, &occasion) : NULL;
}
