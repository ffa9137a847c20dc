#include "studio/print/shop.h"

#include "studio/print/jobs.h"
#include "studio/studio.h"

enum { USUAL_WIDTH_PX = 800, LEAST_WIDTH_PX = 100, MOST_WIDTH_PX = 1600, LONGEST_TICKET = 64 };

typedef struct Pickup Pickup;
struct Pickup {
    Exchange *exchange;
    void (*answer)(Pickup *pickup);
    const JobKind *kind;
    Job *job;
    char *ticket; /* NULL unless the client will ask for progress */
    GBytes *docket, *file;
};

Shop *shop_new(void) {
    Shop *shop = g_new(Shop, 1);
    *shop = (Shop){.progress = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                                     (GDestroyNotify)g_bytes_unref)};
    return shop;
}

void shop_free(Shop *shop) {
    g_hash_table_unref(shop->progress);
    g_free(shop);
}

void shop_refuse_outcome(Exchange *exchange, const JobKind *kind, JobOutcome outcome) {
    if (outcome == JOB_CANCELLED) {
        exchange_refuse(exchange, MHD_HTTP_SERVICE_UNAVAILABLE, "cancelled",
                        "the work was stopped");
    } else if (outcome == JOB_OUT_OF_TIME) {
        exchange_refuse(exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, "time-limit",
                        "this takes more than the %d seconds that the studio allows; ask for less",
                        kind->seconds);
    } else {
        exchange_refuse(exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, "limit",
                        "this could not be made within the studio's memory; ask for fewer or "
                        "smaller pages");
    }
}

static void hear(void *context, char tag, GBytes *bytes) {
    Pickup *pickup = context;
    if (tag == TAG_DOCKET) {
        pickup->docket = g_bytes_ref(bytes);
    } else if (tag == TAG_FILE) {
        pickup->file = g_bytes_ref(bytes);
    } else if (pickup->ticket) {
        g_hash_table_insert(pickup->exchange->studio->shop->progress, g_strdup(pickup->ticket),
                            g_bytes_ref(bytes));
    }
}

static void pickup_free(Pickup *pickup) {
    g_free(pickup->ticket);
    g_bytes_unref(pickup->docket);
    g_bytes_unref(pickup->file);
    g_free(pickup);
}

typedef struct {
    Shop *shop;
    GBytes *bytes;
} UnsentAnswer;

static void count_out(void *data) {
    g_autofree UnsentAnswer *unsent = data;
    unsent->shop->unsent_bytes -= g_bytes_get_size(unsent->bytes);
    g_bytes_unref(unsent->bytes);
}

/* Takes the bytes, and gives the same ones, counted for as long as a slow client keeps them. */
static GBytes *count_in(Shop *shop, GBytes *bytes) {
    UnsentAnswer *unsent = g_new(UnsentAnswer, 1);
    *unsent = (UnsentAnswer){shop, bytes};
    shop->unsent_bytes += g_bytes_get_size(bytes);
    return g_bytes_new_with_free_func(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                                      count_out, unsent);
}

static void finish(void *context, JobOutcome outcome) {
    Pickup *pickup = context;
    Shop *shop = pickup->exchange->studio->shop;
    if (pickup->ticket) {
        g_hash_table_remove(shop->progress, pickup->ticket);
    }
    if (outcome != JOB_DONE || !pickup->docket) {
        shop_refuse_outcome(pickup->exchange, pickup->kind, outcome);
    } else if (shop->unsent_bytes >= MOST_UNSENT_BYTES) {
        exchange_refuse_as_busy(pickup->exchange);
    } else {
        pickup->docket = count_in(shop, pickup->docket);
        pickup->file = pickup->file ? count_in(shop, pickup->file) : NULL;
        pickup->answer(pickup);
    }
    pickup_free(pickup);
}

static void cancel(Exchange *exchange G_GNUC_UNUSED, void *context) {
    job_cancel(((Pickup *)context)->job);
}

bool shop_admit(Exchange *exchange, const JobKind *kind) {
    const Studio *studio = exchange->studio;
    const bool has_room = studio->shop->unsent_bytes < MOST_UNSENT_BYTES &&
                          workers_have_room(studio->workers, kind->lane);
    if (!has_room) {
        exchange_refuse_as_busy(exchange);
    }
    return has_room;
}

static void start(Exchange *exchange, const JobKind *kind, GBytes *order,
                  void (*answer)(Pickup *pickup)) {
    if (!shop_admit(exchange, kind)) {
        g_bytes_unref(order);
        return;
    }
    Pickup *pickup = g_new(Pickup, 1);
    *pickup = (Pickup){.exchange = exchange,
                       .answer = answer,
                       .kind = kind,
                       .ticket = g_strndup(exchange_query(exchange, "ticket"), LONGEST_TICKET)};
    pickup->job =
        job_start(exchange->studio->workers, kind, order, (JobWatcher){hear, finish, pickup});
    exchange_on_hangup(exchange, cancel, pickup);
}

