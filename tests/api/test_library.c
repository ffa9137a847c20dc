#include "leadlight.h"
#include "support/test.h"

#include <string.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LeadlightReader, leadlight_reader_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LeadlightGame, leadlight_game_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LeadlightPlay, leadlight_play_free)

static LeadlightGame *only_game(const char *text) {
    g_autoptr(LeadlightReader) reader = leadlight_reader_from_bytes("g.txt", text, strlen(text));
    LeadlightGame *game = leadlight_reader_next(reader);
    assert_non_null(game);
    assert_null(leadlight_reader_next(reader));
    assert_null(leadlight_reader_next(reader));
    assert_null(leadlight_reader_error(reader));
    return game;
}

TEST(a_lacuna_game_has_a_score) {
    g_autoptr(LeadlightGame) game =
        only_game("Game: Lacuna\nRules: quick\nFirst: Zoë\ng a d\nend\n");
    assert_string_equal(leadlight_game_kind(game), "lacuna");
    assert_string_equal(leadlight_game_player(game, LEADLIGHT_FIRST), "Zoë");
    assert_null(leadlight_game_player(game, LEADLIGHT_SECOND));
    assert_null(leadlight_game_error(game));
    assert_string_equal(leadlight_game_move(game, 1), "A D G");
    assert_null(leadlight_game_move(game, 0));
    assert_null(leadlight_game_move(game, 2));
    assert_int_equal(leadlight_game_score(game, LEADLIGHT_FIRST), 3);
    assert_int_equal(leadlight_game_score(game, LEADLIGHT_SECOND), 0);
    assert_int_equal(leadlight_game_winner(game), LEADLIGHT_FIRST);
    assert_false(leadlight_game_is_over(game));
    assert_contains(leadlight_game_json(game), "\"quick\"");
}

TEST(an_illegal_game_stands_at_its_last_legal_move) {
    g_autoptr(LeadlightGame) game = only_game("1+ 1(2)1 1(3)1\n");
    assert_string_equal(leadlight_game_error_code(game), "no-lives");
    assert_contains(leadlight_game_error(game), "g.txt:1:");
    assert_int_equal(leadlight_game_move_count(game), 1);
    assert_int_equal(leadlight_game_lives(game), 2);
    assert_int_equal(leadlight_game_regions(game), 2);
    assert_int_equal(leadlight_game_winner(game), LEADLIGHT_UNDECIDED);
}

TEST(a_record_with_no_board_can_still_be_asked) {
    g_autoptr(LeadlightGame) game = only_game("");
    assert_string_equal(leadlight_game_error_code(game), "syntax");
    assert_null(leadlight_game_kind(game));
    assert_null(leadlight_game_move(game, 1));
    assert_false(leadlight_game_is_over(game));
    assert_int_equal(leadlight_game_regions(game) + leadlight_game_lives(game) +
                         leadlight_game_score(game, LEADLIGHT_FIRST),
                     0);
}

TEST(a_missing_file_gives_an_error_and_no_games) {
    g_autoptr(LeadlightReader) reader = leadlight_reader_open(LEADLIGHT_SOURCE_DIR "/absent.txt");
    assert_null(leadlight_reader_next(reader));
    assert_contains(leadlight_reader_error(reader), "absent.txt");
}

TEST(a_game_is_played_move_by_move) {
    g_autoptr(LeadlightPlay) play = leadlight_play_new("quick");
    assert_int_equal(leadlight_play_turn(play), LEADLIGHT_FIRST);
    assert_true(leadlight_play_move(play, "g a d"));
    g_autoptr(LeadlightGame) early = leadlight_play_snapshot(play);
    assert_false(leadlight_play_move(play, "B E"));
    assert_string_equal(leadlight_play_error_code(play), "no-shared-region");
    assert_true(g_str_has_prefix(leadlight_play_error(play), "move 2: "));
    assert_int_equal(leadlight_play_turn(play), LEADLIGHT_SECOND);
    assert_true(leadlight_play_move(play, "B C"));
    assert_null(leadlight_play_error(play));
    assert_true(leadlight_play_resign(play));
    assert_int_equal(leadlight_play_turn(play), LEADLIGHT_UNDECIDED);
    g_autoptr(LeadlightGame) resigned = only_game(leadlight_play_record(play));
    assert_int_equal(leadlight_game_winner(resigned), LEADLIGHT_SECOND);
    assert_true(leadlight_play_undo(play, 2));
    assert_true(leadlight_play_end(play));
    assert_contains(leadlight_play_record(play), "end\nResult: 0-0\n");
    assert_int_equal(leadlight_game_move_count(early), 1);
    assert_int_equal(leadlight_game_score(early, LEADLIGHT_FIRST), 3);
}

