#include "engine/record/replay.h"

#include "base/words.h"
#include "games/sprouts/resolve.h"

bool replay_fail(Replay *replay, Place place) {
    Record *record = replay->record;
    record->error.move = record->game ? record->game->move_count + 1 : 0;
    return transcript_place(replay->transcript, place, &record->error);
}

Player replay_named_winner(const Replay *replay) {
    if (replay->ending && replay->ending->kind == ENTRY_RESIGN) {
        return player_other(player_of_turn((int)replay->standing->len));
    }
    return replay->claim ? replay->claim->player : replay->transcript->claim.winner;
}

/* An undo may bear the number of the move that it takes back. */
static bool check_turn(const Replay *replay, const Entry *entry, Problem *problem) {
    const int turn = (int)replay->standing->len + 1;
    return !entry->is_numbered || entry->turn == turn ||
           (entry->kind == ENTRY_UNDO && entry->turn == turn - 1) ||
           problem_set(problem, PROBLEM_WRONG_NUMBER, "this is turn %d, but it is numbered %d",
                       turn, entry->turn);
}

/* Whether an entry may come where it does, whatever is on the board. */
static bool check_entry(const Replay *replay, const Entry *entry, Problem *problem) {
    const int standing = (int)replay->standing->len;
    if (entry->kind == ENTRY_MOVE) {
        return (!replay->ending && !replay->claim) ||
               problem_set(problem, PROBLEM_SYNTAX,
                           "the game has already ended, so no move can follow; start a new game "
                           "with a header of its own");
    }
    if (replay->transcript->is_sheet && entry->kind != ENTRY_END) {
        return problem_set(problem, PROBLEM_SYNTAX,
                           "a finished sheet has no turns, so nobody can undo or resign");
    }
    if (entry->kind == ENTRY_END && replay->transcript->rules.kind != GAME_LACUNA) {
        return problem_set(problem, PROBLEM_SYNTAX,
                           "Sprouts has no score, so it cannot just end; one player must resign");
    }
    if (entry->kind == ENTRY_CLAIM && replay->claim && replay->claim->player != entry->player) {
        return problem_set(problem, PROBLEM_SYNTAX, "the record names both players as the winner");
    }
    if (entry->kind == ENTRY_UNDO && entry->undo_count > standing) {
        return standing == 0
                   ? problem_set(problem, PROBLEM_NOTHING_TO_UNDO, "there is no move to take back")
                   : problem_set(problem, PROBLEM_NOTHING_TO_UNDO,
                                 "%d moves cannot be taken back when only %d %s", entry->undo_count,
                                 standing, words_plural(standing, "stands", "stand"));
    }
    return true;
}

/* Taking back a move also takes back whatever ended the game after it. */
static void undo(Replay *replay, int count) {
    Game *game = replay->record->game;
    g_ptr_array_set_size(replay->standing, (int)replay->standing->len - count);
    while (game->move_count > (int)replay->standing->len) {
        game_undo(game);
        if (replay->tracing) {
            tracing_undo(replay->tracing, game->map);
        }
    }
    replay->ending = replay->claim = NULL;
}

static bool take_entry(Replay *replay, const ReplayForm *form, Entry *entry) {
    if (entry->kind == ENTRY_MOVE) {
        if (form->play && !form->play(replay, entry)) {
            return false;
        }
        g_ptr_array_add(replay->standing, entry);
    } else if (entry->kind == ENTRY_UNDO) {
        if (form->settle && !form->settle(replay, false)) {
            return false;
        }
        undo(replay, entry->undo_count);
    } else if (entry->kind == ENTRY_CLAIM) {
        replay->claim = entry;
    } else if (!replay->ending) {
        replay->ending = entry;
    }
    return true;
}

/* Faults are reported in the order they were written, so the moves above one are played first. */
static bool play_entries(Replay *replay, const ReplayForm *form) {
    const Transcript *transcript = replay->transcript;
    g_auto(Problem) fault = {0};
    Place place = {0};
    for (guint i = 0; i < transcript->entries->len && fault.code == PROBLEM_NONE; i++) {
        Entry *entry = &g_array_index(transcript->entries, Entry, i);
        place = entry->place;
        if (check_entry(replay, entry, &fault) && check_turn(replay, entry, &fault) &&
            !take_entry(replay, form, entry)) {
            return false;
        }
    }
    if (form->settle && !form->settle(replay, true)) {
        return false;
    }
    problem_copy(&replay->record->error, fault.code != PROBLEM_NONE ? &fault : &transcript->error);
    return record_is_legal(replay->record) || replay_fail(replay, place);
}

static void decide_result(const Replay *replay) {
    Record *record = replay->record;
    const bool stopped =
        replay->transcript->is_sheet || (replay->ending && replay->ending->kind == ENTRY_END);
    if (game_is_over(record->game) || stopped) {
        record->ending = game_is_over(record->game) ? ENDING_NO_MOVE : ENDING_STOPPED;
        record->winner = game_leader(record->game);
    } else if (replay_named_winner(replay) != NOBODY) {
        record->ending = ENDING_RESIGNED;
        record->winner = replay_named_winner(replay);
    }
}

static Record *record_begin(const Transcript *transcript) {
    Record *record = record_new();
    record->file = g_strdup(transcript->file);
    record->index = transcript->index;
    record->form = transcript->is_drawn ? FORM_DRAWN : FORM_NOTATION;
    record->form = transcript->is_sheet ? FORM_SHEET : record->form;
    record->kind_known = transcript->kind_known;
    record->kind = transcript->rules.kind;
    headers_copy(&record->headers, &transcript->headers);
    for (guint i = 0; i < transcript->warnings->len; i++) {
        problem_copy(problem_list_add(record->warnings),
                     &g_array_index(transcript->warnings, Problem, i));
    }
    return record;
}

Record *record_replay(const Transcript *transcript) {
    Record *record = record_begin(transcript);
    if (!transcript->rules_known) {
        problem_copy(&record->error, &transcript->error);
        return record;
    }
    static const ReplayForm *const FORMS[GAME_KIND_COUNT] = {
        [GAME_LACUNA] = LACUNA_REPLAYS, [GAME_SPROUTS] = SPROUTS_REPLAYS};
    const ReplayForm *form = &FORMS[record->kind][transcript->is_drawn];
    g_autoptr(GPtrArray) standing = g_ptr_array_new();
    Replay replay = {.transcript = transcript,
                     .record = record,
                     .standing = standing,
                     .positions_left = RESOLVE_POSITIONS};
    if (form->begin(&replay) && play_entries(&replay, form)) {
        decide_result(&replay);
        form->check_claim(&replay);
    }
    if (replay.tracing) {
        record->strokes = g_steal_pointer(&replay.tracing->drawing);
        tracing_free(replay.tracing);
    }
    return record;
}
