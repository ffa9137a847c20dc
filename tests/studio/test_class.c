/* A class, over the API. */
#include "support/served.h"

#include <signal.h>
#include <sqlite3.h>
#include <sys/resource.h>

#define ONE_CROSS "{'game': 'brussels', 'crosses': 1, 'level': 'easy'}"
#define ONE_SPOT "{'game': 'sprouts', 'spots': 1, 'level': 'easy'}"

enum { KEY_BYTES = 40, MOST_KEYS = 70 };

typedef struct {
    Served *served;
    char id[KEY_BYTES], code[KEY_BYTES], teacher[KEY_BYTES];
    char keys[MOST_KEYS][KEY_BYTES]; /* by the pupil's number */
} Lesson;

static void lesson_clear(Lesson *lesson) {
    served_free(lesson->served);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Lesson, lesson_clear)

static void copy_text(const Served *served, const char *path, char to[KEY_BYTES]) {
    assert_true(json_is_string(served_value(served, path)));
    g_strlcpy(to, json_string_value(served_value(served, path)), KEY_BYTES);
}

static int number_at(const json_t *object, const char *key) {
    return (int)json_integer_value(json_object_get(object, key));
}

static int ask(Lesson *lesson, const char *method, const char *tail, const char *key,
               const char *body) {
    g_autofree char *line = g_strdup_printf("%s api/rooms/%s%s", method, lesson->id, tail);
    return served_ask(lesson->served, line, key, body);
}

G_GNUC_PRINTF(2, 3) static int order(Lesson *lesson, const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *members = g_strdup_vprintf(format, values);
    va_end(values);
    g_autofree char *body = g_strdup_printf("{'do': %s}", members);
    return ask(lesson, "POST", "/orders", lesson->teacher, body);
}

static void look(Lesson *lesson, const char *key) {
    assert_int_equal(ask(lesson, "GET", "", key, NULL), 200);
}

static int knock(Lesson *lesson, const char *name, const char *way) {
    g_autofree char *body =
        g_strdup_printf("{'code': '%s', 'name': '%s', 'as': '%s'}", lesson->code, name, way);
    return ask(lesson, "POST", "/join", NULL, body);
}

static void join(Lesson *lesson, const char *name) {
    assert_int_equal(knock(lesson, name, "namesake"), 200);
    copy_text(lesson->served, "key", lesson->keys[number_at(lesson->served->json, "number")]);
}

static int find(Lesson *lesson, const char *code) {
    g_autofree char *body = g_strdup_printf("{'code': '%s'}", code);
    return served_ask(lesson->served, "POST api/rooms/find", NULL, body);
}

static void open_room(Lesson *lesson, const char *settings, int pupils) {
    lesson->served = lesson->served ? lesson->served : served_running();
    assert_int_equal(served_ask(lesson->served, "POST api/rooms", NULL, settings), 201);
    copy_text(lesson->served, "id", lesson->id);
    copy_text(lesson->served, "code", lesson->code);
    copy_text(lesson->served, "key", lesson->teacher);
    for (int i = 1; i <= pupils; i++) {
        g_autofree char *name = g_strdup_printf("Pupil %d", i);
        join(lesson, name);
    }
}

/* The latest round's boards, which the caller frees. */
static json_t *boards_of(Lesson *lesson) {
    look(lesson, lesson->teacher);
    return json_incref(served_value(lesson->served, "boards"));
}

static int pupil_at(const json_t *board, int index) {
    return (int)json_integer_value(json_array_get(json_object_get(board, "pupils"), (size_t)index));
}

static Seat seat_at(const Lesson *lesson, const json_t *board, int index) {
    Seat seat = {0};
    g_strlcpy(seat.id, json_string_value(json_object_get(board, "id")), sizeof seat.id);
    g_strlcpy(seat.key, lesson->keys[pupil_at(board, index)], sizeof seat.key);
    return seat;
}