TEST(a_drawn_game_takes_json_and_gives_it_back) {
    g_autoptr(LeadlightPlay) play = leadlight_play_new(
        "{\"game\": \"sprouts\", \"first\": \"Ann\", \"spots\": [[20, 50], [80, 50]]}");
    assert_true(leadlight_play_move(play, "1(3)1"));
    assert_contains(leadlight_play_record(play), "\"stroke\"");
    assert_true(leadlight_play_undo(play, 1));
    assert_false(leadlight_play_move(play, "{\"stroke\": [[20, 50], [50, 20]]}"));
    assert_string_equal(leadlight_play_error_code(play), "off-spot");
    assert_true(leadlight_play_move(play, "{\"stroke\": [[20, 50], [80, 50]]}"));
    assert_contains(leadlight_play_record(play), "\"stroke\"");
    g_autoptr(LeadlightGame) game = only_game(leadlight_play_record(play));
    g_autoptr(LeadlightGame) snapshot = leadlight_play_snapshot(play);
    assert_string_equal(leadlight_game_move(game, 1), "1(3)2");
    assert_string_equal(leadlight_game_move(snapshot, 1), "1(3)2");
    assert_string_equal(leadlight_game_player(snapshot, LEADLIGHT_FIRST), "Ann");
}

TEST(brussels_is_played_to_its_end_in_either_form) {
    const char *const starts[] = {"Game: Brussels\nCrosses: 1",
                                  "{\"game\": \"brussels\", \"crosses\": [[50, 50]]}"};
    for (size_t i = 0; i < G_N_ELEMENTS(starts); i++) {
        g_autoptr(LeadlightPlay) play = leadlight_play_new(starts[i]);
        assert_true(leadlight_play_move(play, "1a(2)1c"));
        assert_false(leadlight_play_move(play, "1b(3)2b"));
        assert_string_equal(leadlight_play_error_code(play), "no-shared-region");
        assert_true(leadlight_play_move(play, "\"1b(3)2d\"")); /* as a spreadsheet quotes it */
        assert_true(leadlight_play_move(play, "1d(4)2b"));
        g_autoptr(LeadlightGame) game = only_game(leadlight_play_record(play));
        assert_string_equal(leadlight_game_kind(game), "brussels");
        assert_int_equal(leadlight_game_winner(game), LEADLIGHT_FIRST);
        assert_int_equal(leadlight_game_lives(game), 4);
    }
}

TEST(text_that_is_not_one_move_is_refused) {
    const char *const starts[] = {"sprouts", "lacuna", "{\"game\": \"lacuna\"}"};
    const char *const moves[] = {"", "# hm", "\xff", "1(4)2 1(5)3", "P1 A D", "[]", "{}", "7. A D"};
    for (size_t i = 0; i < G_N_ELEMENTS(starts); i++) {
        g_autoptr(LeadlightPlay) play = leadlight_play_new(starts[i]);
        g_autofree char *before = g_strdup(leadlight_play_record(play));
        for (size_t j = 0; j < G_N_ELEMENTS(moves); j++) {
            assert_false(leadlight_play_move(play, moves[j]));
            assert_non_null(leadlight_play_error(play));
            assert_string_equal(leadlight_play_record(play), before);
        }
    }
}

TEST(a_play_that_cannot_start_refuses_everything) {
    g_autoptr(LeadlightPlay) play = leadlight_play_new("1+ 1(2)1 1(3)1");
    assert_false(leadlight_play_move(play, "1(3)2") || leadlight_play_undo(play, 1) ||
                 leadlight_play_resign(play) || leadlight_play_end(play));
    assert_string_equal(leadlight_play_error_code(play), "no-lives");
    assert_int_equal(leadlight_play_turn(play), LEADLIGHT_UNDECIDED);
    assert_null(leadlight_play_snapshot(play));
    assert_null(leadlight_play_record(play));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lacuna_game_has_a_score),
        cmocka_unit_test(an_illegal_game_stands_at_its_last_legal_move),
        cmocka_unit_test(a_record_with_no_board_can_still_be_asked),
        cmocka_unit_test(a_missing_file_gives_an_error_and_no_games),
        cmocka_unit_test(a_game_is_played_move_by_move),
        cmocka_unit_test(a_drawn_game_takes_json_and_gives_it_back),
        cmocka_unit_test(brussels_is_played_to_its_end_in_either_form),
        cmocka_unit_test(text_that_is_not_one_move_is_refused),
        cmocka_unit_test(a_play_that_cannot_start_refuses_everything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
