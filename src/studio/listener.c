#include "studio/listener.h"

#include "studio/body.h"
#include "studio/guard.h"
#include "studio/rates.h"
#include "studio/studio.h"

#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gstdio.h>
#include <sys/epoll.h>
#include <sys/socket.h>

enum {
    CONNECTION_BYTES = 17 << 10, /* for its headers and buffers */
    FORM_BYTES = 128 << 20,      /* of all bodies together, past which no new form is taken */
    IDLE_SECONDS = 60,
    HANGUPS_AT_ONCE = 64,
};

/* Enough for a thousand pupils to open the page together, and then all to poll. */
static const Rate REQUESTS = {.per_second = 1000, .burst = 50000, .what = "requests from here"};

typedef struct {
    GSource source;
    Listener *listener;
} ListenerSource;

static bool path_matches(const char *pattern, const char *path, char **step) {
    const size_t before = strcspn(pattern, "*");
    if (!pattern[before] || strncmp(pattern, path, before) != 0) {
        return !pattern[before] && strcmp(pattern, path) == 0;
    }
    const size_t length = strcspn(path + before, "/");
    if (length == 0 || strcmp(pattern + before + 1, path + before + length) != 0) {
        return false;
    }
    g_free(*step);
    *step = g_strndup(path + before, length);
    return true;
}

/* A proxy may pass on the path's prefix or take it off. */
static const char *own_path(const Studio *studio, const char *path) {
    const char *prefix = studio->url ? g_uri_get_path(studio->url) : "/";
    return g_str_has_prefix(path, prefix) ? path + strlen(prefix) : path + (path[0] == '/');
}

/* The pages' relative addresses need the prefix to end in a slash. */
static bool redirect_to_folder(Exchange *exchange, const char *path) {
    GUri *url = exchange->studio->url;
    g_autofree char *folder = url ? g_strconcat(path, "/", NULL) : NULL;
    if (!url || !g_str_equal(folder, g_uri_get_path(url))) {
        return false;
    }
    exchange_add_header(exchange, "Location", folder);
    exchange_answer(exchange, MHD_HTTP_PERMANENT_REDIRECT, "text/plain", g_bytes_new(NULL, 0));
    return true;
}

static void find_route(const Listener *listener, Exchange *exchange, const char *method,
                       const char *path) {
    const char *wanted = strcmp(method, "HEAD") == 0 ? "GET" : method;
    g_autoptr(GString) allowed = g_string_new(NULL);
    const Route *route = listener->routes;
    for (; route->path; route++) {
        if (!path_matches(route->path, path, &exchange->step)) {
            continue;
        }
        if (strcmp(route->method, wanted) == 0) {
            exchange->route = route;
            return;
        }
        g_string_append_printf(allowed, "%s%s", allowed->len ? ", " : "", route->method);
    }
    if (allowed->len > 0) {
        exchange_add_header(exchange, "Allow", allowed->str);
        exchange_refuse(exchange, MHD_HTTP_METHOD_NOT_ALLOWED, "usage",
                        "this address takes only %s", allowed->str);
    } else if (strcmp(route->method, wanted) == 0) {
        exchange->route = route;
        exchange->step = g_strdup(path);
    } else {
        exchange_refuse(exchange, MHD_HTTP_NOT_FOUND, "not-found",
                        "there is nothing at this address");
    }
}

/* Forms that have begun may take as much again, and still they must leave room for moves. */
static size_t allowance(const Route *route) {
    return (size_t)(route->takes_form ? 1 : 3) * FORM_BYTES;
}

static Exchange *begin(Listener *listener, struct MHD_Connection *connection, const char *method,
                       const char *path) {
    Exchange *exchange = g_new(Exchange, 1);
    *exchange = (Exchange){.studio = listener->studio,
                           .body = g_string_new(NULL),
                           .board = &listener->board,
                           .connection = connection,
                           .headers = g_ptr_array_new_with_free_func(g_free)};
    if (doorway_is_surplus(connection)) {
        exchange_add_header(exchange, "Connection", "close");
        exchange_refuse_as_busy(exchange);
    } else if (rates_take_for_client(exchange, &REQUESTS) && guard_admit(exchange) &&
               !redirect_to_folder(exchange, path)) {
        find_route(listener, exchange, method, own_path(listener->studio, path));
    }
    if (exchange->route && exchange->route->most_bytes > 0 &&
        listener->body_bytes > allowance(exchange->route)) {
        exchange_refuse_as_busy(exchange);
    } else if (exchange->route) {
        body_begin(exchange);
    }
    return exchange;
}

static void refuse_as_stopping(Exchange *exchange) {
    exchange_refuse(exchange, MHD_HTTP_SERVICE_UNAVAILABLE, "stopping", "the studio is stopping");
}

/* Called for the headers, for each piece of the body, for its end, and after each resumption. */
static enum MHD_Result serve(void *context, struct MHD_Connection *connection, const char *path,
                             const char *method, const char *version, const char *bytes,
                             size_t *size, void **slot) {
    Listener *listener = context;
    Exchange *exchange = *slot;
    if (!exchange) {
        *slot = exchange = begin(listener, connection, method, path);
        exchange->is_head = g_str_equal(method, MHD_HTTP_METHOD_HEAD);
        exchange->takes_chunks = !g_str_equal(version, MHD_HTTP_VERSION_1_0);
    } else if (*size > 0) {
        const size_t taken = *size;
        *size = 0;
        listener->body_bytes += taken;
        doorway_credit(connection, taken);
        const bool is_wanted = body_add(exchange, bytes, taken);
        return is_wanted && listener->body_bytes <= allowance(exchange->route) + FORM_BYTES
                   ? MHD_YES
                   : MHD_NO;
    } else if (!exchange->is_handled) {
        exchange->is_handled = true;
        doorway_excuse(connection);
        body_end(exchange);
        if (!exchange->response) {
            (listener->is_closing ? refuse_as_stopping : exchange->route->handle)(exchange);
        }
    }
    if (doorway_is_taken(connection)) {
        return MHD_NO;
    }
    if (exchange->response) {
        return MHD_queue_response(connection, exchange->status, exchange->response);
    }
    if (exchange->is_handled) {
        exchange_suspend(exchange);
    }
    return MHD_YES;
}

