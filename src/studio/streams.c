#include "studio/streams.h"

#include "studio/studio.h"

#include <glib-unix.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>

enum {
    MOST_UNSENT_EVENTS = 8,
    MOST_STREAMS = 6000,
    HEARTBEAT_SECONDS = 15,
    DEAF_MS = 20000,
    NEWS_AT_ONCE = 64,
};

struct Streams {
    GHashTable *topics; /* to a GPtrArray of EventStream */
    int sockets;        /* an epoll set of them all */
    guint watch, heartbeat;
};

typedef struct {
    Doorway *doorway;
    int socket;
    bool takes_chunks;
    char *topic;
    Attendance *attendance; /* may be NULL */
    GQueue unsent;          /* of GBytes */
    size_t sent_bytes;      /* of the first of them */
} EventStream;

/* One piece of HTTP's chunked encoding. The empty one ends a stream. */
static GBytes *chunk_new(const char *text) {
    GString *chunk = g_string_new(NULL);
    g_string_printf(chunk, "%zx\r\n", strlen(text));
    return g_string_free_to_bytes(g_string_append(g_string_append(chunk, text), "\r\n"));
}

static GBytes *chunk_contents(GBytes *chunk) {
    gsize size = 0;
    const char *bytes = g_bytes_get_data(chunk, &size);
    const size_t start = strcspn(bytes, "\n") + 1;
    return g_bytes_new_from_bytes(chunk, start, size - start - strlen("\r\n"));
}

static GBytes *event_new(int id, const char *data) {
    g_autofree char *start = g_strdup_printf("id: %d\ndata: ", id);
    g_autofree char *text = g_strconcat(start, data, "\n\n", NULL);
    return chunk_new(text);
}

/* As much as the socket takes. The epoll set tells when it will take more, or has failed. */
static void flush(EventStream *stream) {
    while (stream->unsent.head) {
        gsize size = 0;
        const char *bytes = g_bytes_get_data(stream->unsent.head->data, &size);
        const ssize_t sent = send(stream->socket, bytes + stream->sent_bytes,
                                  size - stream->sent_bytes, MSG_DONTWAIT | MSG_NOSIGNAL);
        if (sent < 0) {
            return;
        }
        stream->sent_bytes += (size_t)sent;
        if (stream->sent_bytes == size) {
            g_bytes_unref(g_queue_pop_head(&stream->unsent));
            stream->sent_bytes = 0;
        }
    }
}

static void push(EventStream *stream, GBytes *chunk) {
    if (stream->unsent.length == MOST_UNSENT_EVENTS) {
        g_bytes_unref(g_queue_pop_nth(&stream->unsent, 1));
    }
    g_queue_push_tail(&stream->unsent,
                      stream->takes_chunks ? g_bytes_ref(chunk) : chunk_contents(chunk));
    flush(stream);
}

static void end_stream(Streams *streams, EventStream *stream) {
    GPtrArray *audience = g_hash_table_lookup(streams->topics, stream->topic);
    g_ptr_array_remove_fast(audience, stream);
    if (audience->len == 0) {
        g_hash_table_remove(streams->topics, stream->topic);
    }
    g_autoptr(GBytes) last = chunk_new("");
    push(stream, last);
    (void)epoll_ctl(streams->sockets, EPOLL_CTL_DEL, stream->socket, NULL);
    doorway_hang_up(stream->doorway, stream->socket);
    presence_leave(stream->attendance);
    g_queue_clear_full(&stream->unsent, (GDestroyNotify)g_bytes_unref);
    g_free(stream->topic);
    g_free(stream);
}

static gboolean attend(int sockets, GIOCondition condition G_GNUC_UNUSED, void *streams) {
    struct epoll_event news[NEWS_AT_ONCE];
    const int count = epoll_wait(sockets, news, NEWS_AT_ONCE, 0);
    for (int i = 0; i < count; i++) {
        if (news[i].events == EPOLLOUT) {
            flush(news[i].data.ptr);
        } else {
            end_stream(streams, news[i].data.ptr);
        }
    }
    return G_SOURCE_CONTINUE;
}

static enum MHD_Result add_header(void *head, enum MHD_ValueKind kind G_GNUC_UNUSED,
                                  const char *name, const char *value) {
    g_string_append_printf(head, "%s: %s\r\n", name, value);
    return MHD_YES;
}

static GBytes *head_of(const Exchange *exchange) {
    GString *head = g_string_new("HTTP/1.1 200 OK\r\nConnection: close\r\n");
    g_string_append(head, exchange->takes_chunks ? "Transfer-Encoding: chunked\r\n" : "");
    MHD_get_response_headers(exchange->response, add_header, head);
    return g_string_free_to_bytes(g_string_append(head, "\r\n"));
}

