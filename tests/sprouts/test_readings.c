#include "support/test.h"

#include "games/sprouts/resolve.h"
#include "support/records.h"

static bool together(const Record *record, int first, int second) {
    for (FaceId face = 0; face < record->game->map->face_count; face++) {
        if (planar_corner_in_face(record->game->map, first - 1, face, NULL) &&
            planar_corner_in_face(record->game->map, second - 1, face, NULL)) {
            return true;
        }
    }
    return false;
}

static uint64_t digest_of(const char *text) {
    g_autoptr(Record) record = replayed(text);
    assert_legal(record);
    return planar_digest(record->game->map);
}

static bool guesses(const char *text) {
    g_autoptr(Record) record = replayed(text);
    assert_legal(record);
    return has_warning(record, PROBLEM_GUESSED_READING);
}

TEST(each_illegal_move_gets_its_own_reason) {
    const Verdict table[] = {
        {"2+ 1(3)9", PROBLEM_UNKNOWN_SPOT, 1, "no spot 9"},
        {"2+ 0(3)1", PROBLEM_UNKNOWN_SPOT, 1, "no spot 0"},
        {"12+ 1(13)2 1(14)1[4-99999999999]", PROBLEM_UNKNOWN_SPOT, 2, NULL},
        {"3+ 1(4@8)2", PROBLEM_UNKNOWN_SPOT, 1, "no spot 8"},
        {"2+ 1(4)2", PROBLEM_WRONG_NUMBER, 1, "number 3, not 4"},
        {"2+ 1. 1(3)2 3. 1(4)2", PROBLEM_WRONG_NUMBER, 2, "numbered 3"},
        {"2+ 1(3)1 1(4)2 2(5)1", PROBLEM_NO_LIVES, 3, "spot 1 already has three lines"},
        {"2+ 1(3)1 1(4)1", PROBLEM_NO_LIVES, 2, "a loop needs two"},
        {"1+ 1(2)1 1(3)2 3(4)3", PROBLEM_NO_LIVES, 3, NULL},
        {"4+ 1(5)1[2] 3(6)4 2(7)6", PROBLEM_NO_SHARED_REGION, 3, "no region touches both"},
        {"4+ 4(5)4 1(6)1[3] 2(7)3", PROBLEM_NO_SHARED_REGION, 3, "line of move 2"},
        {"4+ 1(5)1[2] 3(6@2)4", PROBLEM_NO_SHARED_REGION, 2, "also touches spot 2"},
        {"3+ 1(4)1[2] 1a(5)4a", PROBLEM_NO_SHARED_REGION, 2, "corners"},
        {"3+ 1(4)3[2]", PROBLEM_BAD_ENCLOSURE, 1, "closes no region"},
        {"4+ 1(5)1[2] 3(6)3[2]", PROBLEM_BAD_ENCLOSURE, 2, "spot 2 is in another region"},
        {"3+ 1(4)2 1(5)1[4]L", PROBLEM_BAD_ENCLOSURE, 2, "marked side"},
        {"3+ 1(4)1 2(5)2[1] 3(6)4", PROBLEM_NO_SHARED_REGION, 3, "move 1, 1(4)1, needs a list"},
        {"3+ 1(4)2 1(5", PROBLEM_SYNTAX, 2, "closing bracket"},
        {"3+ 1(4)2 1", PROBLEM_SYNTAX, 2, "part of the way"},
        {"3+ 1(4)2 oops", PROBLEM_SYNTAX, 2, NULL},
        {"3+ 1(4)2 end", PROBLEM_SYNTAX, 2, "resign"},
        {"3+ 1(4)9 oops", PROBLEM_UNKNOWN_SPOT, 1, NULL},
        {"3+ 1(4)1[2] 2(5)3 undo", PROBLEM_NO_SHARED_REGION, 2, NULL},
        {"301+", PROBLEM_LIMIT, 0, NULL},
        {"0+", PROBLEM_LIMIT, 0, NULL},
        {"1- 1(2)1 1(3)2 II", PROBLEM_WRONG_RESULT, 0, "loses"},
    };
    assert_verdicts(table);
}

TEST(a_listed_spot_brings_its_whole_boundary) {
    g_autoptr(Record) record = replayed("4+ 2(5)3 1(6)1[3]");
    assert_true(together(record, 2, 5));
    assert_false(together(record, 2, 4));
}

TEST(the_side_with_fewest_unlisted_live_spots_is_preferred) {
    g_autoptr(Record) record = replayed("4+ 1(5)2 1(6)1[3]");
    assert_false(together(record, 3, 2));
    assert_true(together(record, 4, 2));
}

TEST(a_later_move_overrules_a_preference) {
    g_autoptr(Record) record = replayed("4+ 1(5)2 1(6)1[3] 2(7)3");
    assert_legal(record);
    assert_false(together(record, 4, 2));
}

TEST(an_empty_region_is_preferred_unless_another_is_named) {
    g_autoptr(Record) plain = replayed("2+ 1(3)1 1(4)3");
    assert_false(together(plain, 4, 2));
    g_autoptr(Record) named = replayed("2+ 1(3)1 1(4@2)3");
    assert_true(together(named, 4, 2));
}

