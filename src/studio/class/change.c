#include "studio/class/change.h"

#include "studio/class/news.h"
#include "studio/class/report.h"
#include "studio/studio.h"

enum { MOST_WAITING_CHANGES = 256 };

static RoomChange *change_new(Exchange *exchange, OpenRoom *open, Classroom *draft) {
    RoomChange *change = g_new(RoomChange, 1);
    *change = (RoomChange){.exchange = exchange,
                           .open = open,
                           .draft = draft,
                           .sender = key_hash(exchange ? exchange_key(exchange) : NULL),
                           .status = MHD_HTTP_OK,
                           .new_games = g_ptr_array_new_with_free_func((GDestroyNotify)shelf_drop),
                           .touched = g_array_new(false, false, sizeof(guint))};
    return change;
}

RoomChange *change_begin(Exchange *exchange) {
    OpenRoom *open = rooms_named(exchange);
    if (open && !open->is_held) {
        return change_new(exchange, open, classroom_copy(open->room));
    }
    if (open && open->waiting.length < MOST_WAITING_CHANGES) {
        g_queue_push_tail(&open->waiting, exchange);
    } else if (open) {
        exchange_refuse_as_busy(exchange);
    }
    return NULL;
}

RoomChange *change_begin_new(Exchange *exchange) {
    return change_new(exchange, NULL, classroom_new());
}

KeyHash change_issue_key(RoomChange *change) {
    change->new_key = secret_new();
    change->sender = key_hash(change->new_key.text);
    return change->sender;
}

void change_free(RoomChange *change) {
    g_clear_pointer(&change->draft, classroom_free);
    g_ptr_array_unref(change->new_games);
    g_array_unref(change->touched);
    g_free(change);
}

/* Gives up the room, and serves in order those who were waiting for it. */
static void release(RoomChange *change, bool is_deleted) {
    OpenRoom *open = change->open;
    GQueue waiting = G_QUEUE_INIT;
    if (open) {
        waiting = open->waiting;
        g_queue_init(&open->waiting);
        open->is_held = false;
    }
    if (open && is_deleted) {
        g_hash_table_remove(open->studio->rooms, change->draft->id.text);
    }
    change_free(change);
    for (Exchange *exchange; (exchange = g_queue_pop_head(&waiting));) {
        exchange->route->handle(exchange);
    }
}

static void fail(RoomChange *change, const char *failure) {
    shelf_refuse_unsaved(change->exchange, failure);
    release(change, false);
}

static void answer(RoomChange *change) {
    json_t *report = report_for(change->open, &change->sender);
    report = report ? report : json_object();
    if (change->new_key.text[0]) {
        json_object_set_new(report, "key", json_string(change->new_key.text));
    }
    exchange_answer_json(change->exchange, change->status, report);
    release(change, false);
}

static const RoomBoard *next_touched(const RoomChange *change) {
    return classroom_board_at(change->open->room, g_array_index(change->touched, guint, 0));
}

static void touch_game(OpenGame *game, void *context);

static void touch_rest(RoomChange *change) {
    if (change->touched->len == 0) {
        answer(change);
    } else {
        shelf_visit(change->open->studio, next_touched(change)->game.text, touch_game, change);
    }
}

static void on_touched(void *context, const char *failure) {
    RoomChange *change = context;
    if (failure) {
        exchange_refuse(change->exchange, MHD_HTTP_INSUFFICIENT_STORAGE, "io",
                        "the class was changed, but one of its games could not be saved (%s); "
                        "free some space on the studio's disk",
                        failure);
        release(change, false);
    } else {
        g_array_remove_index(change->touched, 0);
        touch_rest(change);
    }
}

static void touch_game(OpenGame *game, void *context) {
    RoomChange *change = context;
    if (game && change->touch(game, change->open->room, next_touched(change))) {
        shelf_save_then(game, on_touched, change);
    } else {
        on_touched(change, NULL);
    }
}

static void on_saved(void *context, const char *failure) {
    RoomChange *change = context;
    Studio *studio = change->exchange->studio;
    if (failure) {
        fail(change, failure);
        return;
    }
    if (change->open) {
        g_autoptr(Classroom) before = change->open->room;
        change->open->room = g_steal_pointer(&change->draft);
        news_of_change(change->open, before);
    } else {
        change->open = rooms_add(studio->rooms, studio, g_steal_pointer(&change->draft));
    }
    touch_rest(change);
}

void change_save(RoomChange *change) {
    DatabaseScribe *scribe = archive_scribe(change->exchange->studio->archive);
    const Classroom *draft = change->draft;
    g_autofree char *text = classroom_to_text(draft);
    if (change->open) {
        change->open->is_held = true;
    }
    scribe_begin(scribe);
    while (change->new_games->len > 0) {
        shelf_save(g_ptr_array_steal_index(change->new_games, 0), NULL, 0, NULL);
    }
    scribe_write(scribe,
                 "INSERT INTO rooms (id, expires_ms, body) VALUES (?, ?, ?)"
                 " ON CONFLICT (id) DO UPDATE SET expires_ms = ?2, body = ?3",
                 g_variant_new("(sxs)", draft->id.text, draft->expires_ms, text), on_saved, change);
    scribe_end(scribe);
}

static void on_deleted(void *context, const char *failure) {
    RoomChange *change = context;
    if (failure) {
        fail(change, failure);
        return;
    }
    const Classroom *room = change->open->room;
    for (guint i = 0; i < room->boards->len; i++) {
        shelf_forget(change->open->studio, classroom_board_at(room, i)->game.text);
    }
    news_of_deletion(change->open);
    if (change->exchange) {
        exchange_answer(change->exchange, MHD_HTTP_NO_CONTENT, "application/json",
                        g_bytes_new(NULL, 0));
    }
    release(change, true);
}

/* The database takes the room's games with it. */
void change_delete(RoomChange *change) {
    change->open->is_held = true;
    scribe_write(archive_scribe(change->open->studio->archive), "DELETE FROM rooms WHERE id = ?",
                 g_variant_new("(s)", change->draft->id.text), on_deleted, change);
}

void rooms_sweep(Studio *studio) {
    g_autoptr(GList) all = g_hash_table_get_values(studio->rooms);
    for (const GList *each = all; each; each = each->next) {
        OpenRoom *open = each->data;
        g_hash_table_remove_all(open->results);
        if (!open->is_held && open->room->expires_ms <= classroom_now_ms()) {
            change_delete(change_new(NULL, open, classroom_copy(open->room)));
        }
    }
}
