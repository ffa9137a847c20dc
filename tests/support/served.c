#include "support/served.h"

#include <signal.h>

enum { PATIENCE_SECONDS = 120 };

Served *served_new(void) {
    Served *served = g_new0(Served, 1);
    served->scratch = scratch_new();
    return served;
}

void served_start(Served *served, const char *options) {
    const char *program = g_getenv("LEADLIGHT_STUDIO");
    g_autofree char *command = g_strdup_printf(
        "cd '%s' && LEADLIGHT_HOST_KEY=" HOST_KEY
        " exec setpriv --pdeathsig KILL '%s' studio --no-browser --port 0 --data data %s 2>errors",
        served->scratch->folder, program ? program : LEADLIGHT_PROGRAM, options);
    served->process =
        g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "bash", "-c", command, NULL);
    assert_non_null(served->process);
    g_autoptr(GDataInputStream) output =
        g_data_input_stream_new(g_subprocess_get_stdout_pipe(served->process));
    g_autofree char *line = g_data_input_stream_read_line(output, NULL, NULL, NULL);
    assert_true(line && g_regex_match_simple("^Leadlight studio at http://127\\.0\\.0\\.1:\\d+/$",
                                             line, 0, 0));
    served->port = (int)strtol(strrchr(line, ':') + 1, NULL, 10);
    served->pid = (int)strtol(g_subprocess_get_identifier(served->process), NULL, 10);
}

Served *served_running(void) {
    Served *served = served_new();
    served_start(served, "");
    return served;
}

void served_stop(Served *served, int signal) {
    g_autoptr(GSubprocess) process = g_steal_pointer(&served->process);
    g_subprocess_send_signal(process, signal);
    assert_true(g_subprocess_wait(process, NULL, NULL));
    if (signal != SIGKILL) {
        g_autofree char *errors = scratch_read(served->scratch, "errors");
        assert_string_equal(errors, "");
        assert_true(g_subprocess_get_successful(process));
    }
}

static void forget_answer(Served *served) {
    g_clear_pointer(&served->head, g_free);
    g_clear_pointer(&served->body, g_free);
    g_clear_pointer(&served->json, json_decref);
}

void served_free(Served *served) {
    if (served->process) {
        served_stop(served, SIGTERM);
    }
    forget_answer(served);
    scratch_free(served->scratch);
    g_free(served);
}

GDataInputStream *served_send_raw(const Served *served, const char *request) {
    g_autoptr(GSocket) socket = g_socket_new(G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, 0, NULL);
    g_autoptr(GSocketAddress) address =
        g_inet_socket_address_new_from_string("127.0.0.1", served->port);
    assert_true(socket && g_socket_connect(socket, address, NULL, NULL));
    g_socket_set_timeout(socket, PATIENCE_SECONDS);
    GIOStream *connection = G_IO_STREAM(g_socket_connection_factory_create_connection(socket));
    assert_true(g_output_stream_write_all(g_io_stream_get_output_stream(connection), request,
                                          strlen(request), NULL, NULL, NULL));
    GDataInputStream *answer = g_data_input_stream_new(g_io_stream_get_input_stream(connection));
    g_object_set_data_full(G_OBJECT(answer), "connection", connection, g_object_unref);
    return answer;
}

/* HTTP/1.0, so that an answer has no chunks and ends with its connection. */
GDataInputStream *served_send(const Served *served, const char *line, const char *key,
                              const char *body) {
    const int method = (int)strcspn(line, " ");
    g_autofree char *json = g_strdelimit(g_strdup(body ? body : ""), "'", '"');
    g_autofree char *request = g_strdup_printf(
        "%.*s /%s HTTP/1.0\r\nHost: 127.0.0.1:%d\r\n%s%s\r\nContent-Length: %zu\r\n\r\n%s", method,
        line, line + method + 1, served->port,
        key && key[0] ? "Authorization: Bearer " : "Accept: */*", key ? key : "", strlen(json),
        json);
    return served_send_raw(served, request);
}

