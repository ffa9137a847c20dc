#include "studio/reviews.h"

#include "studio/studio.h"

#include <string.h>

enum { MOST_REVIEWS = 64, MOST_SCREEN_EFFORT = 5, PATIENCE_US = 10 * G_USEC_PER_SEC };

typedef struct {
    char *name; /* a digest of the job's input */
    Job *job;   /* NULL once it has ended */
    GBytes *progress, *result;
    int64_t asked_us;
} KeptReview;

static void review_free(void *data) {
    KeptReview *review = data;
    g_free(review->name);
    g_bytes_unref(review->progress);
    g_clear_pointer(&review->result, g_bytes_unref);
    g_free(review);
}

GPtrArray *reviews_new(void) {
    return g_ptr_array_new_with_free_func(review_free);
}

static bool is_abandoned(const KeptReview *review) {
    return g_get_monotonic_time() - review->asked_us > PATIENCE_US;
}

static void on_message(void *context, char tag, GBytes *bytes) {
    KeptReview *review = context;
    GBytes **kept = tag == ANALYSIS_RESULT_TAG ? &review->result : &review->progress;
    g_clear_pointer(kept, g_bytes_unref);
    *kept = g_bytes_ref(bytes);
    if (!review->result && is_abandoned(review)) {
        job_cancel(review->job);
    }
}

static void on_end(void *context, JobOutcome outcome G_GNUC_UNUSED) {
    KeptReview *review = context;
    review->job = NULL;
}

/* Stops the jobs that nobody waits for, and forgets those that ended with nothing or are oldest. */
static void tidy(GPtrArray *reviews) {
    for (guint i = 0; i < reviews->len;) {
        const KeptReview *review = g_ptr_array_index(reviews, i);
        if (!review->job &&
            (reviews->len >= MOST_REVIEWS || (is_abandoned(review) && !review->result))) {
            g_ptr_array_remove_index(reviews, i);
            continue;
        }
        if (review->job && is_abandoned(review)) {
            job_cancel(review->job);
        }
        i++;
    }
}

/* NULL when too many are under way. */
static KeptReview *find_or_start(Studio *studio, const char *order) {
    static const char WAITING[] = "{\"done\":0,\"total\":1}";
    g_autofree char *name = g_compute_checksum_for_string(G_CHECKSUM_SHA256, order, -1);
    for (guint i = 0; i < studio->reviews->len; i++) {
        KeptReview *review = g_ptr_array_index(studio->reviews, i);
        if (g_str_equal(review->name, name)) {
            return review;
        }
    }
    tidy(studio->reviews);
    if (studio->reviews->len >= MOST_REVIEWS) {
        return NULL;
    }
    KeptReview *review = g_new0(KeptReview, 1);
    review->name = g_steal_pointer(&name);
    review->progress = g_bytes_new_static(WAITING, strlen(WAITING));
    review->job = job_start(studio->workers, &ANALYSIS_JOB, g_bytes_new(order, strlen(order)),
                            (JobWatcher){on_message, on_end, review});
    if (!review->job) {
        review_free(review);
        return NULL;
    }
    g_ptr_array_add(studio->reviews, review);
    return review;
}

static void answer(Exchange *exchange, const OpenGame *game, int effort) {
    g_autofree char *record = script_text(&game->kept.script);
    g_autoptr(json_t) order = json_pack("{ss si}", "record", record, "effort", effort);
    g_autofree char *text = compact_json(order);
    KeptReview *review = find_or_start(exchange->studio, text);
    if (!review) {
        exchange_refuse_as_busy(exchange);
    } else if (!review->job && !review->result) {
        g_ptr_array_remove(exchange->studio->reviews, review);
        exchange_refuse(exchange, MHD_HTTP_SERVICE_UNAVAILABLE, "time-limit",
                        "the studio could not finish the analysis");
    } else {
        review->asked_us = g_get_monotonic_time();
        exchange_answer(exchange, review->result ? MHD_HTTP_OK : MHD_HTTP_ACCEPTED,
                        "application/json",
                        g_bytes_ref(review->result ? review->result : review->progress));
    }
}

void reviews_get(Exchange *exchange) {
    const OpenGame *game = shelf_take(exchange, exchange->step);
    if (!game) {
        return;
    }
    const char *asked = exchange_query(exchange, "effort");
    gint64 effort = 1;
    if (asked && !g_ascii_string_to_signed(asked, 10, 1, MOST_SCREEN_EFFORT, &effort, NULL)) {
        exchange_refuse(exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, "syntax",
                        "effort must be from 1 to %d", MOST_SCREEN_EFFORT);
    } else if (kept_is_contest(&game->kept) && live_to_move(game->live) != NOBODY) {
        exchange_refuse(exchange, MHD_HTTP_FORBIDDEN, "needs-consent",
                        "a game online is analysed only once it has ended");
    } else {
        answer(exchange, game, (int)effort);
    }
}