/* For a round of one board. */
static void take_seats(Lesson *lesson, Seat seats[2]) {
    g_autoptr(json_t) boards = boards_of(lesson);
    seats[0] = seat_at(lesson, json_array_get(boards, 0), 0);
    seats[1] = seat_at(lesson, json_array_get(boards, 0), 1);
}

/* Asks the database of a studio that has stopped, and gives the first number of any answer. */
static int run_sql(const Served *served, const char *sql) {
    g_autofree char *path = scratch_path(served->scratch, "data/games.sqlite");
    sqlite3 *database = NULL;
    sqlite3_stmt *statement = NULL;
    assert_int_equal(sqlite3_open(path, &database), SQLITE_OK);
    assert_int_equal(sqlite3_prepare_v2(database, sql, -1, &statement, NULL), SQLITE_OK);
    const int number = sqlite3_step(statement) == SQLITE_ROW ? sqlite3_column_int(statement, 0) : 0;
    assert_int_equal(sqlite3_finalize(statement), SQLITE_OK);
    sqlite3_close(database);
    return number;
}

/* From one spot the second player must win, in two moves. */
static const char *const TWO_MOVES[] = {"'1(2)1'", "'1(3)2'"};

static void play_ply(Lesson *lesson, const json_t *boards, int ply) {
    for (size_t i = 0; i < json_array_size(boards); i++) {
        const Seat seat = seat_at(lesson, json_array_get(boards, i), ply);
        if (seat.key[0]) {
            assert_int_equal(served_move(lesson->served, &seat, ply, TWO_MOVES[ply]), 200);
        } else {
            served_await(lesson->served, &seat, ply + 1);
        }
    }
}

TEST(a_class_of_thirty_plays_rounds_across_a_kill) {
    enum { PUPILS = 30, ROUNDS = 4, LATECOMER = PUPILS + 1 };
    g_auto(Lesson) lesson = {0};
    bool has_met[MOST_KEYS][MOST_KEYS] = {{false}};
    int last_side[MOST_KEYS] = {0};
    open_room(&lesson, ONE_SPOT, PUPILS);
    for (int round = 0; round < ROUNDS; round++) {
        assert_int_equal(order(&lesson, "'pair', 'round': %d", round), 200);
        assert_int_equal(order(&lesson, "'pair', 'round': %d", round), 409);
        if (round == 1) {
            join(&lesson, "Late");
            assert_answer(lesson.served, "boards", "[]");
            assert_int_equal(order(&lesson, "'seat', 'round': 2"), 200);
        }
        g_autoptr(json_t) boards = boards_of(&lesson);
        assert_int_equal(json_array_size(boards), PUPILS / 2 + (round > 0));
        int sides[MOST_KEYS] = {0};
        for (size_t i = 0; i < json_array_size(boards); i++) {
            const int first = pupil_at(json_array_get(boards, i), 0);
            const int second = pupil_at(json_array_get(boards, i), 1);
            assert_false(has_met[first][second]);
            has_met[first][second] = has_met[second][first] = true;
            sides[first] += 1;
            sides[second] += 2;
        }
        int unchanged = 0;
        for (int pupil = 1; pupil <= (round > 0 ? LATECOMER : PUPILS); pupil++) {
            assert_in_range(sides[pupil], 1, 2);
            unchanged += sides[pupil] == last_side[pupil];
            last_side[pupil] = sides[pupil];
        }
        /* With an odd number, the computer's opponent may leave the sides two apart. */
        assert_in_range(unchanged, 0, round < 2 ? 0 : 1);
        play_ply(&lesson, boards, 0);
        if (round == 1) {
            served_stop(lesson.served, SIGKILL);
            served_start(lesson.served, "");
        }
        play_ply(&lesson, boards, 1);
    }
    look(&lesson, lesson.teacher);
    const json_t *finding = json_array_get(served_value(lesson.served, "findings"), 0);
    g_autofree char *text = json_dumps(finding, JSON_COMPACT);
    assert_contains(text, "\"winners\":[0,0,63]");
    assert_contains(text, "\"least\":{\"formula\":\"2n\",\"value\":2},\"most\":{\"formula\":\"3n − "
                          "1\",\"value\":2},\"tally\":{\"2\":63}");
    const json_t *standings = served_value(lesson.served, "standings");
    assert_true(json_array_size(standings) >= LATECOMER);
    int wins = 0;
    for (size_t i = 0; i < json_array_size(standings); i++) {
        wins += number_at(json_array_get(standings, i), "won");
    }
    assert_int_equal(wins, 63);
    look(&lesson, lesson.keys[1]);
    assert_int_equal(json_array_size(served_value(lesson.served, "boards")), ROUNDS);
}

