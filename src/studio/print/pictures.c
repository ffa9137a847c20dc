#include "studio/print/pictures.h"

#include "base/assets.h"
#include "print/glass/theme.h"
#include "studio/print/jobs.h"
#include "studio/print/shop.h"
#include "studio/studio.h"

enum { WINDOW_PX = 400, THEME_PX = 200, PAGE_PX = 330 };

typedef struct {
    GBytes *bytes;      /* NULL until it has been made */
    GPtrArray *waiting; /* of Exchange; a job is running while there are any */
} Thumbnail;

static void thumbnail_free(void *data) {
    Thumbnail *thumbnail = data;
    g_bytes_unref(thumbnail->bytes);
    g_ptr_array_unref(thumbnail->waiting);
    g_free(thumbnail);
}

GHashTable *pictures_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, thumbnail_free);
}

const char *pictures_example(GameKind kind) {
    g_autofree char *path = g_strconcat("examples/", game_kind_name(kind), ".txt", NULL);
    return asset_text(path);
}

bool pictures_has_form(const Recipe *recipe) {
    return recipe->form.sample != NULL;
}

static void add_query(GPtrArray *parts, const char *query) {
    GUriParamsIter fields;
    g_uri_params_iter_init(&fields, query, -1, "&", G_URI_PARAMS_NONE);
    for (char *name, *value; g_uri_params_iter_next(&fields, &name, &value, NULL);) {
        order_parts_add(parts, name, value);
        g_free(name);
        g_free(value);
    }
}

static bool is_built_in(const SourceKind *kind, const char *name) {
    g_auto(GStrv) names = asset_names(kind->folder, kind->suffix);
    return g_strv_contains((const char *const *)names, name);
}

static OrderHead plan_form(const Recipe *recipe, GPtrArray *parts) {
    if (recipe->operand == &RECORDS_OPERAND && !recipe->leading_field &&
        !strstr(recipe->form.sample, "record=")) {
        order_parts_add(parts, "record", pictures_example(0));
    } else if (recipe->operand == &GAME_OPERAND) {
        order_parts_add(parts, "game", game_kind_name(0));
    } else if (recipe->operand && recipe->operand->kind) {
        g_auto(GStrv) names = field_choices(recipe->operand);
        order_parts_add(parts, recipe->operand->name, names[0]);
    }
    add_query(parts, recipe->form.sample);
    return (OrderHead){recipe->name, MAX(recipe->form.sample_page, 1), PAGE_PX, true};
}

/* The head has no command when there is no such picture. */
static OrderHead plan(const char *sort, const char *name, GPtrArray *parts) {
    for (GameKind kind = 0; g_str_equal(sort, "game") && kind < GAME_KIND_COUNT; kind++) {
        if (g_str_equal(name, game_kind_name(kind)) && pictures_example(kind)) {
            order_parts_add(parts, "record", pictures_example(kind));
            add_query(parts, "no-caption=");
            return (OrderHead){"art", 1, WINDOW_PX, true};
        }
    }
    if (g_str_equal(sort, "theme") && is_built_in(&THEME_FILES, name)) {
        order_parts_add(parts, "record", pictures_example(0));
        order_parts_add(parts, "theme", name);
        add_query(parts, "no-caption=");
        return (OrderHead){"art", 1, THEME_PX, true};
    }
    if (g_str_equal(sort, "lesson") && is_built_in(&LESSON_FILES, name)) {
        order_parts_add(parts, "lesson", name);
        add_query(parts, "part=pupil&paper=a4");
        return (OrderHead){"handout", 1, PAGE_PX, true};
    }
    const Recipe *recipe = g_str_equal(sort, "form") ? order_recipe(name) : NULL;
    return recipe && pictures_has_form(recipe) ? plan_form(recipe, parts) : (OrderHead){0};
}

static void send_thumbnail(Exchange *exchange, const Thumbnail *thumbnail) {
    exchange_add_header(exchange, "Cache-Control", "max-age=86400");
    exchange_answer(exchange, MHD_HTTP_OK, "image/webp", g_bytes_ref(thumbnail->bytes));
}

static void hear(void *context, char tag, GBytes *bytes) {
    if (tag == TAG_FILE) {
        ((Thumbnail *)context)->bytes = g_bytes_ref(bytes);
    }
}

static void finish(void *context, JobOutcome outcome) {
    Thumbnail *thumbnail = context;
    while (thumbnail->waiting->len > 0) {
        Exchange *exchange = g_ptr_array_steal_index_fast(thumbnail->waiting, 0);
        if (thumbnail->bytes) {
            send_thumbnail(exchange, thumbnail);
        } else {
            shop_refuse_outcome(exchange, &PREVIEW_JOB, outcome);
        }
    }
}

void pictures_get(Exchange *exchange) {
    g_auto(GStrv) words = g_strsplit(exchange->step, "-", 2);
    g_autoptr(GPtrArray) parts = order_parts_new();
    const OrderHead head =
        g_strv_length(words) == 2 ? plan(words[0], words[1], parts) : (OrderHead){0};
    if (!head.command) {
        exchange_refuse(exchange, MHD_HTTP_NOT_FOUND, "not-found", "there is no such picture");
        return;
    }
    GHashTable *pictures = exchange->studio->pictures;
    Thumbnail *thumbnail = g_hash_table_lookup(pictures, exchange->step);
    if (!thumbnail) {
        thumbnail = g_new(Thumbnail, 1);
        *thumbnail = (Thumbnail){NULL, g_ptr_array_new()};
        g_hash_table_insert(pictures, g_strdup(exchange->step), thumbnail);
    }
    if (thumbnail->bytes) {
        send_thumbnail(exchange, thumbnail);
    } else if (thumbnail->waiting->len > 0 ||
               job_start(exchange->studio->workers, &PREVIEW_JOB, order_pack(head, parts),
                         (JobWatcher){hear, finish, thumbnail})) {
        g_ptr_array_add(thumbnail->waiting, exchange);
    } else {
        exchange_refuse_as_busy(exchange);
    }
}
