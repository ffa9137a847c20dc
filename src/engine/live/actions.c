/* Play move by move: each action is answered at once, and a refused one leaves no trace. */
#include "engine/live/live_form.h"

void live_forget_texts(LiveGame *live) {
    for (guint i = 0; i < live->places->len; i++) {
        Place *place = &g_array_index(live->places, Place, i);
        place->excerpt = place->path = NULL;
    }
    live->claim.place.excerpt = live->claim.place.path = NULL;
}

/* A record may say twice that its game is over, but a player who does so should be told. */
static bool check_action(const LiveGame *live, const Entry *entry, Problem *problem) {
    const Record *record = live->record;
    const bool is_ending = entry->kind == ENTRY_RESIGN || entry->kind == ENTRY_END;
    return live_check(live, entry, problem) &&
           (!is_ending || record->ending == ENDING_NONE ||
            problem_set(problem, PROBLEM_SYNTAX, "the game has already ended"));
}

static void hand_over_fault(Record *record, Refusal *refusal, Problem *problem) {
    problem_copy(problem, &record->error);
    if (refusal) {
        refusal_clear(refusal);
        *refusal = record->refusal;
        record->refusal = (Refusal){0};
    }
    problem_clear(&record->error);
    refusal_clear(&record->refusal);
}

/* g_array_copy can double an array's capacity, and these are copied at every action. */
static GArray *copy_of(GArray *array) {
    GArray *copy = g_array_new(TRUE, TRUE, g_array_get_element_size(array));
    return g_array_append_vals(copy, array->data, array->len);
}

static void free_moves(const LiveGame *live) {
    g_array_unref(live->places);
    g_array_unref(live->loose);
}

/* A form that does not settle refuses a move before it touches the board. The rest of the record
 * follows from what is kept here. */
static bool try_action(LiveGame *live, const Entry *entry, Refusal *refusal, Problem *problem) {
    const LiveGame before = *live;
    g_autoptr(Game) board = live->form->settle ? game_copy(live->record->game) : NULL;
    live->places = copy_of(before.places);
    live->loose = copy_of(before.loose);
    if (live_take(live, entry) && live_settle(live) && live_conclude(live)) {
        free_moves(&before);
        live_forget_texts(live);
        return true;
    }
    hand_over_fault(live->record, refusal, problem);
    free_moves(live);
    *live = before;
    if (board) {
        game_free(live->record->game);
        live->record->game = g_steal_pointer(&board);
    }
    live_settle(live);
    live_conclude(live);
    return false;
}

bool live_apply(LiveGame *live, const Entry *entry, Refusal *refusal, Problem *problem) {
    if (check_action(live, entry, &live->record->error)) {
        return try_action(live, entry, refusal, problem);
    }
    live_fail(live, entry->place);
    hand_over_fault(live->record, refusal, problem);
    return false;
}

bool live_play(LiveGame *live, const void *move, Problem *problem) {
    Game *game = live->record->game;
    if (live->tracing) {
        return problem_set(problem, PROBLEM_SYNTAX, "every move in a drawn game must be drawn");
    }
    if (!live_check(live, &(Entry){.kind = ENTRY_MOVE}, problem) ||
        !game->referee->play(game, move, problem)) {
        return false;
    }
    g_array_set_size(live->places, live->places->len + 1);
    g_array_set_size(live->loose, 0);
    return live_settle(live) && live_conclude(live);
}

Game *live_game_after(const Game *game, const void *move) {
    g_autoptr(LiveGame) live = live_resume(game);
    return live_play(live, move, NULL) ? live_take_game(g_steal_pointer(&live)) : NULL;
}