TEST(thirty_who_join_at_once_all_get_in) {
    enum { PUPILS = 30 };
    g_auto(Lesson) lesson = {0};
    open_room(&lesson, ONE_SPOT, 0);
    g_autofree char *line = g_strdup_printf("POST api/rooms/%s/join", lesson.id);
    g_autofree char *body =
        g_strdup_printf("{'code': '%s', 'name': 'Sam', 'as': 'namesake'}", lesson.code);
    GDataInputStream *answers[PUPILS];
    for (int i = 0; i < PUPILS; i++) {
        answers[i] = served_send(lesson.served, line, NULL, body);
    }
    g_autoptr(json_t) names = json_object();
    for (int i = 0; i < PUPILS; i++) {
        assert_int_equal(served_read(lesson.served, answers[i]), 200);
        json_object_set(names, json_string_value(served_value(lesson.served, "name")), json_true());
    }
    assert_int_equal(json_object_size(names), PUPILS);
    for (int i = PUPILS; i < 64; i++) {
        join(&lesson, "Sam");
    }
    assert_int_equal(knock(&lesson, "One more", "new"), 409);
    assert_answer(lesson.served, "error.code", "'full'");
}

TEST(nobody_acts_as_another) {
    g_auto(Lesson) lesson = {0};
    Seat seats[2];
    open_room(&lesson, ONE_SPOT, 2);
    assert_int_equal(order(&lesson, "'pair', 'round': 0"), 200);
    join(&lesson, "Cy");
    assert_int_equal(knock(&lesson, "", "teacher"), 200);
    copy_text(lesson.served, "key", lesson.keys[4]);
    take_seats(&lesson, seats);
    const char *const outsiders[] = {lesson.keys[3], lesson.keys[4], lesson.code,
                                     lesson.id,      HOST_KEY,       NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(outsiders); i++) {
        const int refusal = outsiders[i] ? 403 : 401;
        assert_int_equal(ask(&lesson, "POST", "/orders", outsiders[i], "{'do': 'code'}"), refusal);
        assert_int_equal(ask(&lesson, "POST", "/download", outsiders[i], "{}"), refusal);
        if (g_strcmp0(outsiders[i], HOST_KEY) != 0) {
            assert_int_equal(ask(&lesson, "DELETE", "", outsiders[i], NULL), refusal);
        }
        if (i >= 2) {
            assert_int_equal(ask(&lesson, "GET", "", outsiders[i], NULL), refusal);
            assert_int_equal(ask(&lesson, "GET", "/events", outsiders[i], NULL), refusal);
            assert_int_equal(ask(&lesson, "POST", "/leave", outsiders[i], "{}"), refusal);
        }
    }
    const char *const not_to_move[] = {seats[1].key, lesson.keys[3], lesson.teacher, HOST_KEY};
    for (size_t i = 0; i < G_N_ELEMENTS(not_to_move); i++) {
        Seat seat = seats[0];
        g_strlcpy(seat.key, not_to_move[i], sizeof seat.key);
        assert_int_equal(served_move(lesson.served, &seat, 0, TWO_MOVES[0]), 403);
    }
    assert_int_equal(served_ask_game(lesson.served, &seats[0], "DELETE", "", NULL), 403);
    look(&lesson, lesson.keys[3]);
    assert_null(strstr(lesson.served->body, lesson.code));
    assert_null(strstr(lesson.served->body, "Pupil"));
    assert_int_equal(served_ask(lesson.served, "GET api/games", HOST_KEY, NULL), 200);
    assert_answer(lesson.served, "games", "[]");

    served_stop(lesson.served, SIGTERM);
    g_autofree char *search = g_strdup_printf(
        "SELECT count(*) FROM rooms WHERE NOT instr(body, '%s') AND NOT instr(body, '%s')",
        lesson.teacher, lesson.keys[1]);
    assert_int_equal(run_sql(lesson.served, search), 1);
}

