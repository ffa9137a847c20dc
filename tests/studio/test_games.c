/* Playing through the routes. */
#include "games/games.h"
#include "support/served.h"

#define TWO_SPOTS "'game': 'sprouts', 'spots': [[30, 50], [70, 50]]"
#define ACROSS "{'stroke': [[30, 50], [70, 50]]}"
#define OVER "{'stroke': [[30, 50], [50, 20], [70, 50]]}"

static int ply_of(const Served *served) {
    return (int)json_integer_value(served_value(served, "ply"));
}

/* The state's verdict is what the command says of the record. */
static void assert_record_agrees(Served *served, const Seat *seat) {
    assert_int_equal(served_ask_game(served, seat, "GET", "/record", NULL), 200);
    scratch_write(served->scratch, "game.json", served->body);
    assert_runs(served->scratch, "leadlight check --json game.json");
    served_ask_game(served, seat, "GET", "", NULL);
    g_autoptr(json_t) verdict = json_loads(served->scratch->out, 0, NULL);
    assert_true(json_equal(verdict, served_value(served, "verdict")));
}

/* As a page does: the very line that was shown, unless others had to move. */
static char *hinted_move(Served *served, const Seat *seat) {
    assert_int_equal(served_ask_game(served, seat, "GET", "/hint", NULL), 200);
    return json_dumps(
        served_value(served, json_is_true(served_value(served, "room")) ? "text" : "move"),
        JSON_ENCODE_ANY);
}

TEST(drawn_and_typed_moves_make_a_record) {
    g_autoptr(Served) served = served_running();
    const Seat seat = served_create(served, "{" TWO_SPOTS ", 'first': 'Zoë <b>'}");
    assert_int_equal(strlen(seat.id), 32);
    assert_int_equal(served_move(served, &seat, 0, ACROSS), 200);
    assert_answer(served, "to_move", "2");
    assert_int_equal(served_move(served, &seat, 1, "'1(4)2'"), 200);
    assert_answer(served, "ply", "2");
    assert_answer(served, "players", "['Zoë <b>', 'Second player']");
    assert_record_agrees(served, &seat);
    assert_answer(served, "verdict.moves", "2");
    assert_int_equal(served_ask_game(served, &seat, "GET", "?move=1", NULL), 200);
    assert_answer(served, "view.counters.moves", "1");
    assert_int_equal(served_ask_game(served, &seat, "GET", "?move=3", NULL), 422);
}

TEST(a_refused_move_gives_its_rule_and_place_and_changes_nothing) {
    static const char *const CASES[][2] = {
        {"{'stroke': [[30, 50], [45, 40], [45, 60], [70, 50]]}", "'crossing'"},
        {"{'stroke': [[30, 50], [10, 10]]}", "'off-spot'"},
        {"'1(4)9'", "'unknown-spot'"},
        {"'hello'", "'syntax'"},
        {"'II'", "'syntax'"},
        {"7", "'syntax'"},
        {"{'undo': 2}", "'nothing-to-undo'"},
        {"{'redo': 1}", "'nothing-to-undo'"},
        {"{'redo': -1}", "'syntax'"},
        {"{'end': true}", "'syntax'"},
        {"{'resign': 1}", "'syntax'"}};
    g_autoptr(Served) served = served_running();
    const Seat seat = served_create(served, "{" TWO_SPOTS "}");
    served_move(served, &seat, 0, ACROSS);
    g_autoptr(json_t) before = json_incref(served->json);
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        assert_int_equal(served_move(served, &seat, 1, CASES[i][0]), 422);
        assert_answer(served, "error.code", CASES[i][1]);
    }
    served_move(served, &seat, 1, CASES[0][0]);
    assert_answer(served, "error.place.point", "[45, 50]");
    assert_int_equal(served_ask_game(served, &seat, "POST", "/try", "{'move': " OVER "}"), 200);
    assert_answer(served, "view.counters.moves", "2");
    assert_int_equal(served_ask_game(served, &seat, "POST", "/ways", "{'ends': [0, 1]}"), 200);
    assert_true(json_array_size(served_value(served, "ways")) > 0);
    assert_int_equal(served_ask_game(served, &seat, "POST", "/ways", "{'ends': [1e9]}"), 422);
    served_ask_game(served, &seat, "GET", "", NULL);
    assert_true(json_equal(before, served->json));
}

