/* The open connections: how many there are, and which are too slow in sending a request. A timeout
 * on silence alone would let a byte a minute hold one for ever. */
#pragma once

#include <glib.h>
#include <microhttpd.h>
#include <stdbool.h>

enum { MOST_CONNECTIONS = 8000, REQUEST_SECONDS = 75 };

typedef struct {
    int capacity;        /* as the system allows; the last few are only for saying so */
    GHashTable *callers; /* one for each of libmicrohttpd's connections */
    int taken;           /* how many more have been taken from it */
    guint timer;
} Doorway;

void doorway_open(Doorway *doorway);
void doorway_close(Doorway *doorway);

/* For MHD_OPTION_NOTIFY_CONNECTION, with the doorway. */
void doorway_notice(void *doorway, struct MHD_Connection *connection, void **slot,
                    enum MHD_ConnectionNotificationCode code);

/* Whether the connection came when there were already too many. */
bool doorway_is_surplus(struct MHD_Connection *connection);

/* A request is due within REQUEST_SECONDS, and each part of its body earns it a little longer. Once
 * it is whole, the studio may take its time. */
void doorway_expect(struct MHD_Connection *connection);
void doorway_credit(struct MHD_Connection *connection, size_t bytes);
void doorway_excuse(struct MHD_Connection *connection);

/* Gives a descriptor of the connection that outlasts libmicrohttpd's own; or -1. It counts as open
 * until it is hung up. The daemon needs MHD_USE_TURBO, or it would shut the socket down. */
int doorway_take(Doorway *doorway, struct MHD_Connection *connection);
bool doorway_is_taken(struct MHD_Connection *connection);
void doorway_hang_up(Doorway *doorway, int socket);

/* Hangs up on those that are late. A timer does this. */
void doorway_turn_out(Doorway *doorway, gint64 now_us);