int served_read(Served *served, GDataInputStream *answer) {
    g_autofree char *text = g_data_input_stream_read_upto(answer, "", 1, NULL, NULL, NULL);
    g_object_unref(answer);
    forget_answer(served);
    const char *gap = text ? strstr(text, "\r\n\r\n") : NULL;
    if (!gap) {
        return 0;
    }
    served->head = g_strndup(text, gap - text);
    served->body = g_strdup(gap + 4);
    served->json = json_loads(served->body, 0, NULL);
    return (int)strtol(text + strlen("HTTP/1.1 "), NULL, 10);
}

int served_ask(Served *served, const char *line, const char *key, const char *body) {
    return served_read(served, served_send(served, line, key, body));
}

int served_ask_game(Served *served, const Seat *seat, const char *method, const char *tail,
                    const char *body) {
    g_autofree char *line = g_strdup_printf("%s api/games/%s%s", method, seat->id, tail);
    return served_ask(served, line, seat->key, body);
}

static Seat seat_in_answer(const Served *served) {
    Seat seat = {0};
    const char *invite = json_string_value(served_value(served, "invite"));
    g_strlcpy(seat.id, json_string_value(served_value(served, "id")), sizeof seat.id);
    g_strlcpy(seat.key, json_string_value(served_value(served, "key")), sizeof seat.key);
    g_strlcpy(seat.invite, invite ? invite : "", sizeof seat.invite);
    return seat;
}

Seat served_create(Served *served, const char *settings) {
    if (served_ask(served, "POST api/games", HOST_KEY, settings) != 201) {
        fail_msg("%s gave %s", settings, served->body);
    }
    return seat_in_answer(served);
}

Seat served_join(Served *served, const Seat *maker, const char *name) {
    g_autofree char *body = g_strdup_printf("{'invite': '%s', 'name': '%s'}", maker->invite, name);
    assert_int_equal(served_ask_game(served, maker, "POST", "/join", body), 200);
    return seat_in_answer(served);
}

GDataInputStream *served_send_move(const Served *served, const Seat *seat, int ply,
                                   const char *move) {
    g_autofree char *line = g_strdup_printf("POST api/games/%s/moves", seat->id);
    g_autofree char *body = g_strdup_printf("{'ply': %d, 'move': %s}", ply, move);
    return served_send(served, line, seat->key, body);
}

int served_move(Served *served, const Seat *seat, int ply, const char *move) {
    return served_read(served, served_send_move(served, seat, ply, move));
}

GDataInputStream *served_follow(const Served *served, const Seat *seat) {
    g_autofree char *line = g_strdup_printf("GET api/games/%s/events", seat->id);
    return served_send(served, line, NULL, NULL);
}

int served_event(Served *served, GDataInputStream *stream) {
    forget_answer(served);
    int id = -1;
    while (!served->json) {
        g_autoptr(GError) error = NULL;
        g_autofree char *line = g_data_input_stream_read_line(stream, NULL, NULL, &error);
        assert_false(g_error_matches(error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT));
        if (!line) {
            return -1;
        }
        id = g_str_has_prefix(line, "id: ") ? (int)strtol(line + strlen("id: "), NULL, 10) : id;
        served->json =
            g_str_has_prefix(line, "data: ") ? json_loads(line + strlen("data: "), 0, NULL) : NULL;
    }
    return id;
}

void served_await(Served *served, const Seat *seat, int ply) {
    g_autoptr(GDataInputStream) stream = served_follow(served, seat);
    for (int id = -1; id < ply;) {
        id = served_event(served, stream);
        assert_true(id >= 0);
    }
}

json_t *served_value(const Served *served, const char *path) {
    g_auto(GStrv) steps = g_strsplit(path, ".", -1);
    json_t *value = served->json;
    for (char **step = steps; *step; step++) {
        value = json_is_array(value) ? json_array_get(value, strtoul(*step, NULL, 10))
                                     : json_object_get(value, *step);
    }
    return value;
}

void check_answer(const Served *served, const char *path, const char *expected, const char *file,
                  int line) {
    g_autofree char *text = g_strdelimit(g_strdup(expected), "'", '"');
    g_autoptr(json_t) wanted = json_loads(text, JSON_DECODE_ANY, NULL);
    if (!json_equal(served_value(served, path), wanted)) {
        print_error("%s is %s, not %s\n", path,
                    json_dumps(served_value(served, path), JSON_ENCODE_ANY), text);
        _fail(file, line);
    }
}