TEST(a_move_that_reads_two_ways_is_ambiguous) {
    g_autoptr(Served) served = served_running();
    const Seat seat = served_create(served, "{'game': 'lacuna', 'tokens': 'any'}");
    assert_answer(served, "drew", "null");
    assert_int_equal(served_move(served, &seat, 0, "'A D'"), 200);
    assert_int_equal(served_move(served, &seat, 1, "'A D'"), 422);
    assert_answer(served, "error.code", "'ambiguous'");
    assert_int_equal(served_move(served, &seat, 1, "{'end': true}"), 200);
    assert_answer(served, "to_move", "null");
    assert_record_agrees(served, &seat);
}

TEST(bad_settings_are_refused) {
    static const char *const CASES[] = {"{}",
                                        "{'game': 'chess'}",
                                        "{'game': 'sprouts', 'spots': 0}",
                                        "{'game': 'sprouts', 'spots': 200}",
                                        "{'game': 'sprouts', 'spots': 2.5}",
                                        "{'game': 'sprouts', 'anchors': 12}",
                                        "{'game': 'sprouts', 'crosses': 2}",
                                        "{'game': 'sprouts', 'second': 'Bye'}",
                                        "{'game': 'lacuna', 'rules': '/etc/hostname'}",
                                        "{'game': 'lacuna', 'opponent': 'cat'}",
                                        "{'game': 'lacuna', 'side': 3}",
                                        "{'game': 'lacuna', 'first': []}",
                                        "{'game': 'lacuna', 'moves': []}",
                                        "{'game': 'sprouts', 'spots': [[5, 5], [5, 5]]}"};
    g_autoptr(Served) served = served_running();
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        assert_int_equal(served_ask(served, "POST api/games", NULL, CASES[i]), 422);
    }
    assert_int_equal(served_ask(served, "POST api/games", NULL, "{'game'"), 400);
    served_ask(served, "GET api/games", HOST_KEY, NULL);
    assert_answer(served, "games", "[]");
    for (int spots = 1; spots <= 20; spots++) {
        g_autofree char *settings = g_strdup_printf("{'game': 'sprouts', 'spots': %d}", spots);
        served_create(served, settings);
        assert_int_equal(json_array_size(served_value(served, "view.vertices")), spots);
    }
}

TEST(undo_redo_and_room_each_add_one_to_ply) {
    g_autoptr(Served) served = served_running();
    const Seat seat = served_create(served, "{" TWO_SPOTS ", 'second': 'Ben'}");
    served_move(served, &seat, 0, ACROSS);
    served_move(served, &seat, 1, OVER);
    g_autoptr(json_t) view = json_incref(served_value(served, "view"));
    g_autoptr(json_t) verdict = json_incref(served_value(served, "verdict"));
    assert_int_equal(served_move(served, &seat, 2, "{'undo': 2}"), 200);
    assert_answer(served, "can_undo", "false");
    assert_int_equal(served_move(served, &seat, 3, "{'redo': 2}"), 200);
    assert_true(json_equal(view, served_value(served, "view")));
    assert_int_equal(served_move(served, &seat, 4, "{'room': true}"), 200);
    assert_true(json_equal(verdict, served_value(served, "verdict")));
    assert_int_equal(served_move(served, &seat, 5, "'undo'"), 200);
    assert_answer(served, "can_redo", "true");
    assert_int_equal(served_move(served, &seat, 6, "'1(4)3'"), 200);
    assert_answer(served, "can_redo", "false");
    assert_record_agrees(served, &seat);
}

TEST(the_studio_draws_the_tokens_and_undo_gives_no_other_draw) {
    g_autoptr(Served) served = served_running();
    const Seat seat = served_create(
        served, "{'game': 'lacuna', 'anchors': 12, 'tokens': {'2': 2, '3': 2, '4': 2, '5': 2}}");
    g_autoptr(json_t) first = json_incref(served_value(served, "drew"));
    assert_int_equal(json_array_size(first), 2);
    assert_int_equal(
        served_move(served, &seat, 0,
                    "{'node': [50, 50], 'Drew': [2, 2], 'strands': [{'to': 'A'}, {'to': 'D'}]}"),
        422);
    assert_contains(served->body, "the studio draws");
    assert_int_equal(served_move(served, &seat, 0, "'A D', 'drew': [2, 2]"), 422);
    assert_contains(served->body, "the studio draws");
    assert_int_equal(served_move(served, &seat, 0, "'A B C D E F'"), 422);
    g_autofree char *move = hinted_move(served, &seat);
    g_autoptr(json_t) second = NULL;
    for (int ply = 0; ply < 12; ply += 2) {
        assert_int_equal(served_move(served, &seat, ply, move), 200);
        second = second ? second : json_incref(served_value(served, "drew"));
        assert_true(json_equal(second, served_value(served, "drew")));
        served_ask_game(served, &seat, "GET", "/record", NULL);
        assert_true(json_equal(first, served_value(served, "moves.0.drew")));
        served_move(served, &seat, ply + 1, "{'undo': 1}");
        assert_true(json_equal(first, served_value(served, "drew")));
    }
}

