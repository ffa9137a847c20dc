/* Two people on their own devices: offers, rematches, seats, presence and the draws. */
#include "support/served.h"

#include <signal.h>

#define SPROUTS                                                                                    \
    "{'game': 'sprouts', 'spots': [[30, 50], [70, 50]], 'opponent': 'link', 'first': 'Ada'}"
#define ACROSS "{'stroke': [[30, 50], [70, 50]]}"
#define OVER "{'stroke': [[30, 50], [50, 20], [70, 50]]}"
#define NEW_KEY "00112233445566778899aabbccddeeff"

static int say(Served *served, const Seat *seat, int ply, const char *word, const char *kind) {
    g_autofree char *body = g_strdup_printf("{'ply': %d, '%s': '%s'}", ply, word, kind);
    return served_ask_game(served, seat, "POST", "/offers", body);
}

static void restart(Served *served) {
    served_stop(served, SIGKILL);
    served_start(served, "");
}

TEST(an_undo_needs_the_opponents_word_and_outlives_a_restart) {
    g_autoptr(Served) served = served_running();
    const Seat ada = served_create(served, SPROUTS);
    served_move(served, &ada, 0, ACROSS);
    assert_int_equal(say(served, &ada, 1, "offer", "undo"), 422);
    const Seat ben = served_join(served, &ada, "Ben");
    assert_int_equal(say(served, &ben, 1, "offer", "undo"), 422);
    assert_int_equal(say(served, &ben, 1, "accept", "undo"), 409);
    assert_int_equal(say(served, &ben, 1, "offer", "draw"), 422);
    assert_int_equal(say(served, &ben, 1, "offer", "end"), 422);
    assert_int_equal(say(served, &ben, 1, "offer", "rematch"), 422);
    served_move(served, &ben, 1, OVER);
    assert_int_equal(say(served, &ada, 1, "offer", "undo"), 409);
    assert_int_equal(say(served, &ada, 2, "offer", "undo"), 200);
    restart(served);
    served_ask_game(served, &ben, "GET", "", NULL);
    assert_answer(served, "offer", "{'kind': 'undo', 'by': 1, 'declined': false}");
    assert_answer(served, "ply", "2");
    Seat watcher = ada;
    g_strlcpy(watcher.key, HOST_KEY, sizeof watcher.key);
    assert_int_equal(say(served, &watcher, 2, "accept", "undo"), 403);
    assert_int_equal(say(served, &ada, 2, "accept", "undo"), 403);
    assert_int_equal(say(served, &ben, 2, "accept", "room"), 409);
    assert_int_equal(say(served, &ben, 2, "offer", "undo"), 409);
    assert_int_equal(say(served, &ben, 2, "accept", "undo"), 200);
    assert_answer(served, "moves", "[]");
    assert_answer(served, "ply", "3");
    assert_answer(served, "offer", "null");
    assert_int_equal(say(served, &ben, 2, "accept", "undo"), 409);
}

TEST(an_offer_is_declined_withdrawn_or_passed_by) {
    g_autoptr(Served) served = served_running();
    const Seat ada = served_create(served, SPROUTS);
    const Seat ben = served_join(served, &ada, "Ben");
    served_move(served, &ada, 0, ACROSS);
    say(served, &ada, 1, "offer", "undo");
    assert_int_equal(say(served, &ben, 1, "decline", "undo"), 200);
    assert_answer(served, "offer.declined", "true");
    assert_int_equal(say(served, &ada, 1, "offer", "undo"), 409);
    assert_int_equal(say(served, &ben, 1, "accept", "undo"), 409);
    say(served, &ada, 1, "offer", "room");
    assert_int_equal(say(served, &ada, 1, "decline", "room"), 200);
    assert_answer(served, "offer", "null");
    say(served, &ada, 1, "offer", "room");
    served_move(served, &ben, 1, OVER);
    assert_int_equal(say(served, &ben, 2, "accept", "room"), 409);
    say(served, &ada, 2, "offer", "room");
    assert_int_equal(say(served, &ben, 2, "offer", "room"), 200);
    assert_answer(served, "ply", "3");
    assert_answer(served, "verdict.moves", "2");
    for (int asked = 0; say(served, &ada, 3, "offer", "undo") != 429; asked++) {
        assert_true(asked < 1000);
    }
    assert_contains(served->head, "Retry-After");
}

TEST(a_rematch_swaps_sides_keeps_the_keys_and_is_told_to_watchers) {
    g_autoptr(Served) served = served_running();
    const Seat ada =
        served_create(served, "{'game': 'lacuna', 'opponent': 'link', 'first': 'Ada'}");
    Seat ben = served_join(served, &ada, "Ben");
    say(served, &ben, 0, "offer", "end");
    assert_int_equal(say(served, &ada, 0, "accept", "end"), 200);
    assert_answer(served, "to_move", "null");
    assert_int_equal(say(served, &ada, 1, "offer", "rematch"), 200);
    g_autoptr(GDataInputStream) stream = served_follow(served, &ada);
    served_event(served, stream);
    assert_answer(served, "next", "null");
    assert_int_equal(say(served, &ben, 1, "accept", "rematch"), 200);
    assert_int_equal(say(served, &ben, 1, "offer", "rematch"), 422);
    assert_int_equal(served_event(served, stream), 1);
    g_strlcpy(ben.id, json_string_value(served_value(served, "next")), sizeof ben.id);
    restart(served);
    served_ask_game(served, &ben, "GET", "/seat", NULL);
    assert_answer(served, "seat", "1");
    assert_int_equal(served_ask_game(served, &ben, "POST", "/join", "{'invite': ''}"), 403);
    assert_int_equal(served_move(served, &ben, 0, "{'resign': true}"), 200);
    assert_answer(served, "players", "['Ben', 'Ada']");
    assert_answer(served, "tally", "{'games': 2, 'wins': [0, 1], 'draws': 1}");
}

