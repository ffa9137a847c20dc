/* What the studio refuses, so that it can go on serving everyone else. */
#include "studio/studio.h"
#include "support/served.h"

#include <signal.h>

#define GAME "{'game': 'sprouts', 'opponent': 'link'}"

static int start_from(Served *served, const char *address, const char *body) {
    g_autofree char *request =
        g_strdup_printf("POST /api/games HTTP/1.0\r\nHost: localhost\r\nX-Forwarded-For: %s\r\n"
                        "Content-Length: %zu\r\n\r\n%s",
                        address, strlen(body), body);
    return served_read(served, served_send_raw(served, request));
}

/* Settings that only the referee refuses count against the rate, and write nothing. */
TEST(one_address_behind_a_proxy_cannot_use_up_the_others_games) {
    static const char UNPLAYABLE[] = "{\"game\": \"chess\"}";
    g_autoptr(Served) served = served_new();
    served_start(served, "--url https://school.example/");
    int allowed = 0;
    for (; start_from(served, "192.0.2.7", UNPLAYABLE) == 422; allowed++) {
        assert_true(allowed < 10000);
    }
    assert_true(allowed >= 2000);
    assert_answer(served, "error.code", "'too-often'");
    assert_contains(served->head, "Retry-After: 1");
    for (int i = 0; start_from(served, "192.0.2.99, 192.0.2.7", UNPLAYABLE) != 429; i++) {
        assert_true(i < 100);
    }
    assert_int_equal(start_from(served, "192.0.2.8", "{\"game\": \"lacuna\"}"), 201);
    for (int i = 0; i < 2200; i++) {
        assert_int_equal(start_from(served, "unknown", UNPLAYABLE), 422);
    }
}

static void pump(void) {
    while (g_main_context_iteration(NULL, FALSE)) {
    }
}

static Studio *open_here(Served *served) {
    Studio *studio = studio_open(
        &(StudioOptions){.folder = served->scratch->folder, .program = LEADLIGHT_PROGRAM}, NULL);
    served->port = studio->listener->port;
    return studio;
}

static void await_answer(GDataInputStream *answer) {
    GInputStream *socket = g_filter_input_stream_get_base_stream(G_FILTER_INPUT_STREAM(answer));
    while (!g_pollable_input_stream_is_readable(G_POLLABLE_INPUT_STREAM(socket))) {
        g_main_context_iteration(NULL, TRUE);
    }
    pump();
}

static int read_here(Served *served, GDataInputStream *answer) {
    await_answer(answer);
    return served_read(served, answer);
}

static Seat create_here(Served *served) {
    assert_int_equal(read_here(served, served_send(served, "POST api/games", NULL, GAME)), 201);
    Seat seat = {0};
    g_strlcpy(seat.id, json_string_value(served_value(served, "id")), sizeof seat.id);
    return seat;
}

TEST(a_request_that_never_ends_is_hung_up_on_but_a_stream_is_not) {
    g_autoptr(Served) served = served_new();
    g_autoptr(Studio) studio = open_here(served);
    const Seat seat = create_here(served);
    g_autoptr(GDataInputStream) stream = served_follow(served, &seat);
    GDataInputStream *head = served_send_raw(served, "GET / HTTP/1.1\r\nHo");
    GDataInputStream *body = served_send_raw(
        served, "POST /api/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{");
    Doorway *doorway = &studio->listener->doorway;
    pump();
    doorway_turn_out(doorway, g_get_monotonic_time());
    pump();
    assert_int_equal(g_hash_table_size(doorway->callers), 2);
    doorway_turn_out(doorway, g_get_monotonic_time() + (REQUEST_SECONDS + 1) * G_USEC_PER_SEC);
    assert_int_equal(read_here(served, head), 0);
    assert_int_equal(read_here(served, body), 0);
    assert_int_equal(g_hash_table_size(doorway->callers), 0);
    assert_int_equal(doorway->taken, 1);
    assert_int_equal(served_event(served, stream), 0);
}

static void push_numbered(Studio *studio, const Seat *seat, int number) {
    g_autofree char *filler = g_strnfill(200000, ' ');
    g_autofree char *data = g_strconcat("{", filler, "}", NULL);
    streams_send(studio->streams, seat->id, number, data);
}

static void *read_to_the_last(void *stream) {
    int count = 0;
    for (bool is_last = false; !is_last;) {
        g_autofree char *line = g_data_input_stream_read_line(stream, NULL, NULL, NULL);
        g_assert_true(line && (!g_str_has_prefix(line, "data: ") || g_str_has_suffix(line, "}")));
        count += g_str_has_prefix(line, "id: ");
        is_last = g_str_equal(line, "id: 200");
    }
    g_object_unref(stream);
    return GINT_TO_POINTER(count);
}