TEST(names_are_text_and_told_apart) {
    g_auto(Lesson) lesson = {0};
    open_room(&lesson, ONE_SPOT, 0);
    static const char *const GIVEN[][2] = {{" Zoë \\t B ", "'Zoë B'"},
                                           {"zoë b", "'zoë b 2'"},
                                           {"computer", "'computer 2'"},
                                           {"Bye", "'Bye 2'"},
                                           {"<b>x</b>", "'<b>x</b>'"}};
    for (size_t i = 0; i < G_N_ELEMENTS(GIVEN); i++) {
        join(&lesson, GIVEN[i][0]);
        assert_answer(lesson.served, "name", GIVEN[i][1]);
    }
    assert_int_equal(knock(&lesson, "ZOË B", "new"), 409);
    assert_answer(lesson.served, "error.code", "'name-taken'");
    assert_int_equal(knock(&lesson, " ... ", "new"), 422);
    assert_int_equal(knock(&lesson, "abcdefghijklmnopqrstuvwxy", "new"), 422);
    assert_int_equal(knock(&lesson, "Al", "head"), 422);
    assert_int_equal(order(&lesson, "'pair', 'round': 0"), 200);
    assert_int_equal(json_array_size(served_value(lesson.served, "boards")), 3);
    assert_int_equal(ask(&lesson, "POST", "/download", lesson.teacher, "{}"), 422);
}

TEST(a_lost_place_is_given_back_by_the_teacher_alone) {
    g_auto(Lesson) lesson = {0};
    Seat seats[2];
    open_room(&lesson, ONE_SPOT, 2);
    assert_int_equal(order(&lesson, "'pair', 'round': 0"), 200);
    assert_int_equal(order(&lesson, "'lock', 'locked': true"), 200);
    assert_int_equal(knock(&lesson, "Cy", "new"), 403);
    g_autoptr(json_t) boards = boards_of(&lesson);
    take_seats(&lesson, seats);
    assert_int_equal(knock(&lesson, "Me again", "returning"), 200);
    const int number = number_at(lesson.served->json, "number");
    Seat anew = seats[0];
    copy_text(lesson.served, "key", anew.key);
    assert_int_equal(served_move(lesson.served, &anew, 0, TWO_MOVES[0]), 403);
    assert_int_equal(order(&lesson, "'trust', 'number': %d", number), 422);
    assert_int_equal(order(&lesson, "'admit', 'number': %d, 'pupil': %d", number,
                           pupil_at(json_array_get(boards, 0), 0)),
                     200);
    assert_int_equal(served_move(lesson.served, &seats[0], 0, TWO_MOVES[0]), 403);
    assert_int_equal(served_move(lesson.served, &anew, 0, TWO_MOVES[0]), 200);
}

TEST(control_moves_to_another_device) {
    g_auto(Lesson) lesson = {0};
    char tablet[KEY_BYTES], fresh[KEY_BYTES];
    open_room(&lesson, ONE_SPOT, 0);
    assert_int_equal(knock(&lesson, "", "teacher"), 200);
    const int number = number_at(lesson.served->json, "number");
    copy_text(lesson.served, "key", tablet);
    look(&lesson, lesson.teacher);
    assert_answer(lesson.served, "knocks", "[]");
    assert_int_equal(order(&lesson, "'trust', 'number': %d", number + 1), 422);
    assert_int_equal(order(&lesson, "'trust', 'number': %d", number), 200);
    g_autofree char *line = g_strdup_printf("GET api/rooms/%s/events", lesson.id);
    g_autoptr(GDataInputStream) stream = served_send(lesson.served, line, lesson.teacher, NULL);
    assert_int_equal(served_event(lesson.served, stream), 0);
    assert_int_equal(ask(&lesson, "POST", "/orders", tablet, "{'do': 'rekey'}"), 200);
    copy_text(lesson.served, "key", fresh);
    while (served_event(lesson.served, stream) >= 0) {
    }
    assert_int_equal(order(&lesson, "'code'"), 403);
    assert_int_equal(ask(&lesson, "GET", "", tablet, NULL), 403);
    look(&lesson, fresh);
    assert_answer(lesson.served, "devices", "1");
}

