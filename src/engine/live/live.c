#include "engine/live/live_form.h"

#include "base/words.h"

static void decide_result(LiveGame *live) {
    Record *record = live->record;
    const bool is_over = game_is_over(record->game);
    /* "Ada won 3-1" says that play stopped, as "end" does. */
    const bool is_final = live->header.given && !live->header.is_bare_score;
    const bool is_stopped =
        live->declared == ENDING_STOPPED ||
        (live->declared == ENDING_NONE && is_final && game_kind_is_scored(record->kind));
    if (is_over || record->form == FORM_SHEET || is_stopped) {
        record->ending = is_over ? ENDING_NO_MOVE : ENDING_STOPPED;
        record->winner = game_leader(record->game);
    } else {
        record->winner = live_named_winner(live);
        record->ending = record->winner == NOBODY ? ENDING_NONE : ENDING_RESIGNED;
    }
}

LiveGame *live_of_record(Record *record, bool is_drawn) {
    const LiveForms *forms = game_rules(record->kind)->forms;
    const LiveForm *form = is_drawn ? &forms->drawn : &forms->notation;
    LiveGame *live = g_new(LiveGame, 1);
    *live = (LiveGame){.form = form,
                       .record = record,
                       .places = g_array_new(FALSE, TRUE, sizeof(Place)),
                       .loose = g_array_new(TRUE, FALSE, (guint)MAX(form->loose_bytes, 1)),
                       .search_left = form->search_budget};
    g_array_set_size(live->places, record->game ? (guint)record->game->move_count : 0);
    return live;
}

LiveGame *live_new(const RuleSet *rules) {
    return live_of_record(record_of_game(game_new(rules), NULL, NULL), false);
}

LiveGame *live_resume(const Game *game) {
    return live_of_record(record_of_game(game_copy(game), NULL, NULL), false);
}

Record *live_take_record(LiveGame *live) {
    Record *record = live->record;
    if (live->tracing) {
        record->strokes = g_steal_pointer(&live->tracing->drawing);
        tracing_free(live->tracing);
    }
    g_array_unref(live->places);
    g_array_unref(live->loose);
    g_free(live);
    return record;
}

Game *live_take_game(LiveGame *live) {
    g_autoptr(Record) record = live_take_record(live);
    return g_steal_pointer(&record->game);
}

void live_free(LiveGame *live) {
    if (live) {
        record_free(live_take_record(live));
    }
}

const Record *live_record(const LiveGame *live) {
    return live->record;
}

bool live_place(const LiveGame *live, Place place, Problem *problem) {
    return transcript_place(&(Transcript){.file = live->record->file}, place, problem);
}

bool live_fail(LiveGame *live, Place place) {
    Record *record = live->record;
    record->error.move = record->game ? record->game->move_count + 1 : 0;
    return live_place(live, place, &record->error);
}

Player live_named_winner(const LiveGame *live) {
    if (live->declared == ENDING_RESIGNED) {
        return player_other(live->resigner);
    }
    if (game_kind_is_scored(live->record->kind)) {
        return NOBODY;
    }
    return live->claim.given ? live->claim.winner : live->header.winner;
}

static bool is_declared_over(const LiveGame *live) {
    return live->declared != ENDING_NONE || live->claim.given;
}

static bool check_move(const LiveGame *live, const Entry *entry, Problem *problem) {
    if (is_declared_over(live)) {
        return problem_set(problem, PROBLEM_SYNTAX,
                           "the game has already ended, so no move can follow; start a new game "
                           "with a header of its own");
    }
    return (live->record->form == FORM_SHEET) == (entry->player != NOBODY) ||
           problem_set(problem, PROBLEM_SYNTAX,
                       "a move names its owner on a finished sheet, and only there");
}

static bool check_undo(int count, int standing, Problem *problem) {
    if (standing == 0) {
        return problem_set(problem, PROBLEM_NOTHING_TO_UNDO, "there is no move to take back");
    }
    if (count < 1) {
        return problem_set(problem, PROBLEM_SYNTAX, "an undo takes back at least one move");
    }
    return count <= standing || problem_set(problem, PROBLEM_NOTHING_TO_UNDO,
                                            "%d moves cannot be taken back when only %d %s", count,
                                            standing, words_plural(standing, "stands", "stand"));
}

static bool check_kind(const LiveGame *live, const Entry *entry, Problem *problem) {
    const GameKind game = live->record->kind;
    if (entry->kind == ENTRY_MOVE) {
        return check_move(live, entry, problem);
    }
    if (live->record->form == FORM_SHEET && entry->kind != ENTRY_END) {
        return problem_set(problem, PROBLEM_SYNTAX,
                           "a finished sheet has no turns, so nobody can undo or resign");
    }
    if (entry->kind == ENTRY_END && !game_kind_is_scored(game)) {
        return problem_set(problem, PROBLEM_SYNTAX,
                           "%s has no score, so it cannot just end; one player must resign",
                           game_kind_title(game));
    }
    if (entry->kind == ENTRY_CLAIM && live->claim.given && live->claim.winner != entry->player) {
        return problem_set(problem, PROBLEM_SYNTAX, "the record names both players as the winner");
    }
    return entry->kind != ENTRY_UNDO ||
           check_undo(entry->undo_count, (int)live->places->len, problem);
}

/* An undo may bear the number of the move that it takes back. */
bool live_check(const LiveGame *live, const Entry *entry, Problem *problem) {
    const int turn = (int)live->places->len + 1;
    return check_kind(live, entry, problem) &&
           (!entry->is_numbered || entry->turn == turn ||
            (entry->kind == ENTRY_UNDO && entry->turn == turn - 1) ||
            problem_set(problem, PROBLEM_WRONG_NUMBER, "this is turn %d, but it is numbered %d",
                        turn, entry->turn));
}

static bool settle(LiveGame *live, bool is_final) {
    const bool is_loose = live->form->settle && live->loose->len == live->places->len;
    return !is_loose || live->form->settle(live, is_final);
}

static void undo(LiveGame *live, int count) {
    Game *game = live->record->game;
    g_array_set_size(live->places, live->places->len - (guint)count);
    g_array_set_size(live->loose, MIN(live->loose->len, live->places->len));
    while (game->move_count > (int)live->places->len) {
        game_undo(game);
        if (live->tracing) {
            tracing_undo(live->tracing, game->map);
        }
    }
    live->declared = ENDING_NONE;
    live->claim = (Claim){0};
}

bool live_take(LiveGame *live, const Entry *entry) {
    if (entry->kind == ENTRY_MOVE) {
        if (!live->form->play(live, entry)) {
            return false;
        }
        g_array_append_vals(live->places, &entry->place, 1);
    } else if (entry->kind == ENTRY_UNDO) {
        if (!settle(live, false)) {
            return false;
        }
        undo(live, entry->undo_count);
    } else if (entry->kind == ENTRY_CLAIM) {
        live->claim = (Claim){.given = true, .place = entry->place, .winner = entry->player};
    } else if (live->declared == ENDING_NONE) {
        live->declared = entry->kind == ENTRY_RESIGN ? ENDING_RESIGNED : ENDING_STOPPED;
        live->resigner =
            entry->player != NOBODY ? entry->player : player_of_turn((int)live->places->len);
    }
    return true;
}

bool live_settle(LiveGame *live) {
    g_clear_pointer(&live->record->written, g_strfreev);
    g_array_set_size(live->record->warnings, live->lasting_warnings);
    return settle(live, true);
}

bool live_conclude(LiveGame *live) {
    decide_result(live);
    return live->form->check_claim(live);
}