TEST(a_slow_client_misses_whole_events_and_gets_the_last) {
    g_autoptr(Served) served = served_new();
    g_autoptr(Studio) studio = open_here(served);
    const Seat seat = create_here(served);
    GDataInputStream *stream = served_follow(served, &seat);
    while (studio->listener->doorway.taken == 0) {
        g_main_context_iteration(NULL, TRUE);
    }
    for (int number = 1; number <= 200; number++) {
        push_numbered(studio, &seat, number);
    }
    GThread *reader = g_thread_new("reader", read_to_the_last, stream);
    while (studio->listener->doorway.taken > 0) {
        g_main_context_iteration(NULL, TRUE);
    }
    assert_in_range(GPOINTER_TO_INT(g_thread_join(reader)), 8, 150);
}

TEST(too_many_streams_and_then_too_many_connections_are_told_so) {
    enum { CAPACITY = 280, STREAMS = CAPACITY * 3 / 4, SPARE = 64 };
    g_autoptr(Served) served = served_new();
    g_autoptr(Studio) studio = open_here(served);
    studio->listener->doorway.capacity = CAPACITY;
    const Seat seat = create_here(served);
    g_autoptr(GPtrArray) open = g_ptr_array_new_with_free_func(g_object_unref);
    while (open->len < STREAMS) {
        g_ptr_array_add(open, served_follow(served, &seat));
        pump();
    }
    assert_int_equal(read_here(served, served_follow(served, &seat)), 503);
    create_here(served);
    while (open->len < CAPACITY - SPARE) {
        g_ptr_array_add(open, served_send_raw(served, "GET"));
        pump();
    }
    assert_int_equal(read_here(served, served_send(served, "GET api/play", NULL, NULL)), 503);
    assert_answer(served, "error.code", "'busy'");
    g_ptr_array_remove_index(open, 0);
    for (int tries = 0; read_here(served, served_send(served, "GET api/play", NULL, NULL)) != 200;
         tries++) {
        assert_true(tries < 10);
    }
}

/* The answer is twice as long as the form, since each quote is escaped. */
static GDataInputStream *ask_for_a_long_text(const Served *served) {
    enum { PIECE = 10000 };
    g_autofree char *quotes = g_strnfill(400000, '"');
    g_autofree char *form =
        g_strconcat("--edge\r\nContent-Disposition: form-data; name=\"file\"\r\n\r\n", quotes,
                    "\r\n--edge--\r\n", NULL);
    const size_t size = strlen(form);
    g_autofree char *head =
        g_strdup_printf("POST /api/read/text HTTP/1.0\r\nHost: localhost\r\nContent-Length: %zu\r\n"
                        "Content-Type: multipart/form-data; boundary=edge\r\n\r\n",
                        size);
    GDataInputStream *answer = served_send_raw(served, head);
    GOutputStream *line =
        g_io_stream_get_output_stream(g_object_get_data(G_OBJECT(answer), "connection"));
    for (size_t sent = 0; sent < size; sent += PIECE) {
        assert_true(g_output_stream_write_all(line, form + sent, MIN(PIECE, size - sent), NULL,
                                              NULL, NULL));
        pump();
    }
    return answer;
}

TEST(answers_that_nobody_takes_cannot_fill_the_memory) {
    static const char SMALL[] =
        "POST /api/read/text HTTP/1.0\r\nHost: localhost\r\nContent-Length: 0\r\n\r\n";
    g_autoptr(Served) served = served_new();
    g_autoptr(Studio) studio = open_here(served);
    const int socket =
        MHD_get_daemon_info(studio->listener->daemon, MHD_DAEMON_INFO_LISTEN_FD)->listen_fd;
    assert_int_equal(setsockopt(socket, SOL_SOCKET, SO_SNDBUF, &(int){4096}, sizeof(int)), 0);
    size_t *unsent_bytes = &studio->shop->unsent_bytes;
    GDataInputStream *untaken = ask_for_a_long_text(served);
    await_answer(untaken);
    assert_int_equal(read_here(served, served_send_raw(served, SMALL)), 200);
    assert_in_range(*unsent_bytes, 800000, 801000);

    GDataInputStream *queued = served_send_raw(served, SMALL);
    while (g_hash_table_size(studio->listener->board.waiting) == 0) {
        g_main_context_iteration(NULL, TRUE);
    }
    *unsent_bytes += MOST_UNSENT_BYTES;
    assert_int_equal(read_here(served, queued), 503);
    assert_int_equal(read_here(served, served_send(served, "POST api/photos/x/read", NULL, NULL)),
                     503);
    create_here(served);
    *unsent_bytes -= MOST_UNSENT_BYTES;
    g_object_unref(untaken);
    while (*unsent_bytes > 0) {
        g_main_context_iteration(NULL, TRUE);
    }
}

int main(void) {
    (void)signal(SIGPIPE, SIG_IGN);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_address_behind_a_proxy_cannot_use_up_the_others_games),
        cmocka_unit_test(a_request_that_never_ends_is_hung_up_on_but_a_stream_is_not),
        cmocka_unit_test(a_slow_client_misses_whole_events_and_gets_the_last),
        cmocka_unit_test(too_many_streams_and_then_too_many_connections_are_told_so),
        cmocka_unit_test(answers_that_nobody_takes_cannot_fill_the_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
