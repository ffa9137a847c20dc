/* Reading and mending a photo. The sample is a quick game that the second player won 6-5. */
#include "studio/photo/album.h"
#include "studio/photo/mends.h"
#include "support/served.h"

#define SAMPLE "$SOURCE/tests/support/samples/photo.jpg"

/* Reads the refusal or the docket, and leaves any picture in the file `picture`. */
static int post(Served *served, const char *path, const char *fields) {
    assert_runs(served->scratch,
                "curl -s --noproxy '*' -o got -w '%%{http_code}\\n' %s "
                "'http://127.0.0.1:%d/api/%s' && head -n 1 got && tail -n +2 got > picture",
                fields, served->port, path);
    json_decref(served->json);
    served->json = json_loads(strchr(served->scratch->out, '\n'), 0, NULL);
    return (int)g_ascii_strtoll(served->scratch->out, NULL, 10);
}

/* Gives the path that reads it. */
static char *send_photo(Served *served, const char *file) {
    g_autofree char *field = g_strconcat("-F photo=@", file, NULL);
    assert_int_equal(post(served, "photos", field), 201);
    return g_strdup_printf("photos/%s/read", json_string_value(served_value(served, "id")));
}

static json_t *of_game(const Served *served, const char *key) {
    return json_object_get(json_array_get(served_value(served, "games"), 0), key);
}

static const char *first_error(const Served *served, const char *key) {
    return json_string_value(
        json_object_get(json_array_get(served_value(served, "errors"), 0), key));
}

static json_t *first_dot(const Served *served) {
    json_t *marks = of_game(served, "marks");
    size_t i = 0;
    while (json_array_size(json_object_get(json_array_get(marks, i), "points")) > 1) {
        i++;
    }
    return json_array_get(marks, i);
}

TEST(a_reading_is_the_commands_and_its_picture_has_no_exif) {
    g_autoptr(Served) served = served_running();
    assert_runs(served->scratch, "{ printf '\\377\\330\\377\\341\\000\\016Exif\\000\\000SECRET'; "
                                 "tail -c +3 " SAMPLE "; } > placed.jpg");
    g_autofree char *path = send_photo(served, "placed.jpg");
    assert_int_equal(post(served, path, "-F picture=on -F swap=on"), 200);
    assert_string_equal(json_string_value(of_game(served, "result")), "First player won 6–5");
    assert_answer(served, "type", "'image/jpeg'");
    assert_runs(served->scratch, "grep -q SECRET placed.jpg && grep -q JFIF picture && "
                                 "! grep -rq 'SECRET\\|Exif' got data && "
                                 "leadlight scan --swap placed.jpg");
    assert_string_equal(json_string_value(of_game(served, "record")), served->scratch->out);

    g_autofree char *deletion = g_strdup_printf("DELETE api/%.*s", (int)strlen(path) - 5, path);
    assert_int_equal(served_ask(served, deletion, NULL, NULL), 204);
    assert_int_equal(post(served, path, "-F picture=on"), 404);
}

TEST(a_tap_changes_an_owner_and_the_referee_says_so) {
    g_autoptr(Served) served = served_running();
    g_autofree char *path = send_photo(served, SAMPLE);
    assert_int_equal(post(served, path, "-F 'mends=[]'"), 200);
    assert_int_equal(json_array_size(of_game(served, "doubts")), 0);
    const json_int_t owner = json_integer_value(json_object_get(first_dot(served), "owner"));
    g_autofree char *mends = json_take_line(json_pack(
        "[{ss sO}]", "kind", "owner", "points", json_object_get(first_dot(served), "points")));
    scratch_write(served->scratch, "mends", mends);
    assert_int_equal(post(served, path, "-F 'mends=<mends'"), 200);
    assert_int_equal(json_integer_value(json_object_get(first_dot(served), "owner")), 3 - owner);
    assert_int_equal(json_array_size(of_game(served, "doubts")), 1);
}

TEST(a_ring_keeps_what_is_inside_it) {
    static const char ASK[] = "-F 'mends=[{\"kind\": \"keep\", \"points\": "
                              "[[-99, -99], [%d, -99], [%d, 1200], [-99, 1200]]}]'";
    g_autoptr(Served) served = served_running();
    g_autofree char *path = send_photo(served, SAMPLE);
    g_autofree char *wide = g_strdup_printf(ASK, 2000, 2000),
                    *narrow = g_strdup_printf(ASK, 20, 20);
    assert_int_equal(post(served, path, wide), 200);
    assert_true(json_is_string(of_game(served, "record")));
    assert_int_equal(post(served, path, narrow), 200);
    assert_answer(served, "games", "[]");
}

TEST(a_picture_with_no_game_comes_back_to_be_mended) {
    g_autoptr(Served) served = served_running();
    assert_runs(served->scratch, "leadlight scoresheet --blank sprouts --dpi 20 -o bare.png");
    g_autofree char *path = send_photo(served, "bare.png");
    assert_int_equal(post(served, path, "-F picture=on"), 200);
    assert_answer(served, "games", "[]");
    assert_string_equal(first_error(served, "code"), "no-game");
    assert_runs(served->scratch, "grep -q JFIF picture");
    assert_int_equal(post(served, path, "-F rules=bare.png"), 200);
    assert_contains(first_error(served, "message"), "bare.png");
}

