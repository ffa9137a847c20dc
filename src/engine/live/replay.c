/* A transcript played through a live game. */
#include "engine/live/live_form.h"
#include "engine/record/unordered.h"

static Record *record_begin(const Transcript *transcript) {
    Record *record = record_new();
    record->file = g_strdup(transcript->file);
    record->index = transcript->index;
    record->form = transcript->is_drawn ? FORM_DRAWN : FORM_NOTATION;
    record->form = transcript->is_sheet ? FORM_SHEET : record->form;
    record->kind_known = transcript->kind_known;
    record->kind = transcript->rules.kind;
    headers_copy(&record->headers, &transcript->headers);
    record_add_warnings(record, transcript->warnings);
    unordered_recognise(record, transcript);
    return record;
}

static bool set_up_board(LiveGame *live, const Transcript *transcript) {
    Record *record = live->record;
    if (!transcript->rules_known) {
        problem_copy(&record->error, &transcript->error);
        return false;
    }
    if (live->form->begin && !live->form->begin(live, transcript)) {
        return false;
    }
    record->game = game_new(&transcript->rules);
    record->strokes = live->tracing ? live->tracing->drawing : NULL;
    live->header = transcript->claim;
    live->lasting_warnings = record->warnings->len;
    return true;
}

/* Faults are reported in the order they were written, so the moves above one are settled first. */
static bool play_entries(LiveGame *live, const Transcript *transcript) {
    g_auto(Problem) fault = {0};
    Place place = {0};
    for (guint i = 0; i < transcript->entries->len && fault.code == PROBLEM_NONE; i++) {
        const Entry *entry = &g_array_index(transcript->entries, Entry, i);
        place = entry->place;
        if (live_check(live, entry, &fault) && !live_take(live, entry)) {
            return false;
        }
    }
    if (!live_settle(live)) {
        return false;
    }
    problem_copy(&live->record->error, fault.code != PROBLEM_NONE ? &fault : &transcript->error);
    if (fault.code == PROBLEM_NONE && transcript->claim.is_unreadable) {
        return false;
    }
    return record_is_legal(live->record) || live_fail(live, place);
}

static bool take_report(LiveGame *live, const Transcript *transcript) {
    Record *record = live->record;
    const Claim *claim = live->header.given  ? &live->header
                         : live->claim.given ? &live->claim
                                             : &transcript->noted_claim;
    if (!claim->given || (live->claim.given && live->claim.winner != claim->winner) ||
        live->declared != ENDING_NONE || !record_has_history(record) ||
        transcript_has_moves(transcript) || game_is_over(record->game)) {
        return false;
    }
    record->ending = ENDING_REPORTED;
    record->winner = claim->winner;
    record->report = claim->report;
    return true;
}

static void check_noted_claim(LiveGame *live, const Claim *claim) {
    const Record *record = live->record;
    const bool scores_agree =
        !claim->report.has_score || (claim->report.score[0] == record_score(record, PLAYER_FIRST) &&
                                     claim->report.score[1] == record_score(record, PLAYER_SECOND));
    const bool is_open = record->ending == ENDING_NONE;
    if (claim->given && (is_open || claim->winner != record->winner || !scores_agree)) {
        g_autofree char *result = record_result_text(record);
        Problem *warning = problem_list_add(record->warnings);
        problem_set(warning, PROBLEM_IGNORED_TEXT,
                    "a Winner or Score line is only a note, and the game says otherwise: %s%s",
                    result, is_open ? "; to make it count, write it as Result:" : "");
        live_place(live, claim->place, warning);
    }
}

static LiveGame *replay_as_read(const Transcript *transcript) {
    LiveGame *live = live_of_record(record_begin(transcript), transcript->is_drawn);
    if (set_up_board(live, transcript) && play_entries(live, transcript) &&
        (take_report(live, transcript) || live_conclude(live))) {
        check_noted_claim(live, &transcript->noted_claim);
    }
    unordered_disown(live->record);
    return live;
}

static LiveGame *replay(const Transcript *transcript) {
    g_autoptr(LiveGame) live = replay_as_read(transcript);
    if (!transcript->rules_from_notes || record_is_legal(live->record)) {
        return g_steal_pointer(&live);
    }
    Transcript unheeded = *transcript;
    unheeded.rules = transcript->rules_without_notes;
    unheeded.rules.spots = transcript->rules.spots;
    g_autoptr(LiveGame) plain = replay_as_read(&unheeded);
    if (!record_is_legal(plain->record)) {
        return g_steal_pointer(&live);
    }
    Problem *warning = problem_list_add(plain->record->warnings);
    problem_copy(warning, &live->record->error);
    warning->code = PROBLEM_GUESSED_RULES;
    problem_append(warning, "; so the note that gives a Rule set or Bag was not used");
    return g_steal_pointer(&plain);
}

Record *record_replay(const Transcript *transcript) {
    return live_take_record(replay(transcript));
}

LiveGame *live_open(const Transcript *transcript, Problem *problem) {
    g_autoptr(LiveGame) live = replay(transcript);
    if (!record_is_legal(live->record)) {
        problem_copy(problem, &live->record->error);
        return NULL;
    }
    /* A header's result speaks of the moves so far, so an undo takes it back. */
    if (game_kind_is_scored(live->record->kind)) {
        const Record *record = live->record;
        const bool is_stopped = record->ending == ENDING_STOPPED && record_has_history(record);
        live->declared = is_stopped ? ENDING_STOPPED : live->declared;
    } else if (live->header.winner != NOBODY) {
        live->claim = live->header;
    }
    live->header = (Claim){0};
    live_forget_texts(live);
    return g_steal_pointer(&live);
}

LiveGame *live_new_drawn(const RuleSet *rules, const Point *start, Problem *problem) {
    g_autoptr(Transcript) transcript = transcript_new(game_kind_name(rules->kind));
    transcript->index = 1;
    transcript->rules = *rules;
    transcript->kind_known = transcript->rules_known = transcript->is_drawn = true;
    transcript->start_spots = g_array_new(FALSE, FALSE, sizeof(Point));
    g_array_append_vals(transcript->start_spots, start, start ? (guint)rules->spots : 0);
    return live_open(transcript, problem);
}