static void enrol(Streams *streams, EventStream *stream) {
    (void)setsockopt(stream->socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    /* Or a phone that had left the network would seem to be there for a quarter of an hour. */
    (void)setsockopt(stream->socket, IPPROTO_TCP, TCP_USER_TIMEOUT, &(int){DEAF_MS}, sizeof(int));
    struct epoll_event wanted = {EPOLLOUT | EPOLLRDHUP | EPOLLET, {.ptr = stream}};
    (void)epoll_ctl(streams->sockets, EPOLL_CTL_ADD, stream->socket, &wanted);
    if (!streams_are_open(streams, stream->topic)) {
        g_hash_table_insert(streams->topics, g_strdup(stream->topic), g_ptr_array_new());
    }
    g_ptr_array_add(g_hash_table_lookup(streams->topics, stream->topic), stream);
}

static void respond(Exchange *exchange) {
    exchange_add_header(exchange, "X-Accel-Buffering", "no"); /* for nginx */
    exchange_answer(exchange, MHD_HTTP_OK, "text/event-stream", g_bytes_new(NULL, 0));
}

void streams_open(Streams *streams, Exchange *exchange, const char *topic, int id,
                  const char *data) {
    Doorway *doorway = &exchange->studio->listener->doorway;
    if (exchange->is_head) {
        respond(exchange);
        return;
    }
    /* A quarter of the connections are always left for moves. */
    const bool has_room = doorway->taken < MIN(MOST_STREAMS, doorway->capacity * 3 / 4);
    const int socket = has_room ? doorway_take(doorway, exchange->connection) : -1;
    if (socket < 0) {
        exchange_refuse_as_busy(exchange);
        return;
    }
    respond(exchange);
    EventStream *stream = g_new(EventStream, 1);
    *stream = (EventStream){.doorway = doorway,
                            .socket = socket,
                            .takes_chunks = exchange->takes_chunks,
                            .topic = g_strdup(topic),
                            .attendance = g_steal_pointer(&exchange->attendance)};
    enrol(streams, stream);
    g_queue_push_tail(&stream->unsent, head_of(exchange));
    g_autoptr(GBytes) first = event_new(id, data);
    push(stream, first);
}

void streams_send(Streams *streams, const char *topic, int id, const char *data) {
    const GPtrArray *audience = g_hash_table_lookup(streams->topics, topic);
    g_autoptr(GBytes) event = audience ? event_new(id, data) : NULL;
    for (guint i = 0; audience && i < audience->len; i++) {
        push(audience->pdata[i], event);
    }
}

bool streams_are_open(const Streams *streams, const char *topic) {
    return g_hash_table_contains(streams->topics, topic);
}

void streams_close(Streams *streams, const char *topic) {
    for (const GPtrArray *audience; (audience = g_hash_table_lookup(streams->topics, topic));) {
        end_stream(streams, audience->pdata[0]);
    }
}

/* A comment now and then keeps proxies from closing a quiet stream, and finds clients that have
 * vanished. */
static gboolean beat(void *data) {
    const Streams *streams = data;
    g_autoptr(GBytes) comment = chunk_new(":\n\n");
    g_autoptr(GList) audiences = g_hash_table_get_values(streams->topics);
    for (const GList *each = audiences; each; each = each->next) {
        const GPtrArray *audience = each->data;
        for (guint i = 0; i < audience->len; i++) {
            EventStream *stream = audience->pdata[i];
            if (!stream->unsent.head) {
                push(stream, comment);
            }
        }
    }
    return G_SOURCE_CONTINUE;
}

Streams *streams_new(void) {
    Streams *streams = g_new0(Streams, 1);
    streams->topics =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    streams->sockets = epoll_create1(EPOLL_CLOEXEC);
    streams->watch = g_unix_fd_add(streams->sockets, G_IO_IN, attend, streams);
    streams->heartbeat = g_timeout_add_seconds(HEARTBEAT_SECONDS, beat, streams);
    return streams;
}

void streams_free(Streams *streams) {
    g_autoptr(GList) topics = g_hash_table_get_keys(streams->topics);
    for (const GList *each = topics; each; each = each->next) {
        g_autofree char *topic = g_strdup(each->data);
        streams_close(streams, topic);
    }
    g_source_remove(streams->heartbeat);
    g_source_remove(streams->watch);
    close(streams->sockets);
    g_hash_table_unref(streams->topics);
    g_free(streams);
}