TEST(hints_and_the_computer_finish_every_game) {
    g_autoptr(Served) served = served_running();
    for (GameKind kind = 0; kind < GAME_KIND_COUNT; kind++) {
        g_autofree char *settings =
            g_strdup_printf("{'game': '%s', 'opponent': 'computer'%s}", GAME_NAMES[kind],
                            kind == GAME_LACUNA ? ", 'anchors': 8, 'tokens': '2x3 3x2'" : "");
        const Seat seat = served_create(served, settings);
        while (!json_is_null(served_value(served, "to_move"))) {
            const int ply = ply_of(served);
            g_autofree char *move = hinted_move(served, &seat);
            assert_int_equal(served_move(served, &seat, ply, move), 200);
            assert_int_equal(ply_of(served), ply + 1);
            if (json_is_true(served_value(served, "thinking"))) {
                served_await(served, &seat, ply + 2);
            }
        }
        assert_record_agrees(served, &seat);
        assert_answer(served, "verdict.over", "true");
    }
}

TEST(against_the_computer_undo_returns_to_the_players_turn) {
    g_autoptr(Served) served = served_running();
    const Seat seat = served_create(
        served,
        "{'game': 'sprouts', 'spots': 4, 'opponent': 'computer', 'level': 'easy', 'side': 2}");
    served_await(served, &seat, 1);
    assert_answer(served, "can_undo", "false");
    assert_int_equal(served_move(served, &seat, 1, "{'undo': 1}"), 422);
    g_autofree char *move = hinted_move(served, &seat);
    served_move(served, &seat, 1, move);
    served_await(served, &seat, 3);
    served_move(served, &seat, 3, "{'undo': 1}");
    assert_answer(served, "verdict.moves", "1");
    served_move(served, &seat, 4, "{'redo': 1}");
    assert_answer(served, "verdict.moves", "3");
}

TEST(a_game_by_link_has_two_seats) {
    g_autoptr(Served) served = served_running();
    const Seat maker = served_create(served, "{" TWO_SPOTS ", 'opponent': 'link'}");
    g_autoptr(GDataInputStream) stream = served_follow(served, &maker);
    assert_int_equal(served_event(served, stream), 0);
    assert_int_equal(served_ask_game(served, &maker, "POST", "/join", "{'invite': ''}"), 403);
    g_autofree char *nobody = g_strdup_printf("{'invite': '%s', 'name': 'bye'}", maker.invite);
    assert_int_equal(served_ask_game(served, &maker, "POST", "/join", nobody), 422);
    const Seat guest = served_join(served, &maker, "Ben");
    assert_int_equal(served_event(served, stream), 0);
    assert_answer(served, "players.1", "'Ben'");
    assert_null(served_value(served, "key"));
    g_autofree char *again = g_strdup_printf("{'invite': '%s'}", maker.invite);
    assert_int_equal(served_ask_game(served, &maker, "POST", "/join", again), 409);
    Seat other = maker;
    other.key[0] = '\0';
    assert_int_equal(served_move(served, &other, 0, ACROSS), 401);
    g_strlcpy(other.key, HOST_KEY, sizeof other.key);
    assert_int_equal(served_move(served, &other, 0, ACROSS), 403);
    assert_int_equal(served_move(served, &guest, 0, ACROSS), 403);
    assert_int_equal(served_move(served, &maker, 0, ACROSS), 200);
    assert_int_equal(served_move(served, &maker, 0, ACROSS), 409);
    assert_int_equal(served_event(served, stream), 1);
    static const char *const OFFERS[] = {"{'undo': 1}", "'undo'", "{'redo': 1}", "{'room': true}",
                                         "{'end': true}"};
    for (size_t i = 0; i < G_N_ELEMENTS(OFFERS); i++) {
        assert_int_equal(served_move(served, &guest, 1, OFFERS[i]), 422);
        assert_answer(served, "error.code", "'needs-consent'");
    }
    assert_int_equal(served_ask_game(served, &guest, "DELETE", "", NULL), 403);
    assert_int_equal(served_ask_game(served, &maker, "DELETE", "", NULL), 204);
    assert_int_equal(served_event(served, stream), -1);
    assert_int_equal(served_ask_game(served, &maker, "GET", "", NULL), 404);
}

