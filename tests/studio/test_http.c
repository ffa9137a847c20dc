/* The pages, the guards and the limits. */
#include "studio/studio.h"
#include "support/served.h"

static int ask_with(Served *served, const char *path, const char *headers) {
    g_autofree char *request = g_strdup_printf("GET %s HTTP/1.0\r\n%s\r\n\r\n", path, headers);
    return served_read(served, served_send_raw(served, request));
}

TEST(pages_are_whole_compressed_and_cacheable) {
    g_autoptr(Served) served = served_running();
    assert_runs(
        served->scratch,
        "cd \"$SOURCE/web\" && for file in index.html main.js fonts/*.woff2; do "
        "curl -sf --noproxy '*' --compressed http://127.0.0.1:%d/$file | cmp - $file || exit; done",
        served->port);
    assert_int_equal(ask_with(served, "/", "Host: localhost\r\nAccept-Encoding: gzip"), 200);
    assert_contains(served->head, "Content-Encoding: gzip");
    assert_contains(served->head, "Content-Security-Policy: default-src 'none'");
    assert_contains(served->head, "nosniff");
    const char *tag = strstr(served->head, "ETag: ") + strlen("ETag: ");
    g_autofree char *headers =
        g_strdup_printf("Host: localhost\r\nIf-None-Match: %.*s", (int)strcspn(tag, "\r"), tag);
    assert_int_equal(ask_with(served, "/", headers), 304);
    assert_string_equal(served->body, "");
    assert_int_equal(served_ask(served, "GET ../rules/quick.ini", NULL, NULL), 404);
    assert_int_equal(served_ask(served, "PUT api/games", NULL, NULL), 405);
}

TEST(other_sites_are_turned_away) {
    static const char *const REFUSED[] = {
        "Accept: */*",
        "Host: rebound.example",
        "Host: localhost.rebound.example",
        "Host: rebound.example@localhost",
        "Host: 192.0.2.7",
        "Host: localhost\r\nOrigin: http://other.example",
        "Host: localhost\r\nOrigin: null",
        "Host: localhost:1\r\nOrigin: http://localhost:2",
        "Host: localhost\r\nSec-Fetch-Site: cross-site\r\nSec-Fetch-Dest: image"};
    g_autoptr(Served) served = served_running();
    for (size_t i = 0; i < G_N_ELEMENTS(REFUSED); i++) {
        assert_int_equal(ask_with(served, "/", REFUSED[i]), 403);
    }
    assert_int_equal(ask_with(served, "/", "Host: localhost:1\r\nOrigin: http://localhost:1"), 200);
    assert_int_equal(ask_with(served, "/", "Host: [::1]:1"), 200);
    assert_int_equal(
        ask_with(served, "/",
                 "Host: localhost\r\nSec-Fetch-Site: cross-site\r\nSec-Fetch-Dest: document"),
        200);
}

TEST(url_admits_one_name_with_or_without_its_prefix) {
    g_autoptr(Served) served = served_new();
    served_start(served, "--url https://school.example/games");
    assert_int_equal(ask_with(served, "/games/main.js", "Host: school.example"), 200);
    assert_int_equal(ask_with(served, "/games", "Host: school.example"), 308);
    assert_contains(served->head, "Location: /games/");
    assert_int_equal(
        ask_with(served, "/main.js", "Host: 127.0.0.1\r\nOrigin: https://school.example"), 200);
    assert_int_equal(ask_with(served, "/", "Host: other.example"), 403);
    served_create(served, "{'game': 'lacuna'}");
    assert_answer(served, "link", "'https://school.example/games/'");
    assert_exits(served->scratch, 2,
                 "leadlight studio --no-browser --port 0 --data other --url school.example");
}

/* Sharing is turned on after the socket has been opened, so that it stays on loopback. */
TEST(sharing_admits_addresses_but_no_strange_names) {
    g_autoptr(Served) served = served_new();
    Studio *studio = studio_open(&(StudioOptions){.folder = served->scratch->folder}, NULL);
    studio->options.share = true;
    served->port = studio->listener->port;
    GDataInputStream *known =
        served_send_raw(served, "GET /icon.svg HTTP/1.0\r\nHost: 192.0.2.7\r\n\r\n");
    GDataInputStream *strange =
        served_send_raw(served, "GET /icon.svg HTTP/1.0\r\nHost: rebound.example\r\n\r\n");
    while (g_main_context_iteration(NULL, FALSE)) {
    }
    assert_int_equal(served_read(served, known), 200);
    assert_int_equal(served_read(served, strange), 403);
    studio_free(studio);
}

