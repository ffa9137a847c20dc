#include "studio/exchange.h"

#include "studio/gzip.h"

#include <sys/epoll.h>

/* Less is not worth zipping, and more would hold up other people's moves. */
enum { LEAST_ZIPPED_BYTES = 1 << 10, MOST_ZIPPED_BYTES = 128 << 10 };

static const char POLICY[] =
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' blob: data:; connect-src 'self'; manifest-src 'self'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'";

static const char *const SAFEGUARDS[][2] = {
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "same-origin"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
};

const char *exchange_header(const Exchange *exchange, const char *name) {
    return MHD_lookup_connection_value(exchange->connection, MHD_HEADER_KIND, name);
}

const char *exchange_query(const Exchange *exchange, const char *name) {
    return MHD_lookup_connection_value(exchange->connection, MHD_GET_ARGUMENT_KIND, name);
}

const char *exchange_key(const Exchange *exchange) {
    static const char SCHEME[] = "Bearer ";
    const char *value = exchange_header(exchange, "Authorization");
    return value && g_ascii_strncasecmp(value, SCHEME, strlen(SCHEME)) == 0 ? value + strlen(SCHEME)
                                                                            : NULL;
}

json_t *exchange_read_json(Exchange *exchange) {
    json_error_t error;
    g_autoptr(json_t) body = json_loadb(exchange->body->str, exchange->body->len,
                                        JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, &error);
    if (json_is_object(body)) {
        return g_steal_pointer(&body);
    }
    exchange_refuse(exchange, MHD_HTTP_BAD_REQUEST, "syntax", "the body must be a JSON object%s%s",
                    body ? "" : ": ", body ? "" : error.text);
    return NULL;
}

void exchange_add_header(Exchange *exchange, const char *name, const char *value) {
    g_ptr_array_add(exchange->headers, g_strdup(name));
    g_ptr_array_add(exchange->headers, g_strdup(value));
}

void exchange_name_download(Exchange *exchange, const char *file_name) {
    g_autofree char *plain =
        g_strcanon(g_strdup(file_name), G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS ".-", '_');
    g_autofree char *escaped = g_uri_escape_string(file_name, NULL, FALSE);
    g_autofree char *value =
        g_strdup_printf("attachment; filename=\"%s\"; filename*=UTF-8''%s", plain, escaped);
    exchange_add_header(exchange, "Content-Disposition", value);
}

static void watch(Exchange *exchange, int operation) {
    const int socket =
        MHD_get_connection_info(exchange->connection, MHD_CONNECTION_INFO_CONNECTION_FD)
            ->connect_fd;
    struct epoll_event event = {EPOLLRDHUP, {.ptr = exchange}};
    (void)epoll_ctl(exchange->board->hangups, operation, socket, &event);
}

void exchange_on_hangup(Exchange *exchange, HangupHandler handler, void *context) {
    if (!handler != !exchange->on_hangup) {
        watch(exchange, handler ? EPOLL_CTL_ADD : EPOLL_CTL_DEL);
    }
    exchange->on_hangup = handler;
    exchange->hangup_context = context;
}

void exchange_hang_up(Exchange *exchange) {
    const HangupHandler handler = exchange->on_hangup;
    void *context = exchange->hangup_context;
    if (handler) {
        exchange_on_hangup(exchange, NULL, NULL);
        handler(exchange, context);
    }
}

void exchange_suspend(Exchange *exchange) {
    if (g_hash_table_add(exchange->board->waiting, exchange)) {
        MHD_suspend_connection(exchange->connection);
    }
}

static void resume(Exchange *exchange) {
    if (g_hash_table_remove(exchange->board->waiting, exchange)) {
        MHD_resume_connection(exchange->connection);
        g_source_set_ready_time(exchange->board->source, 0);
    }
}

void exchange_respond(Exchange *exchange, unsigned status, const char *type,
                      struct MHD_Response *response) {
    g_assert(!exchange->response);
    for (size_t i = 0; i < G_N_ELEMENTS(SAFEGUARDS); i++) {
        MHD_add_response_header(response, SAFEGUARDS[i][0], SAFEGUARDS[i][1]);
    }
    /* A module or a style sheet is under its page's policy, and there are dozens of them. */
    if (!g_str_has_prefix(type, "text/javascript") && !g_str_has_prefix(type, "text/css")) {
        MHD_add_response_header(response, "Content-Security-Policy", POLICY);
    }
    for (guint i = 0; i < exchange->headers->len; i += 2) {
        MHD_add_response_header(response, exchange->headers->pdata[i],
                                exchange->headers->pdata[i + 1]);
    }
    if (!MHD_get_response_header(response, "Cache-Control")) {
        MHD_add_response_header(response, "Cache-Control", "no-store");
    }
    MHD_add_response_header(response, "Content-Type", type);
    exchange->response = response;
    exchange->status = status;
    exchange_on_hangup(exchange, NULL, NULL);
    resume(exchange);
}

void exchange_answer(Exchange *exchange, unsigned status, const char *type, GBytes *content) {
    gsize size = 0;
    void *bytes = (void *)g_bytes_get_data(content, &size);
    exchange_respond(exchange, status, type,
                     MHD_create_response_from_buffer_with_free_callback_cls(
                         size, bytes, (MHD_ContentReaderFreeCallback)g_bytes_unref, content));
}

void exchange_answer_json(Exchange *exchange, unsigned status, json_t *content) {
    exchange_answer_json_text(exchange, status, json_take_line(content));
}

void exchange_answer_json_text(Exchange *exchange, unsigned status, char *text) {
    const size_t size = strlen(text);
    g_autoptr(GBytes) plain = g_bytes_new_take(text, size);
    const bool is_zipped =
        size >= LEAST_ZIPPED_BYTES && size <= MOST_ZIPPED_BYTES && exchange_agree_gzip(exchange);
    exchange_answer(exchange, status, "application/json",
                    is_zipped ? gzip(plain) : g_bytes_ref(plain));
}

void exchange_refuse(Exchange *exchange, unsigned status, const char *code, const char *format,
                     ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *message = g_utf8_make_valid(text, -1);
    if (status == MHD_HTTP_UNAUTHORIZED) {
        exchange_add_header(exchange, "WWW-Authenticate", "Bearer");
    }
    exchange_answer_json(exchange, status,
                         json_pack("{s{ssss}}", "error", "code", code, "message", message));
}

void exchange_refuse_problem(Exchange *exchange, unsigned status, const Problem *problem) {
    exchange_refuse(exchange, status, problem_code_name(problem->code), "%s", problem->message);
}

void exchange_refuse_as_busy(Exchange *exchange) {
    exchange_add_header(exchange, "Retry-After", "2");
    exchange_refuse(exchange, MHD_HTTP_SERVICE_UNAVAILABLE, "busy",
                    "the studio is very busy; try again in a moment");
}

bool exchange_agree_gzip(Exchange *exchange) {
    const char *taken = exchange_header(exchange, "Accept-Encoding");
    const bool is_taken = taken && strstr(taken, "gzip");
    exchange_add_header(exchange, "Vary", "Accept-Encoding");
    if (is_taken) {
        exchange_add_header(exchange, "Content-Encoding", "gzip");
    }
    return is_taken;
}