static void finish(void *context, struct MHD_Connection *connection, void **slot,
                   enum MHD_RequestTerminationCode reason G_GNUC_UNUSED) {
    Listener *listener = context;
    Exchange *exchange = g_steal_pointer(slot);
    doorway_expect(connection);
    if (exchange) {
        exchange_hang_up(exchange);
        presence_leave(exchange->attendance);
        g_free(exchange->client);
        listener->body_bytes -= exchange->received_bytes;
        body_clear(exchange);
        g_clear_pointer(&exchange->response, MHD_destroy_response);
        g_ptr_array_unref(exchange->headers);
        g_free(exchange->step);
        g_free(exchange);
    }
}

static gboolean dispatch(GSource *source, GSourceFunc callback G_GNUC_UNUSED,
                         void *context G_GNUC_UNUSED) {
    const Listener *listener = ((ListenerSource *)source)->listener;
    struct epoll_event events[HANGUPS_AT_ONCE];
    const int count = epoll_wait(listener->board.hangups, events, HANGUPS_AT_ONCE, 0);
    for (int i = 0; i < count; i++) {
        exchange_hang_up(events[i].data.ptr);
    }
    g_source_set_ready_time(source, -1);
    MHD_run(listener->daemon);
    MHD_UNSIGNED_LONG_LONG wait_ms = 0;
    if (g_source_get_ready_time(source) < 0 && MHD_get_timeout(listener->daemon, &wait_ms)) {
        g_source_set_ready_time(source, g_get_monotonic_time() + (gint64)wait_ms * 1000);
    }
    return G_SOURCE_CONTINUE;
}

/* Gives a descriptor, or -1. */
static int open_socket(bool is_shared, int *port, Problem *problem) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GSocketAddress) wanted =
        g_inet_socket_address_new_from_string(is_shared ? "0.0.0.0" : "127.0.0.1", (guint)*port);
    g_autoptr(GSocket) socket =
        g_socket_new(G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, &error);
    if (socket) {
        g_socket_set_listen_backlog(socket, SOMAXCONN);
    }
    if (!socket || !g_socket_bind(socket, wanted, TRUE, &error) ||
        !g_socket_listen(socket, &error)) {
        problem_set(problem, PROBLEM_IO, "cannot listen on port %d: %s; choose another with ⟦port⟧",
                    *port, error->message);
        return -1;
    }
    g_autoptr(GSocketAddress) bound = g_socket_get_local_address(socket, NULL);
    *port = g_inet_socket_address_get_port(G_INET_SOCKET_ADDRESS(bound));
    return fcntl(g_socket_get_fd(socket), F_DUPFD_CLOEXEC, 0);
}

static void attach(Listener *listener) {
    static const GSourceFuncs FUNCTIONS = {.dispatch = dispatch};
    GSource *source = g_source_new((GSourceFuncs *)&FUNCTIONS, sizeof(ListenerSource));
    ((ListenerSource *)source)->listener = listener;
    listener->board =
        (Switchboard){source, epoll_create1(EPOLL_CLOEXEC), g_hash_table_new(NULL, NULL)};
    g_source_add_unix_fd(source, listener->board.hangups, G_IO_IN);
    g_source_add_unix_fd(
        source, MHD_get_daemon_info(listener->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd, G_IO_IN);
    g_source_attach(source, NULL);
}

Listener *listener_open(Studio *studio, const Route *routes, int port, Problem *problem) {
    const int socket = open_socket(studio->options.share, &port, problem);
    if (socket < 0) {
        return NULL;
    }
    g_autofree Listener *listener = g_new(Listener, 1);
    *listener = (Listener){.studio = studio, .routes = routes, .port = port};
    doorway_open(&listener->doorway);
    listener->daemon = MHD_start_daemon(
        MHD_USE_EPOLL | MHD_USE_TURBO | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, serve, listener,
        MHD_OPTION_LISTEN_SOCKET, socket, MHD_OPTION_NOTIFY_COMPLETED, finish, listener,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)listener->doorway.capacity,
        MHD_OPTION_NOTIFY_CONNECTION, doorway_notice, &listener->doorway,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_BYTES, MHD_OPTION_CONNECTION_TIMEOUT,
        (unsigned)IDLE_SECONDS, MHD_OPTION_END);
    if (!listener->daemon) {
        problem_set(problem, PROBLEM_IO, "cannot start the web server: %s", g_strerror(errno));
        doorway_close(&listener->doorway);
        return NULL;
    }
    attach(listener);
    return g_steal_pointer(&listener);
}

void listener_free(Listener *listener) {
    g_autoptr(GList) waiting = g_hash_table_get_keys(listener->board.waiting);
    for (const GList *each = waiting; each; each = each->next) {
        Exchange *exchange = each->data;
        if (!exchange->response) {
            refuse_as_stopping(exchange);
        }
    }
    MHD_run(listener->daemon);
    MHD_stop_daemon(listener->daemon);
    doorway_close(&listener->doorway);
    g_source_destroy(listener->board.source);
    g_source_unref(listener->board.source);
    g_hash_table_unref(listener->board.waiting);
    g_close(listener->board.hangups, NULL);
    g_free(listener);
}