TEST(the_host_alone_gives_a_lost_class_back) {
    g_auto(Lesson) lesson = {0};
    open_room(&lesson, ONE_SPOT, 2);
    assert_int_equal(served_ask(lesson.served, "GET api/rooms", NULL, NULL), 401);
    assert_int_equal(served_ask(lesson.served, "GET api/rooms", lesson.teacher, NULL), 403);
    assert_int_equal(served_ask(lesson.served, "GET api/rooms", HOST_KEY, NULL), 200);
    assert_answer(lesson.served, "rooms.0.pupils.1.number", "2");
    assert_int_equal(ask(&lesson, "POST", "/key", lesson.keys[1], "{}"), 403);
    for (int i = 0; i < 4; i++) {
        assert_int_equal(order(&lesson, "'code'"), 200);
        assert_int_equal(ask(&lesson, "POST", "/key", HOST_KEY, "{}"), 200);
    }
    char fresh[KEY_BYTES];
    copy_text(lesson.served, "key", fresh);
    assert_int_equal(order(&lesson, "'code'"), 403);
    look(&lesson, fresh);
    assert_answer(lesson.served, "devices", "4");
}

TEST(a_deleted_class_leaves_no_name_on_the_disk) {
    g_auto(Lesson) lesson = {0};
    open_room(&lesson, ONE_SPOT, 0);
    for (int i = 0; i < 60; i++) {
        join(&lesson, "Zebedee");
    }
    assert_int_equal(order(&lesson, "'pair', 'round': 0"), 200);
    assert_runs(lesson.served->scratch, "grep -rq Zebedee data");
    assert_int_equal(ask(&lesson, "DELETE", "", lesson.teacher, NULL), 204);
    assert_runs(lesson.served->scratch, "! grep -rq Zebedee data");
}

TEST(renaming_and_removing_reach_the_games) {
    g_auto(Lesson) lesson = {0};
    Seat seats[2];
    open_room(&lesson, ONE_SPOT, 2);
    assert_int_equal(order(&lesson, "'pair', 'round': 0"), 200);
    g_autoptr(json_t) boards = boards_of(&lesson);
    const int first = pupil_at(json_array_get(boards, 0), 0);
    const int second = pupil_at(json_array_get(boards, 0), 1);
    take_seats(&lesson, seats);
    assert_int_equal(order(&lesson, "'rename', 'pupil': %d, 'name': 'Ada'", first), 200);
    assert_int_equal(served_move(lesson.served, &seats[0], 0, TWO_MOVES[0]), 200);
    assert_int_equal(order(&lesson, "'remove', 'pupil': %d", second), 200);
    assert_int_equal(json_array_size(served_value(lesson.served, "pupils")), 1);
    assert_int_equal(ask(&lesson, "GET", "", seats[1].key, NULL), 403);
    assert_int_equal(served_move(lesson.served, &seats[1], 1, TWO_MOVES[1]), 403);
    served_ask_game(lesson.served, &seats[0], "GET", "", NULL);
    assert_answer(lesson.served, "players", "['Ada', 'Former pupil']");

    assert_int_equal(order(&lesson, "'seat', 'round': 1"), 200);
    assert_contains(lesson.served->body, "[\"Computer\", \"Ada\"]");
    assert_int_equal(order(&lesson, "'seat', 'round': 1"), 422);
    assert_int_equal(ask(&lesson, "POST", "/leave", seats[0].key, "{}"), 200);
    assert_int_equal(order(&lesson, "'pair', 'round': 1"), 422);
    look(&lesson, lesson.teacher);
    assert_answer(lesson.served, "round", "1");
}