TEST(what_cannot_be_read_is_refused_with_what_to_do) {
    g_autoptr(Served) served = served_running();
    assert_runs(served->scratch, "printf '\\000\\000\\000\\030ftypheic' > phone.heic && "
                                 "head -c 9000 " SAMPLE " > cut.jpg && truncate -s 17M huge.jpg");
    assert_int_equal(post(served, "photos", "-F photo=@phone.heic"), 422);
    assert_contains(json_string_value(served_value(served, "error.message")), "HEIC");
    assert_int_equal(post(served, "photos", "-F photo=@huge.jpg"), 413);
    assert_int_equal(post(served, "photos", "-F record=@cut.jpg"), 422);
    g_autofree char *path = send_photo(served, "cut.jpg");
    assert_int_equal(post(served, path, "-F mends=7"), 422);
    assert_int_equal(post(served, path, "-F picture=on"), 200);
    assert_contains(first_error(served, "message"), "cut short");
}

TEST(one_address_cannot_send_photos_without_end) {
    static const char REQUEST[] = "POST /api/photos HTTP/1.0\r\nHost: localhost\r\n"
                                  "X-Forwarded-For: 192.0.2.7\r\nContent-Length: 0\r\n\r\n";
    g_autoptr(Served) served = served_new();
    served_start(served, "--url https://school.example/");
    int allowed = 0;
    for (; served_read(served, served_send_raw(served, REQUEST)) == 422; allowed++) {
        assert_true(allowed < 1000);
    }
    assert_true(allowed >= 200);
    assert_answer(served, "error.code", "'too-often'");
}

static ProblemCode fault_in(const char *mend, int times) {
    g_autoptr(GString) text = g_string_new("[");
    for (int i = 0; i < times; i++) {
        g_string_append_printf(text, "%s%c", mend, i + 1 < times ? ',' : ']');
    }
    g_strdelimit(text->str, "'", '"');
    g_auto(Problem) problem = {0};
    g_autoptr(GArray) mends = mends_read(text, &problem);
    assert_int_equal(mends ? (int)mends->len : 0, problem.code == PROBLEM_NONE ? times : 0);
    return problem.code;
}

TEST(mends_are_checked_and_bounded) {
    static const char *const WRONG[] = {"{'kind': 'dot', 'points': []}",
                                        "{'kind': 'owner', 'points': [[1, 2], [3, 4]]}",
                                        "{'kind': 'paint', 'points': [[1, 2]]}",
                                        "{'kind': 'line', 'points': [[1, 1e300]]}",
                                        "{'kind': 'line', 'points': [[1]]}",
                                        "{'kind': 'rub', 'points': [[1, 2]], 'width': 0.001}",
                                        "{'kind': 'rub', 'points': [[1, 2]], 'width': 5000}"};
    for (size_t i = 0; i < G_N_ELEMENTS(WRONG); i++) {
        assert_int_equal(fault_in(WRONG[i], 1), PROBLEM_SYNTAX);
    }
    static const char TAP[] = "{'kind': 'no-dot', 'points': [[1.5, 2]]}";
    static const char STROKE[] = "{'kind': 'rub', 'points': [[0, 0], [0, 2000]], 'width': 100}";
    assert_int_equal(fault_in(TAP, 200), PROBLEM_NONE);
    assert_int_equal(fault_in(TAP, 201), PROBLEM_LIMIT);
    assert_int_equal(fault_in(STROKE, 50), PROBLEM_NONE);
    assert_int_equal(fault_in(STROKE, 51), PROBLEM_LIMIT);
}

TEST(a_photo_goes_when_its_time_is_up_or_its_room_is_needed) {
    Album *album = album_new();
    g_autoptr(GString) file = g_string_new("pixels");
    album_add(album, "unread", file);
    album_add(album, "in use", file);
    for (int i = 0; i < ALBUM_MOST_PHOTOS; i++) {
        assert_non_null(album_look(album, "in use"));
        album_add(album, "another", file);
    }
    assert_null(album_look(album, "unread"));
    album_tidy(album, g_get_monotonic_time());
    assert_string_equal(album_look(album, "in use")->str, "pixels");
    album_tidy(album, g_get_monotonic_time() + (gint64)ALBUM_SECONDS * G_USEC_PER_SEC);
    assert_null(album_look(album, "in use"));
    album_free(album);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reading_is_the_commands_and_its_picture_has_no_exif),
        cmocka_unit_test(a_tap_changes_an_owner_and_the_referee_says_so),
        cmocka_unit_test(a_ring_keeps_what_is_inside_it),
        cmocka_unit_test(a_picture_with_no_game_comes_back_to_be_mended),
        cmocka_unit_test(what_cannot_be_read_is_refused_with_what_to_do),
        cmocka_unit_test(one_address_cannot_send_photos_without_end),
        cmocka_unit_test(mends_are_checked_and_bounded),
        cmocka_unit_test(a_photo_goes_when_its_time_is_up_or_its_room_is_needed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
