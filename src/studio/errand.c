/* The studio's side of an errand. */
#include "studio/errand.h"

#include "studio/draws.h"
#include "studio/studio.h"

typedef struct {
    ErrandDone done;
    void *context;
    json_t *result;
} SentErrand;

static void on_message(void *context, char tag G_GNUC_UNUSED, GBytes *bytes) {
    SentErrand *errand = context;
    json_decref(errand->result);
    errand->result = json_loadb(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), 0, NULL);
}

static void on_end(void *context, JobOutcome outcome) {
    g_autofree SentErrand *errand = context;
    errand->done(errand->context, outcome == JOB_DONE ? errand->result : NULL);
    json_decref(errand->result);
}

/* The worker is given this turn's tokens, and nothing from which the next could be told. */
Job *errand_start(const OpenGame *game, const JobKind *kind, json_t *order, ErrandDone done,
                  void *context) {
    const Hand hand = draws_hand(&game->kept, game->live);
    const guint64 seed = kept_seed(&game->kept, "choice", game->kept.script.standing);
    g_autofree char *record = script_text(&game->kept.script);
    g_autoptr(json_t) whole = order;
    json_object_update_new(whole,
                           json_pack("{ss s[ii] sI}", "record", record, "hand", hand.tokens[0],
                                     hand.tokens[1], "seed", (json_int_t)(seed >> 1)));
    char *text = compact_json(whole);
    SentErrand *errand = g_new(SentErrand, 1);
    *errand = (SentErrand){done, context, NULL};
    Job *job = job_start(game->studio->workers, kind, g_bytes_new_take(text, strlen(text)),
                         (JobWatcher){on_message, on_end, errand});
    if (!job) {
        g_free(errand);
    }
    return job;
}

bool errand_refuse(Exchange *exchange, json_t *result) {
    if (!result) {
        exchange_refuse(exchange, MHD_HTTP_SERVICE_UNAVAILABLE, "time-limit",
                        "the studio could not work that out in time, and nothing has changed");
    } else if (json_object_get(result, "error")) {
        exchange_answer_json(exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, json_incref(result));
    }
    return !result || json_object_get(result, "error");
}
