#include "studio/streams.h"

#include "studio/studio.h"

#include <netinet/in.h>
#include <netinet/tcp.h>

enum {
    MOST_UNSENT_EVENTS = 8,
    MOST_STREAMS = 6000,
    HEARTBEAT_SECONDS = 15,
    DEAF_MS = 20000,
    BLOCK_BYTES = 1 << 10
};

struct Streams {
    GHashTable *topics; /* to a GPtrArray of EventStream */
    int count;
    guint heartbeat;
};

/* Its response owns it. */
typedef struct {
    Streams *streams; /* NULL once it has ended */
    Exchange *exchange;
    char *topic;
    GQueue unsent;     /* of GBytes */
    size_t sent_bytes; /* of the first of them */
} EventStream;

static GBytes *event_new(int id, const char *data) {
    char *text = g_strdup_printf("id: %d\ndata: %s\n\n", id, data);
    return g_bytes_new_take(text, strlen(text));
}

static void push(EventStream *stream, GBytes *event) {
    if (stream->unsent.length == MOST_UNSENT_EVENTS) {
        g_bytes_unref(g_queue_pop_nth(&stream->unsent, 1));
    }
    g_queue_push_tail(&stream->unsent, g_bytes_ref(event));
    exchange_resume(stream->exchange);
}

static ssize_t read_stream(void *context, uint64_t position G_GNUC_UNUSED, char *buffer,
                           size_t room) {
    EventStream *stream = context;
    if (!stream->unsent.head) {
        if (!stream->streams) {
            /* With the usual timeout, libmicrohttpd frees it only after every older connection. */
            MHD_set_connection_option(stream->exchange->connection, MHD_CONNECTION_OPTION_TIMEOUT,
                                      (unsigned)HEARTBEAT_SECONDS);
            return MHD_CONTENT_READER_END_OF_STREAM;
        }
        exchange_suspend(stream->exchange);
        return 0;
    }
    gsize size = 0;
    const char *bytes = g_bytes_get_data(stream->unsent.head->data, &size);
    const size_t taken = MIN(room, size - stream->sent_bytes);
    memcpy(buffer, bytes + stream->sent_bytes, taken);
    stream->sent_bytes += taken;
    if (stream->sent_bytes == size) {
        g_bytes_unref(g_queue_pop_head(&stream->unsent));
        stream->sent_bytes = 0;
    }
    return (ssize_t)taken;
}

static void free_stream(void *context) {
    EventStream *stream = context;
    g_queue_clear_full(&stream->unsent, (GDestroyNotify)g_bytes_unref);
    g_free(stream->topic);
    g_free(stream);
}

static void end_stream(Exchange *exchange, void *context) {
    EventStream *stream = context;
    Streams *streams = g_steal_pointer(&stream->streams);
    GPtrArray *audience = g_hash_table_lookup(streams->topics, stream->topic);
    g_ptr_array_remove_fast(audience, stream);
    if (audience->len == 0) {
        g_hash_table_remove(streams->topics, stream->topic);
    }
    streams->count--;
    exchange_resume(exchange);
}

void streams_open(Streams *streams, Exchange *exchange, const char *topic, int id,
                  const char *data) {
    /* A quarter of the connections are always left for moves. */
    if (streams->count >= MIN(MOST_STREAMS, exchange->studio->listener->doorway.capacity * 3 / 4)) {
        exchange_refuse_as_busy(exchange);
        return;
    }
    /* Otherwise a phone that had left the network would seem to be there for a quarter of an hour.
     */
    (void)setsockopt(
        MHD_get_connection_info(exchange->connection, MHD_CONNECTION_INFO_CONNECTION_FD)
            ->connect_fd,
        IPPROTO_TCP, TCP_USER_TIMEOUT, &(unsigned){DEAF_MS}, sizeof(unsigned));
    EventStream *stream = g_new(EventStream, 1);
    *stream = (EventStream){.streams = streams, .exchange = exchange, .topic = g_strdup(topic)};
    g_queue_push_tail(&stream->unsent, event_new(id, data));
    if (!g_hash_table_contains(streams->topics, topic)) {
        g_hash_table_insert(streams->topics, g_strdup(topic), g_ptr_array_new());
    }
    g_ptr_array_add(g_hash_table_lookup(streams->topics, topic), stream);
    streams->count++;
    exchange_add_header(exchange, "X-Accel-Buffering", "no"); /* for nginx */
    exchange_respond(exchange, MHD_HTTP_OK, "text/event-stream",
                     MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, BLOCK_BYTES, read_stream,
                                                       stream, free_stream));
    exchange_on_hangup(exchange, end_stream, stream);
}

void streams_send(Streams *streams, const char *topic, int id, const char *data) {
    const GPtrArray *audience = g_hash_table_lookup(streams->topics, topic);
    g_autoptr(GBytes) event = audience ? event_new(id, data) : NULL;
    for (guint i = 0; audience && i < audience->len; i++) {
        push(audience->pdata[i], event);
    }
}

void streams_close(Streams *streams, const char *topic) {
    for (const GPtrArray *audience; (audience = g_hash_table_lookup(streams->topics, topic));) {
        exchange_hang_up(((EventStream *)audience->pdata[0])->exchange);
    }
}

/* A comment now and then keeps proxies from closing a quiet stream, and finds clients that have
 * vanished. */
static gboolean beat(void *data) {
    static const char COMMENT[] = ":\n\n";
    const Streams *streams = data;
    g_autoptr(GBytes) comment = g_bytes_new_static(COMMENT, strlen(COMMENT));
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
    g_hash_table_unref(streams->topics);
    g_free(streams);
}