TEST(a_round_closes_with_games_unfinished) {
    g_auto(Lesson) lesson = {0};
    Seat seats[2];
    open_room(&lesson, "{'game': 'lacuna', 'tokens': '2x6'}", 2);
    for (int round = 1; round <= 2; round++) {
        assert_int_equal(order(&lesson, "'pair', 'round': %d", round - 1), 200);
        take_seats(&lesson, seats);
        assert_int_equal(served_move(lesson.served, &seats[0], 0, "'A D'"), 200);
        assert_int_equal(order(&lesson, "'close', 'round': %d, 'score': %s", round,
                               round == 2 ? "true" : "false"),
                         200);
        assert_int_equal(served_move(lesson.served, &seats[1], 1, "'E G'"), 403);
        served_ask_game(lesson.served, &seats[0], "GET", "", NULL);
        assert_answer(lesson.served, "winner", round == 2 ? "1" : "null");
    }
    look(&lesson, lesson.teacher);
    assert_contains(lesson.served->body, "\"winners\": [0, 0, 0], \"cut_short\": 1");
    assert_int_equal(order(&lesson, "'board', 'settings': {'game': 'sprouts', 'spots': 99}"), 422);
    assert_int_equal(order(&lesson, "'board', 'settings': {'game': 'sprouts', 'first': 'Me'}"),
                     422);
    assert_int_equal(order(&lesson, "'board', 'settings': " ONE_CROSS), 200);
    assert_int_equal(order(&lesson, "'pair', 'round': 2"), 200);
    take_seats(&lesson, seats);
    served_ask_game(lesson.served, &seats[0], "GET", "", NULL);
    assert_answer(lesson.served, "game", "'brussels'");
}

TEST(the_wall_hears_of_a_move_in_a_few_bytes) {
    g_auto(Lesson) lesson = {0};
    open_room(&lesson, ONE_SPOT, 30);
    assert_int_equal(order(&lesson, "'pair', 'round': 0"), 200);
    g_autoptr(json_t) boards = boards_of(&lesson);
    const Seat seat = seat_at(&lesson, json_array_get(boards, 7), 0);
    g_autofree char *line = g_strdup_printf("GET api/rooms/%s/events", lesson.id);
    g_autoptr(GDataInputStream) stream = served_send(lesson.served, line, lesson.teacher, NULL);
    assert_int_equal(served_move(lesson.served, &seat, 0, TWO_MOVES[0]), 200);
    do {
        assert_int_equal(served_event(lesson.served, stream), 1);
        assert_true(json_dumpb(lesson.served->json, NULL, 0, JSON_COMPACT) < 100);
    } while (json_integer_value(json_array_get(served_value(lesson.served, "plies"), 7)) != 1);
}

TEST(a_class_may_mistype_and_a_guesser_is_stopped) {
    enum { MISTAKES = 30 * 9, MOST_TRIES = 1000 };
    g_auto(Lesson) lesson = {0};
    open_room(&lesson, ONE_SPOT, 0);
    for (int i = 0; i < MISTAKES; i++) {
        assert_int_equal(find(&lesson, "AAAAAAAA"), 404);
    }
    g_autofree char *lower = g_ascii_strdown(lesson.code, -1);
    g_autofree char *loose = g_strdup_printf(" %.4s - %s", lower, lower + 4);
    g_autofree char *longer = g_strconcat(lesson.code, "B", NULL);
    assert_int_equal(find(&lesson, longer), 404);
    assert_int_equal(find(&lesson, loose), 200);
    assert_contains(lesson.served->body, lesson.id);
    int tries = 0;
    while (find(&lesson, "AAAAAAAA") != 429) {
        assert_true(++tries < MOST_TRIES);
    }
    join(&lesson, "By the QR code");
    assert_int_equal(order(&lesson, "'code'"), 200);
    assert_int_equal(knock(&lesson, "Old code", "new"), 403);
}

