#include "studio/computer.h"

#include "studio/action.h"
#include "studio/errand.h"
#include "studio/studio.h"

enum { RETRY_MS = 1000, MOST_DOUBLINGS = 8 };

/* One failure may be bad luck. After more, the computer gives up the players' lines, and then its
 * skill, since any move is better than none. */
enum { FAILURES_TO_REDRAW = 2, FAILURES_TO_GUESS = 3 };

/* Between calls it always has a job or a timer, so it cannot be forgotten. */
typedef struct {
    Studio *studio;
    Secret id;
    int ply;
    Job *job;
    guint timer;
    json_t *result;
    int failures;
    bool is_abandoned; /* and waiting only for its job to end */
} OwedTurn;

static void advance(OwedTurn *turn);

static void abandon(void *data) {
    OwedTurn *turn = data;
    g_clear_handle_id(&turn->timer, g_source_remove);
    g_clear_pointer(&turn->result, json_decref);
    turn->is_abandoned = true;
    if (turn->job) {
        job_cancel(turn->job);
    } else {
        g_free(turn);
    }
}

GHashTable *computer_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, NULL, abandon);
}

static gboolean on_timer(void *data) {
    OwedTurn *turn = data;
    turn->timer = 0;
    advance(turn);
    return G_SOURCE_REMOVE;
}

static void try_later(OwedTurn *turn) {
    turn->timer =
        g_timeout_add(RETRY_MS << CLAMP(turn->failures - 1, 0, MOST_DOUBLINGS), on_timer, turn);
}

static void on_chosen(void *context, json_t *result) {
    OwedTurn *turn = context;
    turn->job = NULL;
    if (turn->is_abandoned) {
        g_free(turn);
    } else if (result && !json_object_get(result, "error")) {
        turn->result = json_incref(result);
        advance(turn);
    } else {
        turn->failures++;
        try_later(turn);
    }
}

/* The timer outlasts a save, in case that fails. */
static void advance(OwedTurn *turn) {
    OpenGame *game = shelf_find(turn->studio, turn->id.text, NULL);
    if (!game || (!game->is_held && game->kept.ply != turn->ply)) {
        g_hash_table_remove(turn->studio->turns, turn->id.text);
        return;
    }
    if (!game->is_held && !turn->result) {
        json_t *order =
            json_pack("{si si sb}", "level",
                      turn->failures >= FAILURES_TO_GUESS ? OPPONENT_EASY : game->kept.level,
                      "attempt", turn->failures, "afresh", turn->failures >= FAILURES_TO_REDRAW);
        turn->job = errand_start(game, &TURN_JOB, order, on_chosen, turn);
    } else if (!game->is_held && action_adopt(game, turn->result, NULL)) {
        game->kept.ply++;
        shelf_save(game, NULL, 0, NULL);
    } else if (!game->is_held) {
        g_clear_pointer(&turn->result, json_decref);
        turn->failures++;
    }
    if (!turn->job) {
        try_later(turn);
    }
}

void computer_consider(OpenGame *game) {
    GHashTable *turns = game->studio->turns;
    const OwedTurn *known = g_hash_table_lookup(turns, game->kept.id.text);
    if (known && known->ply == game->kept.ply) {
        return;
    }
    g_hash_table_remove(turns, game->kept.id.text);
    const Player mover = live_to_move(game->live);
    if (mover != NOBODY && mover == kept_computer(&game->kept)) {
        OwedTurn *turn = g_new(OwedTurn, 1);
        *turn = (OwedTurn){.studio = game->studio, .id = game->kept.id, .ply = game->kept.ply};
        g_hash_table_insert(turns, turn->id.text, turn);
        advance(turn);
    }
}

void computer_resume(Studio *studio) {
    g_auto(GStrv) ids = archive_owed(studio->archive);
    for (char **id = ids; *id; id++) {
        OpenGame *game = shelf_find(studio, *id, NULL);
        if (game) {
            computer_consider(game);
        }
    }
}
