/* Nothing is lost or played twice: races, kills, a full disk, and the database's versions. */
#include "engine/record/reader.h"
#include "games/sprouts/solver/solver.h"
#include "support/served.h"

#include <signal.h>
#include <sqlite3.h>
#include <sys/resource.h>

#define TWO_SPOTS "{'game': 'sprouts', 'spots': [[30, 50], [70, 50]]}"
#define ACROSS "{'stroke': [[30, 50], [70, 50]]}"
#define REFUSED "leadlight studio --no-browser --port 0 --data data"

static void run_sql(const Served *served, const char *sql) {
    assert_runs(served->scratch, "mkdir -p data");
    g_autofree char *path = scratch_path(served->scratch, "data/games.sqlite");
    sqlite3 *database = NULL;
    assert_int_equal(sqlite3_open(path, &database), SQLITE_OK);
    assert_int_equal(sqlite3_exec(database, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(database);
}

static const char *move_for(int ply) {
    return ply % 2 ? "{'undo': 1}" : ACROSS;
}

TEST(many_moves_at_once_for_one_turn_give_one) {
    enum { RIVALS = 12 };
    g_autoptr(Served) served = served_running();
    const Seat seat = served_create(served, TWO_SPOTS);
    GDataInputStream *answers[RIVALS];
    for (int i = 0; i < RIVALS; i++) {
        answers[i] = served_send_move(served, &seat, 0, i % 2 ? ACROSS : "'1(3)2'");
    }
    int accepted = 0;
    for (int i = 0; i < RIVALS; i++) {
        const int status = served_read(served, answers[i]);
        assert_true(status == 200 || status == 409);
        accepted += status == 200;
    }
    assert_int_equal(accepted, 1);
    served_ask_game(served, &seat, "GET", "", NULL);
    assert_answer(served, "verdict.moves", "1");
}

/* Each game's next move is sent as soon as its last is answered, so that a kill finds some being
 * judged, some being written and some being answered. */
TEST(every_answered_move_outlives_repeated_kills_under_load) {
    enum { GAMES = 24, KILLS = 8 };
    g_autoptr(Served) served = served_running();
    Seat seats[GAMES];
    int plies[GAMES] = {0};
    for (int i = 0; i < GAMES; i++) {
        seats[i] = served_create(served, TWO_SPOTS);
    }
    for (int kill = 0; kill < KILLS; kill++) {
        GDataInputStream *answers[GAMES];
        for (int i = 0; i < GAMES; i++) {
            answers[i] = served_send_move(served, &seats[i], plies[i], move_for(plies[i]));
        }
        for (int turn = 0; turn < 11 * kill; turn++) {
            const int i = turn % GAMES;
            assert_int_equal(served_read(served, answers[i]), 200);
            plies[i]++;
            answers[i] = served_send_move(served, &seats[i], plies[i], move_for(plies[i]));
        }
        served_stop(served, SIGKILL);
        served_start(served, "");
        for (int i = 0; i < GAMES; i++) {
            const bool was_answered = served_read(served, answers[i]) == 200;
            const int again = served_move(served, &seats[i], plies[i], move_for(plies[i]));
            assert_true(again == 409 || (again == 200 && !was_answered));
            served_ask_game(served, &seats[i], "GET", "", NULL);
            assert_int_equal(json_integer_value(served_value(served, "ply")), ++plies[i]);
            assert_answer(served, "verdict.moves", plies[i] % 2 ? "1" : "0");
        }
    }
}

static void limit_disk(const Served *served, rlim_t bytes) {
    assert_int_equal(
        prlimit(served->pid, RLIMIT_FSIZE, &(struct rlimit){bytes, RLIM_INFINITY}, NULL), 0);
}

TEST(a_full_disk_takes_no_seat_and_starts_no_rematch) {
    g_autoptr(Served) served = served_running();
    const Seat maker = served_create(served, "{'game': 'sprouts', 'opponent': 'link'}");
    g_autofree char *join = g_strdup_printf("{'invite': '%s', 'name': 'Cy'}", maker.invite);
    limit_disk(served, 1);
    assert_int_equal(served_ask_game(served, &maker, "POST", "/join", join), 507);
    limit_disk(served, RLIM_INFINITY);
    const Seat guest = served_join(served, &maker, "Ben");
    served_move(served, &guest, 0, "{'resign': true}");
    served_ask_game(served, &maker, "POST", "/offers", "{'ply': 1, 'offer': 'rematch'}");
    const char *accept = "{'ply': 1, 'accept': 'rematch'}";
    limit_disk(served, 1);
    assert_int_equal(served_ask_game(served, &guest, "POST", "/offers", accept), 507);
    assert_int_equal(served_ask_game(served, &guest, "POST", "/seat", "{}"), 507);
    limit_disk(served, RLIM_INFINITY);
    assert_int_equal(served_ask_game(served, &guest, "POST", "/offers", accept), 200);
    served_ask(served, "GET api/games", HOST_KEY, NULL);
    assert_int_equal(json_array_size(served_value(served, "games")), 2);
}

TEST(a_full_disk_is_reported_and_harms_no_game) {
    g_autoptr(Served) served = served_running();
    const Seat seat = served_create(served, TWO_SPOTS);
    limit_disk(served, 1);
    assert_int_equal(served_move(served, &seat, 0, ACROSS), 507);
    assert_contains(served->body, "nothing has changed");
    assert_int_equal(served_ask(served, "POST api/games", NULL, TWO_SPOTS), 507);
    assert_int_equal(served_ask_game(served, &seat, "DELETE", "", NULL), 507);
    assert_int_equal(served_ask_game(served, &seat, "GET", "", NULL), 200);
    assert_answer(served, "verdict.moves", "0");
    limit_disk(served, RLIM_INFINITY);
    assert_int_equal(served_move(served, &seat, 0, ACROSS), 200);
}

TEST(a_game_that_has_left_memory_plays_on) {
    enum { AT_ONCE = 100, ROUNDS = 11 };
    g_autoptr(Served) served = served_running();
    const Seat seat = served_create(served, TWO_SPOTS);
    assert_int_equal(served_move(served, &seat, 0, ACROSS), 200);
    for (int round = 0; round < ROUNDS; round++) {
        GDataInputStream *answers[AT_ONCE];
        for (int i = 0; i < AT_ONCE; i++) {
            answers[i] = served_send(served, "POST api/games", NULL, TWO_SPOTS);
        }
        for (int i = 0; i < AT_ONCE; i++) {
            assert_int_equal(served_read(served, answers[i]), 201);
        }
    }
    assert_int_equal(served_move(served, &seat, 1, "{'undo': 1}"), 200);
    assert_answer(served, "can_redo", "true");
}

TEST(a_stop_ends_streams_and_workers_and_keeps_no_key) {
    g_autoptr(Served) served = served_running();
    const Seat seat = served_create(served, "{'game': 'sprouts', 'opponent': 'link'}");
    const Seat guest = served_join(served, &seat, "Ben");
    assert_int_equal(served_move(served, &seat, 0, "'1(4)2'"), 200);
    const Seat owed = served_create(
        served, "{'game': 'lacuna', 'opponent': 'computer', 'level': 'expert', 'side': 2}");
    g_autoptr(GDataInputStream) stream = served_follow(served, &seat);
    assert_int_equal(served_event(served, stream), 1);
    assert_runs(served->scratch,
                "grep -l '^PPid:.%d$' /proc/[0-9]*/status >workers; test -s workers", served->pid);
    served_stop(served, SIGINT);
    assert_int_equal(served_event(served, stream), -1);
    assert_runs(served->scratch, "for worker in $(<workers); do test ! -e $worker || exit; done");
    assert_exits(served->scratch, 1, "grep -r -e %s -e %s -e %s -e " HOST_KEY " .", seat.key,
                 seat.invite, guest.key);
    served_start(served, "");
    served_await(served, &owed, 1);
}

/* The studio's one worker is stopped while it is idle, so that its next job cannot finish. */
static void signal_worker(const Served *served, const char *name) {
    assert_runs(served->scratch, "kill -%s $(</proc/%d/task/%d/children)", name, served->pid,
                served->pid);
}

static void play_past_a_dead_worker(Served *served, const Seat *seat, int ply, const char *move) {
    signal_worker(served, "STOP");
    GDataInputStream *answer = served_send_move(served, seat, ply, move);
    /* Once a later request has been answered, the move is with the worker. */
    served_create(served, "{'game': 'sprouts'}");
    signal_worker(served, "KILL");
    assert_int_equal(served_read(served, answer), 200);
    assert_int_equal(json_integer_value(served_value(served, "ply")), ply + 1);
}

TEST(a_drawing_that_does_not_finish_is_laid_out_afresh) {
    g_autoptr(Served) served = served_running();
    const Seat seat = served_create(served, "{'game': 'sprouts', 'first': 'Ada'}");
    assert_int_equal(served_move(served, &seat, 0, "'1(4)2'"), 200);
    g_autoptr(json_t) spot = json_incref(served_value(served, "view.vertices.0.at"));
    play_past_a_dead_worker(served, &seat, 1, "'1(5)3'");
    assert_false(json_equal(spot, served_value(served, "view.vertices.0.at")));
    play_past_a_dead_worker(served, &seat, 2, "{'room': true}");
    assert_answer(served, "moves", "['1(4)2', '1(5)3']");
    assert_answer(served, "players.0", "'Ada'");
}

TEST(the_expert_still_wins_when_its_workers_die) {
    g_autoptr(Served) served = served_running();
    const char *settings =
        "{'game': 'sprouts', 'spots': 4, 'opponent': 'computer', 'level': 'expert', 'side': 2}";
    const Seat first = served_create(served, settings);
    served_await(served, &first, 1);
    signal_worker(served, "STOP");
    const Seat seat = served_create(served, settings);
    signal_worker(served, "KILL");
    served_await(served, &seat, 1);
    served_ask_game(served, &seat, "GET", "/record", NULL);
    g_autoptr(Record) record = record_from_text("game", served->body, NULL);
    g_autoptr(Solver) solver = solver_new((SolverBudget){.work = 100000});
    assert_int_equal(solver_winner(solver, record->game), PLAYER_FIRST);
}

static Served *served_with_version(int version) {
    Served *served = served_new();
    g_autofree char *path =
        g_strdup_printf(LEADLIGHT_SOURCE_DIR "/tests/studio/version-%d.sql", version);
    g_autofree char *sql = NULL;
    assert_true(g_file_get_contents(path, &sql, NULL, NULL));
    run_sql(served, sql);
    return served;
}

/* Starts the studio as if this many more days had passed, and counts its games. */
static size_t games_left_after(Served *served, int days) {
    served_stop(served, SIGTERM);
    g_autofree char *sql = g_strdup_printf("UPDATE games SET updated_ms = updated_ms - %d * 864e5,"
                                           " spared_ms = spared_ms - %d * 864e5",
                                           days, days);
    run_sql(served, sql);
    served_start(served, "");
    served_create(served, "{'game': 'lacuna', 'practice': true}"); /* saved after the deletions */
    served_ask(served, "GET api/games", HOST_KEY, NULL);
    return json_array_size(served_value(served, "games"));
}

TEST(only_games_by_link_expire_and_old_ones_have_their_full_time) {
    g_autoptr(Served) served = served_with_version(1);
    run_sql(served, "UPDATE games SET updated_ms = 0");
    served_start(served, "");
    const Seat played = served_create(served, "{'game': 'sprouts', 'opponent': 'link'}");
    assert_answer(served, "kept_days", "30");
    assert_int_equal(games_left_after(served, 29), 4);
    served_join(served, &played, "Ben");
    assert_int_equal(games_left_after(served, 2), 3);
    assert_int_equal(served_ask_game(served, &played, "GET", "", NULL), 200);
    assert_int_equal(games_left_after(served, 3650), 2);
    assert_int_equal(served_ask_game(served, &played, "GET", "", NULL), 404);
}

TEST(version_1_opens_and_its_owed_turn_is_played) {
    g_autoptr(Served) served = served_with_version(1);
    served_start(served, "");
    const Seat guest = {"11111111111111111111111111111111", "guest"};
    assert_int_equal(served_ask_game(served, &guest, "GET", "", NULL), 200);
    assert_answer(served, "players", "['Zoë', 'Ben']");
    assert_answer(served, "drew", "[4, 5]");
    assert_int_equal(served_move(served, &guest, 1, "{'resign': true}"), 200);
    assert_answer(served, "winner", "1");
    const Seat undone = {"22222222222222222222222222222222", "maker"};
    assert_int_equal(served_move(served, &undone, 3, "{'redo': 1}"), 200);
    assert_answer(served, "verdict.moves", "2");
    served_await(served, &(Seat){"33333333333333333333333333333333"}, 2);
    served_ask(served, "GET api/games", HOST_KEY, NULL);
    assert_int_equal(json_array_size(served_value(served, "games")), 3);
}

TEST(version_2_opens_with_its_offer_rematch_and_room) {
    g_autoptr(Served) served = served_with_version(2);
    run_sql(served, "UPDATE games SET updated_ms = 1e15; UPDATE rooms SET expires_ms = 1e15");
    served_start(served, "");
    served_ask(served, "GET api/games/11111111111111111111111111111111", NULL, NULL);
    assert_answer(served, "next", "'22222222222222222222222222222222'");
    const Seat maker = {"22222222222222222222222222222222", "maker"};
    served_ask_game(served, &maker, "GET", "", NULL);
    assert_answer(served, "drew", "[2, 4]");
    assert_int_equal(
        served_ask_game(served, &maker, "POST", "/offers", "{'ply': 1, 'accept': 'undo'}"), 200);
    assert_answer(served, "drew", "[3, 3]");
    assert_answer(served, "tally.wins", "[0, 1]");
    const Seat ada = {"33333333333333333333333333333333", "ada"};
    assert_int_equal(served_move(served, &ada, 0, "{'resign': true}"), 200);
    served_ask(served, "GET api/rooms/44444444444444444444444444444444", "cy", NULL);
    assert_answer(served, "boards.0.winner", "2");
}

TEST(a_backup_of_a_running_studio_can_be_restored) {
    g_autoptr(Served) served = served_running();
    const Seat seat = served_create(served, TWO_SPOTS);
    served_move(served, &seat, 0, ACROSS);
    g_autofree char *backup = g_strdup_printf("VACUUM INTO '%s/backup'", served->scratch->folder);
    run_sql(served, backup);
    assert_int_equal(served_ask_game(served, &seat, "DELETE", "", NULL), 204);
    served_stop(served, SIGTERM);
    assert_runs(served->scratch, "rm data/games.sqlite* && cp backup data/games.sqlite");
    served_start(served, "");
    assert_int_equal(served_move(served, &seat, 1, "{'undo': 1}"), 200);
}

static void assert_left_alone(const Served *served, const char *reason) {
    assert_runs(served->scratch, "cp data/games.sqlite before");
    assert_exits(served->scratch, 3, REFUSED);
    assert_contains(served->scratch->err, reason);
    assert_runs(served->scratch, "cmp data/games.sqlite before");
}

TEST(a_newer_damaged_or_foreign_database_is_refused_and_left_alone) {
    g_autoptr(Served) served = served_running();
    served_create(served, TWO_SPOTS);
    served_stop(served, SIGTERM);
    assert_runs(served->scratch, "cp data/games.sqlite good");
    run_sql(served, "PRAGMA user_version = 999");
    assert_left_alone(served, "install a newer one");
    assert_runs(served->scratch,
                "{ head -c 4096 good; tail -c +4097 good | tr '\\0-\\17' x; } >data/games.sqlite");
    assert_left_alone(served, "is damaged");
    assert_runs(served->scratch, "seq 1000 >data/games.sqlite");
    assert_left_alone(served, "is damaged");
    assert_runs(served->scratch, "rm data/games.sqlite*");
    run_sql(served, "CREATE TABLE pupils (name)");
    assert_left_alone(served, "another program's");
}

TEST(a_second_studio_points_to_the_first) {
    g_autoptr(Served) served = served_running();
    g_autofree char *address = g_strdup_printf("http://127.0.0.1:%d/", served->port);
    assert_exits(served->scratch, 3, REFUSED);
    assert_contains(served->scratch->err, address);
    scratch_write(served->scratch, "bin/xdg-open", "#!/bin/sh\necho \"$1\" >opened\n");
    assert_runs(served->scratch,
                "chmod +x bin/xdg-open && mkfifo opened && PATH=$PWD/bin:$PATH "
                "leadlight studio --data data >/dev/null && timeout 60 cat opened");
    assert_contains(served->scratch->out, address);
    assert_exits(served->scratch, 3, "leadlight studio --no-browser --data other --port %d",
                 served->port);
    assert_contains(served->scratch->err, "choose another with --port");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(many_moves_at_once_for_one_turn_give_one),
        cmocka_unit_test(every_answered_move_outlives_repeated_kills_under_load),
        cmocka_unit_test(a_full_disk_takes_no_seat_and_starts_no_rematch),
        cmocka_unit_test(only_games_by_link_expire_and_old_ones_have_their_full_time),
        cmocka_unit_test(a_full_disk_is_reported_and_harms_no_game),
        cmocka_unit_test(a_game_that_has_left_memory_plays_on),
        cmocka_unit_test(a_stop_ends_streams_and_workers_and_keeps_no_key),
        cmocka_unit_test(a_drawing_that_does_not_finish_is_laid_out_afresh),
        cmocka_unit_test(the_expert_still_wins_when_its_workers_die),
        cmocka_unit_test(version_1_opens_and_its_owed_turn_is_played),
        cmocka_unit_test(version_2_opens_with_its_offer_rematch_and_room),
        cmocka_unit_test(a_backup_of_a_running_studio_can_be_restored),
        cmocka_unit_test(a_newer_damaged_or_foreign_database_is_refused_and_left_alone),
        cmocka_unit_test(a_second_studio_points_to_the_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