TEST(codes_and_rooms_have_their_time) {
    g_auto(Lesson) lesson = {0};
    Seat seats[2];
    open_room(&lesson, ONE_SPOT, 2);
    assert_int_equal(order(&lesson, "'pair', 'round': 0"), 200);
    take_seats(&lesson, seats);
    served_stop(lesson.served, SIGTERM);
    run_sql(lesson.served, "UPDATE rooms SET body = json_set(body, '$.code_until_ms', 1)");
    served_start(lesson.served, "");
    assert_int_equal(find(&lesson, lesson.code), 404);
    assert_int_equal(knock(&lesson, "Cy", "new"), 403);
    look(&lesson, lesson.teacher);
    assert_answer(lesson.served, "code", "null");
    served_stop(lesson.served, SIGTERM);
    run_sql(lesson.served, "UPDATE rooms SET expires_ms = 1");
    served_start(lesson.served, "");

    open_room(&lesson, ONE_SPOT, 2);
    assert_int_equal(served_ask_game(lesson.served, &seats[0], "GET", "", NULL), 404);
    assert_int_equal(order(&lesson, "'pair', 'round': 0"), 200);
    take_seats(&lesson, seats);
    assert_int_equal(ask(&lesson, "DELETE", "", lesson.teacher, NULL), 204);
    assert_int_equal(ask(&lesson, "GET", "", lesson.keys[1], NULL), 404);
    assert_int_equal(served_ask_game(lesson.served, &seats[0], "GET", "", NULL), 404);
    served_stop(lesson.served, SIGTERM);
    assert_int_equal(
        run_sql(lesson.served, "SELECT (SELECT count(*) FROM rooms) + count(*) FROM games"), 0);
}

TEST(a_full_disk_changes_nothing) {
    g_auto(Lesson) lesson = {0};
    open_room(&lesson, ONE_SPOT, 4);
    struct rlimit usual;
    assert_int_equal(prlimit(lesson.served->pid, RLIMIT_FSIZE, NULL, &usual), 0);
    assert_int_equal(
        prlimit(lesson.served->pid, RLIMIT_FSIZE, &(struct rlimit){1, usual.rlim_max}, NULL), 0);
    assert_int_equal(order(&lesson, "'pair', 'round': 0"), 507);
    assert_int_equal(knock(&lesson, "Cy", "new"), 507);
    assert_int_equal(ask(&lesson, "DELETE", "", lesson.teacher, NULL), 507);
    assert_int_equal(prlimit(lesson.served->pid, RLIMIT_FSIZE, &usual, NULL), 0);
    assert_int_equal(order(&lesson, "'pair', 'round': 0"), 200);
    assert_int_equal(json_array_size(served_value(lesson.served, "pupils")), 4);
    served_stop(lesson.served, SIGTERM);
    assert_int_equal(run_sql(lesson.served, "SELECT count(*) FROM games"), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_class_of_thirty_plays_rounds_across_a_kill),
        cmocka_unit_test(thirty_who_join_at_once_all_get_in),
        cmocka_unit_test(nobody_acts_as_another),
        cmocka_unit_test(names_are_text_and_told_apart),
        cmocka_unit_test(a_lost_place_is_given_back_by_the_teacher_alone),
        cmocka_unit_test(control_moves_to_another_device),
        cmocka_unit_test(the_host_alone_gives_a_lost_class_back),
        cmocka_unit_test(a_deleted_class_leaves_no_name_on_the_disk),
        cmocka_unit_test(renaming_and_removing_reach_the_games),
        cmocka_unit_test(a_round_closes_with_games_unfinished),
        cmocka_unit_test(the_wall_hears_of_a_move_in_a_few_bytes),
        cmocka_unit_test(a_class_may_mistype_and_a_guesser_is_stopped),
        cmocka_unit_test(codes_and_rooms_have_their_time),
        cmocka_unit_test(a_full_disk_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
