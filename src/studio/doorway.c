#include "studio/doorway.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    SPARE_DESCRIPTORS = 256, /* for the database, and the workers' pipes */
    SURPLUS_CONNECTIONS = 64,
    SURPLUS_SECONDS = 2,
    LEAST_BYTES_A_SECOND = 4 << 10,
};

typedef struct {
    int socket;
    gint64 due_us;
    bool is_surplus, is_taken;
} Caller;

void doorway_turn_out(Doorway *doorway, gint64 now_us) {
    GHashTableIter each;
    g_hash_table_iter_init(&each, doorway->callers);
    for (void *key; g_hash_table_iter_next(&each, &key, NULL);) {
        const Caller *caller = key;
        if (caller->due_us < now_us && !caller->is_taken) {
            (void)shutdown(caller->socket, SHUT_RDWR);
        }
    }
}

static gboolean on_timer(void *doorway) {
    doorway_turn_out(doorway, g_get_monotonic_time());
    return G_SOURCE_CONTINUE;
}

void doorway_open(Doorway *doorway) {
    struct rlimit files = {0};
    (void)getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur =
        MIN(files.rlim_max, MOST_CONNECTIONS + SURPLUS_CONNECTIONS + SPARE_DESCRIPTORS);
    (void)setrlimit(RLIMIT_NOFILE, &files);
    *doorway = (Doorway){MAX((int)files.rlim_cur - SPARE_DESCRIPTORS, 2 * SURPLUS_CONNECTIONS),
                         g_hash_table_new_full(NULL, NULL, g_free, NULL), 0,
                         g_timeout_add_seconds(SURPLUS_SECONDS, on_timer, doorway)};
}

void doorway_close(Doorway *doorway) {
    g_source_remove(doorway->timer);
    g_hash_table_unref(doorway->callers);
}

static gint64 in_seconds(int seconds) {
    return g_get_monotonic_time() + (gint64)seconds * G_USEC_PER_SEC;
}

void doorway_notice(void *doorway, struct MHD_Connection *connection, void **slot,
                    enum MHD_ConnectionNotificationCode code) {
    const Doorway *own = doorway;
    Caller *caller = *slot;
    if (code == MHD_CONNECTION_NOTIFY_CLOSED) {
        if (!caller->is_taken) {
            (void)shutdown(caller->socket, SHUT_WR);
        }
        g_hash_table_remove(own->callers, caller);
        return;
    }
    const int spare = own->capacity - own->taken - (int)g_hash_table_size(own->callers);
    const bool is_surplus = spare <= SURPLUS_CONNECTIONS;
    caller = *slot = g_new(Caller, 1);
    *caller =
        (Caller){MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd,
                 in_seconds(is_surplus ? SURPLUS_SECONDS : REQUEST_SECONDS), is_surplus, false};
    g_hash_table_add(own->callers, caller);
    if (spare <= 0) {
        (void)shutdown(caller->socket, SHUT_RDWR);
    }
}

static Caller *caller_of(struct MHD_Connection *connection) {
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

bool doorway_is_surplus(struct MHD_Connection *connection) {
    return caller_of(connection)->is_surplus;
}

void doorway_expect(struct MHD_Connection *connection) {
    caller_of(connection)->due_us = in_seconds(REQUEST_SECONDS);
}

void doorway_credit(struct MHD_Connection *connection, size_t bytes) {
    caller_of(connection)->due_us += (gint64)bytes * G_USEC_PER_SEC / LEAST_BYTES_A_SECOND;
}

void doorway_excuse(struct MHD_Connection *connection) {
    caller_of(connection)->due_us = G_MAXINT64;
}

int doorway_take(Doorway *doorway, struct MHD_Connection *connection) {
    Caller *caller = caller_of(connection);
    const int socket = fcntl(caller->socket, F_DUPFD_CLOEXEC, 0);
    caller->is_taken = socket >= 0;
    doorway->taken += caller->is_taken;
    return socket;
}

bool doorway_is_taken(struct MHD_Connection *connection) {
    return caller_of(connection)->is_taken;
}

void doorway_hang_up(Doorway *doorway, int socket) {
    doorway->taken--;
    close(socket);
}