TEST(either_seat_may_resign_at_any_time) {
    g_autoptr(Served) served = served_running();
    for (int i = 0; i < 2 * GAME_KIND_COUNT; i++) {
        g_autofree char *settings =
            g_strdup_printf("{'game': '%s', 'opponent': 'link'}", GAME_NAMES[i / 2]);
        const Seat maker = served_create(served, settings);
        const Seat guest = served_join(served, &maker, "Ben");
        assert_int_equal(served_move(served, i % 2 ? &guest : &maker, 0, "{'resign': true}"), 200);
        assert_int_equal(served_move(served, i % 2 ? &maker : &guest, 1, "{'resign': true}"), 422);
        assert_record_agrees(served, &maker);
        assert_answer(served, "verdict.winner", i % 2 ? "1" : "2");
        assert_runs(served->scratch, "leadlight convert game.json --to text | leadlight convert - "
                                     "--to json | leadlight check --json -");
        assert_contains(served->scratch->out, i % 2 ? "\"winner\": 1" : "\"winner\": 2");
    }
}

TEST(a_tally_follows_the_players_across_rematches) {
    g_autoptr(Served) served = served_running();
    const Seat first = served_create(served, "{" TWO_SPOTS ", 'first': 'Ada', 'second': 'Ben'}");
    served_move(served, &first, 0, ACROSS);
    served_move(served, &first, 1, "{'resign': true}");
    assert_answer(served, "tally.wins", "[1, 0]");
    g_autofree char *rematch = g_strdup_printf("{'rematch': '%s'}", first.id);
    assert_int_equal(served_ask(served, "POST api/games", NULL, rematch), 401);
    const Seat second = served_create(served, rematch);
    assert_answer(served, "players", "['Ben', 'Ada']");
    served_move(served, &second, 0, "{'resign': true}");
    assert_answer(served, "tally", "{'games': 2, 'wins': [0, 2], 'draws': 0}");
    served_ask_game(served, &first, "GET", "", NULL);
    assert_answer(served, "tally.wins", "[2, 0]");
    served_move(served, &first, 2, "{'undo': 1}");
    served_ask_game(served, &second, "GET", "", NULL);
    assert_answer(served, "tally.wins", "[0, 1]");
}

TEST(only_the_host_lists_games) {
    g_autoptr(Served) served = served_running();
    const Seat seat = served_create(served, "{" TWO_SPOTS "}");
    served_create(served, "{'game': 'lacuna'}");
    served_create(served, "{'game': 'lacuna', 'practice': true}");
    assert_int_equal(served_ask(served, "GET api/games", NULL, NULL), 401);
    assert_int_equal(served_ask(served, "GET api/games", seat.key, NULL), 403);
    assert_int_equal(served_ask(served, "GET api/games", HOST_KEY, NULL), 200);
    assert_int_equal(json_array_size(served_value(served, "games")), 2);
    g_autofree char *ids = g_strdup_printf("{'ids': ['%s', '%%', 7]}", seat.id);
    assert_int_equal(served_ask(served, "POST api/games/summaries", NULL, ids), 200);
    assert_int_equal(json_array_size(served_value(served, "games")), 1);
    assert_answer(served, "games.0.game", "'sprouts'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drawn_and_typed_moves_make_a_record),
        cmocka_unit_test(a_refused_move_gives_its_rule_and_place_and_changes_nothing),
        cmocka_unit_test(a_move_that_reads_two_ways_is_ambiguous),
        cmocka_unit_test(bad_settings_are_refused),
        cmocka_unit_test(undo_redo_and_room_each_add_one_to_ply),
        cmocka_unit_test(the_studio_draws_the_tokens_and_undo_gives_no_other_draw),
        cmocka_unit_test(hints_and_the_computer_finish_every_game),
        cmocka_unit_test(against_the_computer_undo_returns_to_the_players_turn),
        cmocka_unit_test(a_game_by_link_has_two_seats),
        cmocka_unit_test(either_seat_may_resign_at_any_time),
        cmocka_unit_test(a_tally_follows_the_players_across_rematches),
        cmocka_unit_test(only_the_host_lists_games),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
