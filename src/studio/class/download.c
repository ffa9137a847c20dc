/* A room's games on their way to the worker that makes its download. */
#include "make/sink.h"
#include "studio/class/room_routes.h"
#include "studio/class/rooms.h"
#include "studio/print/order.h"
#include "studio/seats.h"
#include "studio/studio.h"

enum { MOST_RECORD_BYTES = 4 * MOST_FORM_BYTES };

/* With the names as they now are, and the round, for the standings. NULL for a game in which
 * nothing happened. */
static char *record_of(const OpenRoom *open, const RoomBoard *board) {
    g_auto(KeptGame) kept = {0};
    Script *script = &kept.script;
    if (!archive_read(open->studio->archive, board->game.text, &kept, NULL) ||
        (script->standing == 0 && !script->ending)) {
        return NULL;
    }
    g_autoptr(json_t) head = json_loads(script->head, 0, NULL);
    json_object_update_new(
        head, json_pack("{ss ss so}", "first", classroom_name_of(open->room, board->pupils[0]),
                        "second", classroom_name_of(open->room, board->pupils[1]), "round",
                        json_sprintf("%d", board->round)));
    g_free(script->head);
    script->head = compact_json(head);
    return script_text(script);
}

/* The board's number sorts the files, and keeps their names apart however long the players' are. */
static char *file_name_of(const Classroom *room, guint index) {
    const RoomBoard *board = classroom_board_at(room, index);
    g_autofree char *words = g_strdup_printf("%03u round %d %s v %s", index + 1, board->round,
                                             classroom_name_of(room, board->pupils[0]),
                                             classroom_name_of(room, board->pupils[1]));
    g_autofree char *safe = safe_file_name(words);
    return g_strconcat(safe, ".json", NULL);
}

/* Gives their size in all. */
static size_t add_records(GPtrArray *parts, const OpenRoom *open) {
    size_t bytes = 0;
    for (guint i = 0; i < open->room->boards->len && bytes <= MOST_RECORD_BYTES; i++) {
        g_autofree char *text = record_of(open, classroom_board_at(open->room, i));
        if (text) {
            order_parts_add(parts, "record", text);
            ((FormPart *)parts->pdata[parts->len - 1])->file_name = file_name_of(open->room, i);
            bytes += strlen(text);
        }
    }
    return bytes;
}

void rooms_download(Exchange *exchange) {
    const OpenRoom *open = rooms_named(exchange);
    const KeyHash key = key_hash(exchange_key(exchange));
    if (open && !classroom_is_teacher(open->room, &key)) {
        seat_refuse(exchange, "this class's teacher");
        return;
    }
    g_autoptr(json_t) body = open ? exchange_read_json(exchange) : NULL;
    if (!body || !shop_admit(exchange, &CLASS_JOB)) {
        return;
    }
    g_autoptr(GPtrArray) parts = order_parts_new();
    const size_t bytes = add_records(parts, open);
    const char *paper = json_string_value(json_object_get(body, "paper"));
    if (paper) {
        order_parts_add(parts, "paper", paper);
    }
    if (json_is_true(json_object_get(body, "certificates"))) {
        order_parts_add(parts, "certificates", "on");
    }
    if (bytes == 0) {
        exchange_refuse(exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, "usage",
                        "nobody has made a move yet");
    } else if (bytes > MOST_RECORD_BYTES) {
        exchange_refuse(exchange, MHD_HTTP_UNPROCESSABLE_CONTENT, "limit",
                        "these games are too large for one download, which takes %d MiB of records",
                        MOST_RECORD_BYTES >> 20);
    } else {
        shop_make(exchange, &CLASS_JOB, order_pack((OrderHead){.command = "class"}, parts));
    }
}