static void start_recipe(Exchange *exchange, const JobKind *kind, OrderHead head,
                         void (*answer)(Pickup *pickup)) {
    head.command = exchange->step;
    if (order_recipe(head.command)) {
        start(exchange, kind, order_pack(head, exchange->form), answer);
    } else {
        exchange_refuse(exchange, MHD_HTTP_NOT_FOUND, "not-found",
                        "no command of that name makes files");
    }
}

/* The first error, with each ⟦field⟧ in plain quotes. */
static void refuse_with(Exchange *exchange, json_t *errors) {
    json_t *first = json_array_get(errors, 0);
    if (!first) {
        exchange_refuse(exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, "usage", "this makes no file");
        return;
    }
    g_autoptr(GString) message = g_string_new(json_string_value(json_object_get(first, "message")));
    g_string_replace(message, "⟦", "\"", 0);
    g_string_replace(message, "⟧", "\"", 0);
    json_object_set_new(first, "message", json_string(message->str));
    exchange_answer_json(exchange, MHD_HTTP_UNPROCESSABLE_CONTENT,
                         json_pack("{sO}", "error", first));
}

static void add_count(Exchange *exchange, const char *header, const json_t *list) {
    g_autofree char *count = g_strdup_printf("%zu", json_array_size(list));
    exchange_add_header(exchange, header, count);
}

static void answer_with_file(Pickup *pickup) {
    Exchange *exchange = pickup->exchange;
    g_autoptr(json_t) docket = json_loadb(g_bytes_get_data(pickup->docket, NULL),
                                          g_bytes_get_size(pickup->docket), 0, NULL);
    if (!pickup->file) {
        refuse_with(exchange, json_object_get(docket, "errors"));
        return;
    }
    add_count(exchange, "Leadlight-Errors", json_object_get(docket, "errors"));
    add_count(exchange, "Leadlight-Warnings", json_object_get(docket, "warnings"));
    exchange_name_download(exchange, json_string_value(json_object_get(docket, "name")));
    exchange_answer(exchange, MHD_HTTP_OK, json_string_value(json_object_get(docket, "type")),
                    g_steal_pointer(&pickup->file));
}

static void release_parts(void *parts) {
    g_ptr_array_unref(parts);
}

/* The file may be large, so it is sent from where it lies. */
static void answer_with_docket(Pickup *pickup) {
    GPtrArray *parts = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    struct MHD_IoVec pieces[2] = {{0}};
    GBytes *const both[] = {pickup->docket, pickup->file};
    for (guint i = 0; i < G_N_ELEMENTS(both) && both[i]; i++) {
        pieces[i].iov_base = g_bytes_get_data(both[i], &pieces[i].iov_len);
        g_ptr_array_add(parts, g_bytes_ref(both[i]));
    }
    exchange_respond(pickup->exchange, MHD_HTTP_OK, "application/octet-stream",
                     MHD_create_response_from_iovec(pieces, parts->len, release_parts, parts));
}

void shop_make(Exchange *exchange, const JobKind *kind, GBytes *order) {
    start(exchange, kind, order, answer_with_file);
}

void shop_run(Exchange *exchange, const JobKind *kind, GBytes *order) {
    start(exchange, kind, order, answer_with_docket);
}

void shop_post_make(Exchange *exchange) {
    start_recipe(exchange, &DOCUMENT_JOB, (OrderHead){0}, answer_with_file);
}

void shop_post_print(Exchange *exchange) {
    start_recipe(exchange, &DOCUMENT_JOB, (OrderHead){0}, answer_with_docket);
}

static int query_count(const Exchange *exchange, const char *name, int usual, int least, int most) {
    const char *text = exchange_query(exchange, name);
    const gint64 count = text ? g_ascii_strtoll(text, NULL, 10) : usual;
    return (int)CLAMP(count, least, most);
}

void shop_post_preview(Exchange *exchange) {
    const OrderHead head = {
        .page = query_count(exchange, "page", 1, 1, RENDER_MAX_PAGES),
        .width_px = query_count(exchange, "width", USUAL_WIDTH_PX, LEAST_WIDTH_PX, MOST_WIDTH_PX)};
    start_recipe(exchange, &PREVIEW_JOB, head, answer_with_docket);
}

void shop_post_read(Exchange *exchange) {
    const JobKind *const readers[] = {&TEXT_JOB, &ROSTER_JOB, &POSITION_JOB};
    for (size_t i = 0; i < G_N_ELEMENTS(readers); i++) {
        if (g_str_equal(readers[i]->name, exchange->step)) {
            shop_run(exchange, readers[i], order_pack((OrderHead){.command = ""}, exchange->form));
            return;
        }
    }
    exchange_refuse(exchange, MHD_HTTP_NOT_FOUND, "not-found", "read a text, roster or position");
}

void shop_get_progress(Exchange *exchange) {
    GBytes *latest = g_hash_table_lookup(exchange->studio->shop->progress, exchange->step);
    exchange_answer(exchange, MHD_HTTP_OK, "application/json",
                    latest ? g_bytes_ref(latest) : g_bytes_new_static("{}", 2));
}
