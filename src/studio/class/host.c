/* What the studio's host can do for a teacher whose key is lost. */
#include "studio/class/change.h"
#include "studio/class/report.h"
#include "studio/class/room_routes.h"
#include "studio/seats.h"
#include "studio/studio.h"

static bool check_host(Exchange *exchange) {
    const bool is_host = seat_is_host(exchange);
    if (!is_host) {
        seat_refuse(exchange, "the studio's host");
    }
    return is_host;
}

static int compare_newest_first(const void *first, const void *second) {
    const gint64 gap =
        ((const OpenRoom *)second)->room->expires_ms - ((const OpenRoom *)first)->room->expires_ms;
    return (gap > 0) - (gap < 0);
}

void rooms_list(Exchange *exchange) {
    if (!check_host(exchange)) {
        return;
    }
    g_autoptr(GList) all =
        g_list_sort(g_hash_table_get_values(exchange->studio->rooms), compare_newest_first);
    json_t *rooms = json_array();
    for (const GList *each = all; each; each = each->next) {
        json_array_append_new(rooms, report_summary(each->data));
    }
    exchange_answer_json(exchange, MHD_HTTP_OK, json_pack("{so}", "rooms", rooms));
}

void rooms_recover(Exchange *exchange) {
    RoomChange *change = check_host(exchange) ? change_begin(exchange) : NULL;
    if (!change) {
        return;
    }
    GArray *teachers = change->draft->teachers;
    if (teachers->len >= MOST_TEACHER_DEVICES) {
        g_array_remove_index(teachers, 0);
    }
    const KeyHash key = change_issue_key(change);
    g_array_append_val(teachers, key);
    change_save(change);
}