TEST(a_seat_can_be_asked_for_twice_and_moved_once) {
    g_autoptr(Served) served = served_running();
    const Seat ada = served_create(served, SPROUTS);
    g_autofree char *weak = g_strdup_printf("{'invite': '%s', 'key': 'abc'}", ada.invite);
    assert_int_equal(served_ask_game(served, &ada, "POST", "/join", weak), 422);
    g_autofree char *join = g_strdup_printf("{'invite': '%s', 'key': '%032d'}", ada.invite, 7);
    for (int i = 0; i < 2; i++) {
        assert_int_equal(served_ask_game(served, &ada, "POST", "/join", join), 200);
        assert_answer(served, "seat", "2");
    }
    for (int i = 0; i < 2; i++) {
        assert_int_equal(served_ask_game(served, &ada, "POST", "/seat", "{'key': '" NEW_KEY "'}"),
                         200);
        assert_answer(served, "seat", "1");
    }
    restart(served);
    assert_int_equal(served_ask_game(served, &ada, "POST", "/seat", "{}"), 403);
    assert_int_equal(served_move(served, &ada, 0, ACROSS), 403);
    Seat moved = ada;
    g_strlcpy(moved.key, NEW_KEY, sizeof moved.key);
    assert_int_equal(served_move(served, &moved, 0, ACROSS), 200);
}

TEST(a_player_is_there_while_their_stream_is_open) {
    g_autoptr(Served) served = served_running();
    const Seat ada = served_create(served, SPROUTS);
    const Seat ben = served_join(served, &ada, "Ben");
    g_autoptr(GDataInputStream) watcher = served_follow(served, &ada);
    served_event(served, watcher);
    assert_answer(served, "present", "[false, false]");
    g_autofree char *line = g_strdup_printf("GET api/games/%s/events", ben.id);
    GDataInputStream *own = served_send(served, line, ben.key, NULL);
    assert_int_equal(served_event(served, watcher), 0);
    assert_answer(served, "present", "[false, true]");
    g_object_unref(own);
    assert_int_equal(served_event(served, watcher), 0);
    assert_answer(served, "present", "[false, false]");
}

/* Plays one of the tokens on the table, at the anchors from A on. */
static char *node_with(const json_t *drew, size_t which) {
    const int letters = 2 * (int)json_integer_value(json_array_get(drew, which)) - 1;
    return g_strdup_printf("'%.*s'", letters, "A B C D E F G H");
}

/* With two of each value, playing the other token changes the bag but spares the next draw. */
TEST(taking_back_a_move_to_play_the_other_token_gives_no_other_draw) {
    enum { GAMES = 12 };
    g_autoptr(Served) served = served_running();
    for (int compared = 0; compared < GAMES;) {
        const Seat seat =
            served_create(served, "{'game': 'lacuna', 'tokens': '2x2 3x2 4x2 5x2 6x2 7x2'}");
        g_autoptr(json_t) first = json_incref(served_value(served, "drew"));
        g_autofree char *one = node_with(first, 0);
        g_autofree char *other = node_with(first, 1);
        g_autofree char *trial = g_strdup_printf("{'move': %s}", one);
        assert_int_equal(served_ask_game(served, &seat, "POST", "/try", trial), 200);
        assert_null(strstr(served->body, "drew"));
        assert_int_equal(served_move(served, &seat, 0, one), 200);
        g_autoptr(json_t) next = json_incref(served_value(served, "drew"));
        served_move(served, &seat, 1, "{'undo': 1}");
        if (compared == 0) {
            restart(served);
        }
        assert_int_equal(served_move(served, &seat, 2, other), 200);
        const json_t *now = served_value(served, "drew");
        const json_t *spent = json_array_get(first, 1);
        if (!json_equal(json_array_get(next, 0), spent) ||
            !json_equal(json_array_get(next, 1), spent)) {
            assert_true(json_equal(next, now));
            compared++;
        }
    }
}

TEST(a_link_has_a_qr_code) {
    g_autoptr(Served) served = served_running();
    assert_int_equal(served_ask(served, "POST api/qr", NULL, "{'text': '<script>'}"), 200);
    assert_contains(served->body, "viewBox=\"0 0 29 29\"");
    assert_null(strstr(served->body, "script"));
    assert_int_equal(served_ask(served, "POST api/qr", NULL, "{'text': ''}"), 422);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_undo_needs_the_opponents_word_and_outlives_a_restart),
        cmocka_unit_test(an_offer_is_declined_withdrawn_or_passed_by),
        cmocka_unit_test(a_rematch_swaps_sides_keeps_the_keys_and_is_told_to_watchers),
        cmocka_unit_test(a_seat_can_be_asked_for_twice_and_moved_once),
        cmocka_unit_test(a_player_is_there_while_their_stream_is_open),
        cmocka_unit_test(taking_back_a_move_to_play_the_other_token_gives_no_other_draw),
        cmocka_unit_test(a_link_has_a_qr_code),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