TEST(among_equal_readings_the_one_that_finishes_wins_unless_the_claim_forbids) {
    g_autoptr(Record) finished = replayed("3+ 1(4)1[2] 2(5)2 2(6)5 3(7)3 1(8)4 3(9)7");
    assert_legal(finished);
    assert_true(game_is_over(finished->game));
    assert_int_equal(finished->winner, PLAYER_SECOND);
    g_autoptr(Record) resigned = replayed("3+ 1(4)1[2] 2(5)2 2(6)5 3(7)3 1(8)4 3(9)7 I");
    assert_legal(resigned);
    assert_int_equal(resigned->ending, ENDING_RESIGNED);
    assert_int_equal(resigned->winner, PLAYER_FIRST);
}

TEST(only_guesses_that_change_play_are_warned_of) {
    assert_false(guesses("3+ 1(4)2 1(5)2[3]"));
    assert_false(guesses("5+ 1(6)1[2,3] 1(7)6[2]"));
    assert_false(guesses("3+ 1(4)2 1(5)1"));
    assert_true(guesses("5+ 1(6)2 2(7)3 6(8)4 7(9)5"));
    assert_false(guesses("3+ 1(4)2 1(5)1[3]"));
    assert_true(guesses("3+ 1(4)2 4!(5)3"));
}

TEST(marks_pin_the_move_as_seen_on_the_page) {
    assert_int_not_equal(digest_of("3+ 1(4)2 1(5)2[3]L"), digest_of("3+ 1(4)2 1(5)2[3]R"));
    assert_int_equal(digest_of("3+ 1(4)2 1(5)2[3]L"), digest_of("3+ 1(4)2 2(5)1[3]R"));
    assert_int_equal(digest_of("3+ 1(4)2 1(5)2[3]L"), digest_of("3+ 1(4)2 1(5)2[]R"));
    /* Spot 2 is west and spot 1 east. From the older half, clockwise, corner a is the south side.
     */
    g_autoptr(Record) drawn =
        replayed("{'game': 'sprouts', 'spots': [[80, 50], [20, 50], [50, 90]],"
                 "'moves': [{'stroke': [[80, 50], [20, 50]]},"
                 "          {'stroke': [[50, 50], [50, 90]]}]}");
    assert_int_equal(planar_digest(drawn->game->map), digest_of("3+ 1(4)2 4a(5)3"));
    assert_int_not_equal(planar_digest(drawn->game->map), digest_of("3+ 1(4)2 4b(5)3"));
}

TEST(spacing_and_order_in_a_list_make_no_difference) {
    const uint64_t tidy = digest_of("6+ 1(7)2 7a(8)1[3-5]L");
    assert_int_equal(digest_of("6 + 1 ( 7 ) 2, 7 A (8) 1 [ 5 , 3 4 ] l"), tidy);
    assert_int_equal(digest_of("Game: Sprouts\n1) 1(7)2\n2,7a(8)1[5–3]L,,"), tidy);
}

TEST(undos_do_not_use_up_the_search) {
    g_autoptr(GString) text = g_string_new("300+");
    for (int i = 1; i <= 150; i++) {
        g_string_append_printf(text, " %d(%d)%d", 2 * i - 1, 300 + i, 2 * i);
    }
    for (int i = 0; i < 7000; i++) {
        g_string_append(text, " 1(451)3 undo");
    }
    g_autoptr(Record) record = replayed(text->str);
    assert_legal(record);
    assert_int_equal(record->game->move_count, 150);
}

TEST(the_search_stops_at_its_limit) {
    const char *const texts[] = {"1(5)2", "1(6)1", "3(7)4", "3(8)3"};
    WrittenMove moves[G_N_ELEMENTS(texts)];
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        const char *cursor = texts[i];
        assert_true(written_move_parse(&cursor, &moves[i], NULL));
    }
    RuleSet rules = rules_named("normal");
    rules.spots = 4;
    int positions = 3;
    const ResolveRequest request = {
        .rules = &rules, .moves = moves, .count = 4, .positions_left = &positions};
    g_auto(Problem) problem = {0};
    Resolution resolution;
    assert_false(sprouts_resolve(&request, &resolution, &problem));
    assert_int_equal(problem.code, PROBLEM_LIMIT);
    game_free(resolution.game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_illegal_move_gets_its_own_reason),
        cmocka_unit_test(a_listed_spot_brings_its_whole_boundary),
        cmocka_unit_test(the_side_with_fewest_unlisted_live_spots_is_preferred),
        cmocka_unit_test(a_later_move_overrules_a_preference),
        cmocka_unit_test(an_empty_region_is_preferred_unless_another_is_named),
        cmocka_unit_test(among_equal_readings_the_one_that_finishes_wins_unless_the_claim_forbids),
        cmocka_unit_test(only_guesses_that_change_play_are_warned_of),
        cmocka_unit_test(marks_pin_the_move_as_seen_on_the_page),
        cmocka_unit_test(spacing_and_order_in_a_list_make_no_difference),
        cmocka_unit_test(undos_do_not_use_up_the_search),
        cmocka_unit_test(the_search_stops_at_its_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
