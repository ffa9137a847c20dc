#include "studio/presence.h"

#include "studio/studio.h"

enum { LINGER_US = 4 * G_USEC_PER_SEC };

struct Attendance {
    KeyHash key;
    Studio *studio;
    char *topic;
    PresenceHandler on_change;
    int open_requests;
    gint64 until_us; /* once it has none */
};

struct Presence {
    GHashTable *keys; /* to Attendance */
    guint timer;
};

static void attendance_free(void *data) {
    Attendance *attendance = data;
    g_free(attendance->topic);
    g_free(attendance);
}

static gboolean has_gone(void *key G_GNUC_UNUSED, void *value, void *gone) {
    Attendance *attendance = value;
    if (attendance->open_requests > 0 || attendance->until_us > g_get_monotonic_time()) {
        return FALSE;
    }
    g_ptr_array_add(gone, attendance);
    return TRUE;
}

static gboolean call_register(void *data) {
    Presence *presence = data;
    g_autoptr(GPtrArray) gone = g_ptr_array_new_with_free_func(attendance_free);
    g_hash_table_foreach_steal(presence->keys, has_gone, gone);
    for (guint i = 0; i < gone->len; i++) {
        const Attendance *attendance = gone->pdata[i];
        if (!attendance->studio->listener->is_closing) {
            attendance->on_change(attendance->studio, attendance->topic);
        }
    }
    if (g_hash_table_size(presence->keys) == 0) {
        presence->timer = 0;
    }
    return presence->timer != 0;
}

Presence *presence_new(void) {
    Presence *presence = g_new0(Presence, 1);
    presence->keys = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, attendance_free);
    return presence;
}

void presence_free(Presence *presence) {
    g_clear_handle_id(&presence->timer, g_source_remove);
    g_hash_table_unref(presence->keys);
    g_free(presence);
}

bool presence_has(const Presence *presence, const KeyHash *key) {
    return g_hash_table_contains(presence->keys, key->text);
}

void presence_note(Exchange *exchange, const KeyHash *key, const char *topic,
                   PresenceHandler on_change) {
    Presence *presence = exchange->studio->presence;
    presence_leave(exchange->attendance);
    Attendance *attendance = g_hash_table_lookup(presence->keys, key->text);
    const bool has_come = !attendance;
    if (has_come) {
        attendance = g_new(Attendance, 1);
        *attendance = (Attendance){.key = *key, .studio = exchange->studio};
        g_hash_table_insert(presence->keys, attendance->key.text, attendance);
    }
    g_free(attendance->topic);
    attendance->topic = g_strdup(topic);
    attendance->on_change = on_change;
    attendance->open_requests++;
    exchange->attendance = attendance;
    if (!presence->timer) {
        presence->timer = g_timeout_add_seconds(1, call_register, presence);
    }
    if (has_come) {
        on_change(exchange->studio, topic);
    }
}

void presence_leave(Attendance *attendance) {
    if (attendance) {
        attendance->open_requests--;
        attendance->until_us = g_get_monotonic_time() + LINGER_US;
    }
}