TEST(a_long_body_is_refused_before_it_is_sent) {
    g_autoptr(Served) served = served_running();
    assert_int_equal(
        served_read(
            served,
            served_send_raw(
                served,
                "POST /api/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99999999\r\n\r\n")),
        413);
    assert_answer(served, "error.code", "'limit'");
    assert_runs(served->scratch,
                "seq 50000 | curl -s --noproxy '*' -X POST -T - http://127.0.0.1:%d/api/games",
                served->port);
    assert_contains(served->scratch->out, "the most is 16");
}

TEST(heavy_forms_hold_up_no_move) {
    enum { FORMS = 9, BYTES = 15 << 20 };
    g_autoptr(Served) served = served_running();
    const Seat seat = served_create(served, "{'game': 'sprouts'}");
    g_autofree char *filler = g_strnfill(BYTES, 'x');
    g_autofree char *unfinished = g_strdup_printf(
        "POST /api/make/art HTTP/1.0\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n%s", BYTES + 1,
        filler);
    g_autoptr(GPtrArray) forms = g_ptr_array_new_with_free_func(g_object_unref);
    while (forms->len < FORMS) {
        g_ptr_array_add(forms, served_send_raw(served, unfinished));
    }
    for (int tries = 0; served_ask(served, "POST api/make/nothing", NULL, NULL) != 503; tries++) {
        assert_true(tries < 10000);
    }
    assert_int_equal(served_move(served, &seat, 0, "'1(4)2'"), 200);
}

TEST(every_stream_hears_a_move_and_one_that_leaves_is_let_go) {
    enum { STREAMS = 300 };
    g_autoptr(Served) served = served_running();
    const Seat seat = served_create(served, "{'game': 'sprouts', 'spots': [[30, 50], [70, 50]]}");
    GPtrArray *streams = g_ptr_array_new_with_free_func(g_object_unref);
    for (int i = 0; i < STREAMS; i++) {
        g_ptr_array_add(streams, served_follow(served, &seat));
        assert_int_equal(served_event(served, streams->pdata[i]), 0);
    }
    assert_int_equal(served_move(served, &seat, 0, "{'stroke': [[30, 50], [70, 50]]}"), 200);
    for (int i = 0; i < STREAMS; i++) {
        assert_int_equal(served_event(served, streams->pdata[i]), 1);
    }
    g_ptr_array_unref(streams);
    assert_runs(served->scratch,
                "for try in {1..100}; do files=(/proc/%d/fd/*); ((${#files[@]} < 30)) && exit; "
                "sleep .1; done; false",
                served->pid);
}

TEST(a_stream_is_whole_http_in_either_version) {
    g_autoptr(Served) served = served_running();
    const Seat seat = served_create(served, "{'game': 'sprouts'}");
    assert_runs(served->scratch,
                "game=http://127.0.0.1:%d/api/games/%s; ask=\"curl -sfN --noproxy *\"; set -f; "
                "$ask -I $game/events | grep -q text/event-stream || exit; "
                "$ask -0 $game/events >old & old=$!; $ask -D head $game/events >new & new=$!; "
                "until test -s old -a -s new; do sleep .02; done; "
                "$ask -X DELETE -H 'Authorization: Bearer %s' $game && wait $old && wait $new && "
                "cmp old new && cat head new",
                served->port, seat.id, seat.key);
    assert_contains(served->scratch->out, "Cache-Control: no-store");
    assert_contains(served->scratch->out, "\r\n\r\nid: 0\ndata: {");
}

/* Another program on the same host name may have left large cookies. */
TEST(long_headers_are_taken) {
    g_autoptr(Served) served = served_running();
    g_autofree char *cookie = g_strnfill(14000, 'x');
    g_autofree char *headers = g_strconcat("Host: localhost\r\nX-Note: ", cookie, NULL);
    assert_int_equal(ask_with(served, "/", headers), 200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pages_are_whole_compressed_and_cacheable),
        cmocka_unit_test(other_sites_are_turned_away),
        cmocka_unit_test(url_admits_one_name_with_or_without_its_prefix),
        cmocka_unit_test(sharing_admits_addresses_but_no_strange_names),
        cmocka_unit_test(a_long_body_is_refused_before_it_is_sent),
        cmocka_unit_test(long_headers_are_taken),
        cmocka_unit_test(a_stream_is_whole_http_in_either_version),
        cmocka_unit_test(heavy_forms_hold_up_no_move),
        cmocka_unit_test(every_stream_hears_a_move_and_one_that_leaves_is_let_go),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
