#include "support/test.h"

#include "engine/layout/layout.h"
#include "engine/play/play.h"
#include "engine/record/writer.h"
#include "support/records.h"

#define SPROUTS(moves)                                                                             \
    "{'game': 'sprouts', 'spots': [[10, 40], [70, 40], [40, 10]], 'moves': [" moves "]}"
#define BAR "{'stroke': [[10, 40], [70, 40]]}, "
#define LACUNA(moves) "{'game': 'lacuna', 'rules': 'quick', 'moves': [" moves "]}"
#define ACROSS "{'node': [50, 50], 'strands': [{'to': 'D'}, {'to': 'J'}]}, "

TEST(strokes_are_judged_exactly) {
    const Verdict table[] = {
        {SPROUTS("{'stroke': [[12.5, 40], [12.5, 40], [70, 42.5]]}"), PROBLEM_NONE, 0, NULL},
        {SPROUTS("{'stroke': [[12.501, 40], [70, 40]]}"), PROBLEM_OFF_SPOT, 1, "starts"},
        {SPROUTS("{'stroke': [[10, 40], [40, 100], [70, 40]]}"), PROBLEM_NONE, 0, NULL},
        {SPROUTS("{'stroke': [[10, 40], [40, 1e300], [70, 40]]}"), PROBLEM_OFF_BOARD, 1, NULL},
        {SPROUTS("{'stroke': [[10, 40], [10, 41]]}"), PROBLEM_TOO_SHORT, 1, NULL},
        {SPROUTS("{'stroke': [[10, 40], [30, 12], [50, 12], [70, 40]]}"), PROBLEM_NONE, 0, NULL},
        {SPROUTS("{'stroke': [[10, 40], [30, 11.999], [50, 11.999], [70, 40]]}"), PROBLEM_TOO_CLOSE,
         1, "spot 3"},
        {SPROUTS("{'stroke': [[10, 40], [70, 40]], 'spot': [12, 55]}"), PROBLEM_TOO_CLOSE, 1,
         "new spot"},
        {SPROUTS("{'stroke': [[10, 40], [50, 40], [30, 40], [70, 40]]}"), PROBLEM_SELF_CROSSING, 1,
         NULL},
        {SPROUTS("{'stroke': [[10, 40], [10, 80], [10, 40]]}"), PROBLEM_SELF_CROSSING, 1, NULL},
        {SPROUTS(BAR "{'stroke': [[40, 10], [25, 39.999], [20, 20], [10, 40]]}"), PROBLEM_NONE, 0,
         NULL},
        {SPROUTS(BAR "{'stroke': [[40, 10], [25, 40], [20, 20], [10, 40]]}"), PROBLEM_CROSSING, 2,
         "move 1, at (25, 40)"},
        {SPROUTS(BAR "{'stroke': [[10, 40], [12.5, 40], [40, 10]]}"), PROBLEM_NONE, 0, NULL},
        {SPROUTS(BAR "{'stroke': [[10, 40], [12.501, 40], [40, 10]]}"), PROBLEM_CROSSING, 2, NULL},
        /* Back inside the disc after leaving it, a line is no longer excused. */
        {SPROUTS(BAR "{'stroke': [[10, 40], [10, 50], [11, 41], [11, 30], [40, 10]]}"),
         PROBLEM_CROSSING, 2, NULL},
        {SPROUTS(BAR "{'stroke': [[40, 40], [41, 41], [41, 39], [40, 10]]}"), PROBLEM_NONE, 0,
         NULL},
        {SPROUTS(BAR "{'stroke': [[40, 40], [-5, 60], [40, 40]]}"), PROBLEM_NO_LIVES, 2, NULL},
        {SPROUTS(BAR "{'undo': 1}, {'stroke': [[40, 10], [40, 70], [10, 40]]}"), PROBLEM_NONE, 0,
         NULL},
        {SPROUTS(BAR "{'undo': 2}"), PROBLEM_NOTHING_TO_UNDO, 2, NULL},
        {"{'game': 'sprouts', 'spots': [[5, 5], [5, 6.999]]}", PROBLEM_TOO_CLOSE, 0, "1 and 2"},
        {"{'game': 'sprouts', 'spots': [[5, 5], [5, 6]], 'clearance': 1}", PROBLEM_NONE, 0, NULL},
    };
    assert_verdicts(table);
}

TEST(a_wobbly_loop_within_its_new_spots_reach_can_still_be_joined) {
    g_autoptr(Record) record = replayed(
        "{'game': 'sprouts', 'spots': [[50, 50]], 'moves': ["
        "{'stroke': [[50, 50], [51, 49], [53, 51], [54, 50], [53, 49], [51, 51], [50, 50]]},"
        "{'stroke': [[54, 50], [60, 50], [60, 60], [45, 60], [50, 50]]}]}");
    assert_legal(record);
}

TEST(strands_are_judged_exactly) {
    const Verdict table[] = {
        {LACUNA(ACROSS "{'node': [50, 49.999], 'strands': [{'to': 'D'}, {'to': 'J'}]}"),
         PROBLEM_NONE, 0, NULL},
        {LACUNA(ACROSS "{'node': [50, 50], 'strands': [{'to': 'A'}, {'to': 'B'}]}"),
         PROBLEM_CROSSING, 2, NULL},
        {LACUNA(ACROSS "{'node': [70, 50], 'strands': [{'to': 'A'}, {'to': 'B'}]}"),
         PROBLEM_CROSSING, 2, NULL},
        {LACUNA(ACROSS "{'node': [50, 20], 'strands': [{'to': 'A'}, {'to': 'G'}]}"),
         PROBLEM_CROSSING, 2, "move 1"},
        {LACUNA(ACROSS
                "{'node': [50, 20], 'strands': [{'to': 'A'}, {'to': 'D', 'path': [[90, 50]]}]}"),
         PROBLEM_CROSSING, 2, NULL},
        {LACUNA(ACROSS
                "{'node': [50, 20], 'strands': [{'to': 'A'}, {'to': 'C', 'via': [[70, 53]]}]}"),
         PROBLEM_NONE, 0, NULL},
        {LACUNA("{'node': [50, 50], 'strands': [{'to': 'A', 'via': [[103, 40]]}, {'to': 'J'}]}"),
         PROBLEM_NONE, 0, NULL},
        {LACUNA("{'node': [50, 50], 'strands': [{'to': 'A', 'path': [[80, 10]]}, {'to': 'J'}]}"),
         PROBLEM_OFF_BOARD, 1, NULL},
        {LACUNA("{'node': [50, 0], 'strands': [{'to': 'D'}, {'to': 'J'}]}"), PROBLEM_OFF_BOARD, 1,
         "node"},
        {LACUNA("{'node': [50, 50], 'strands': [{'to': 'A'}, {'to': 'D', 'path': [[50, 40]]}]}"),
         PROBLEM_CROSSING, 1, "each other"},
        {LACUNA("{'node': [500, 50], 'strands': [{'to': 'A'}, {'to': 'Z'}]}"),
         PROBLEM_UNKNOWN_ANCHOR, 1, NULL},
        {LACUNA("{'node': [50, 50], 'strands': []}"), PROBLEM_NO_TOKEN, 1, NULL},
    };
    assert_verdicts(table);
}

TEST(faults_in_the_json_are_named) {
    const Verdict table[] = {
        {"{'leadlight': 2, 'game': 'lacuna'}", PROBLEM_SYNTAX, 0, "version 2"},
        {"{'game': 'lacuna', 'move': []}", PROBLEM_SYNTAX, 0, "did you mean \"moves\""},
        {"{'game': 'lacuna', 'game': 'sprouts'}", PROBLEM_SYNTAX, 0, "duplicate"},
        {"{'game': 'lacuna', 'anchors': 1e999}", PROBLEM_LIMIT, 0, NULL},
        {"{'game': 'lacuna', 'anchors': NaN}", PROBLEM_SYNTAX, 0, NULL},
        {"{'game': 'lacuna', 'tokens': {'2': 501}}", PROBLEM_LIMIT, 0, NULL},
        {"[]", PROBLEM_SYNTAX, 0, "no game"},
        {SPROUTS(BAR "{'strokes': []}"), PROBLEM_SYNTAX, 2, "did you mean \"stroke\""},
        {SPROUTS("{'stroke': [[10, 40], [70]]}"), PROBLEM_SYNTAX, 1, "two numbers"},
        {LACUNA("{'node': [50, 50], 'strands': [{'to': 'A', 'vai': []}]}"), PROBLEM_SYNTAX, 1,
         "\"via\""},
        {LACUNA("{'undo': 0.5}"), PROBLEM_SYNTAX, 1, NULL},
    };
    assert_verdicts(table);
    g_autoptr(Record) record =
        replayed(LACUNA(ACROSS "{'node': [50, 20], 'strands': [{'to': 'A'}, {'to': 'G'}]}"));
    assert_string_equal(record->error.path, "moves[1].strands[1]");
    assert_int_equal(record->refusal.lines->len, 2);
    assert_true(point_equal(record->refusal.point, point_from_units(50, 50)));
}

static void assert_same_map(const char *drawn, const char *notation) {
    g_autoptr(Record) one = replayed(drawn);
    g_autoptr(Record) other = replayed(notation);
    assert_legal(one);
    assert_legal(other);
    assert_int_equal(planar_digest(one->game->map), planar_digest(other->game->map));
    g_autoptr(Drawing) picture = record_own_drawing(one);
    assert_non_null(picture);
    assert_true(drawing_verify(picture, one->game->map, NULL));
}

TEST(lines_are_ordered_by_where_they_leave_the_disc) {
    assert_same_map(SPROUTS(BAR "{'stroke': [[40, 40], [41, 41], [41, 39], [40, 10]]}"),
                    "3+ 1(4)2 4a(5)3");
    assert_same_map(
        SPROUTS(BAR "{'stroke': [[40, 40], [41, 39], [41, 45], [90, 60], [90, 10], [40, 10]]}"),
        "3+ 1(4)2 4b(5)3");
}

TEST(a_loop_encloses_the_same_spots_either_way_round) {
    assert_same_map(SPROUTS(BAR "{'stroke': [[70, 40], [20, 10], [40, 2], [70, 10], [70, 40]]}"),
                    "3+ 1(4)2 2(5)2[3]L");
    assert_same_map(SPROUTS(BAR "{'stroke': [[70, 40], [70, 10], [40, 2], [20, 10], [70, 40]]}"),
                    "3+ 1(4)2 2(5)2[3]L");
    assert_same_map(
        SPROUTS(BAR "{'stroke': [[70, 40], [70, 25], [2, 25], [2, 60], [70, 60], [70, 40]]}"),
        "3+ 1(4)2 2(5)2[3]L");
}

TEST(a_sliver_with_a_wobble_larger_than_itself_encloses_nothing) {
    assert_same_map(
        SPROUTS(BAR "{'stroke': [[10, 40], [11, 42], [12, 39.998], [38, 39.998], [40, 40]]}"),
        "3+ 1(4)2 1(5)4a[3]L");
}

TEST(the_new_spot_is_halfway_by_length) {
    g_autoptr(Record) record = replayed(
        SPROUTS("{'stroke': [[10, 40], [10, 41], [10, 42], [10, 60], [70, 60], [70, 40]]}"));
    assert_true(point_equal(record->strokes->vertices[3], point_from_units(40, 60)));
}

static Record *hatching(int points) {
    g_autoptr(GString) text = g_string_new(
        "{'game': 'sprouts', 'spots': [[1, 1], [99, 99]], 'moves': [{'stroke': [[1, 1]");
    for (int i = 0; i < points - 2; i++) {
        g_string_append_printf(text, ", [%de-3, %d]", 10000 + 2 * i + i % 2 * 40000,
                               10 + i % 2 * 80);
    }
    g_string_append(text, ", [99, 99]]}]}");
    return replayed(text->str);
}

TEST(a_line_may_have_twenty_thousand_points) {
    g_autoptr(Record) most = hatching(20000);
    assert_legal(most);
    g_autoptr(Record) more = hatching(20001);
    assert_refused(more, PROBLEM_LIMIT, 1);
}

static void assert_round_trip(const Record *record) {
    g_autoptr(Drawing) drawing = layout_game(record->game, NULL);
    g_autofree char *json = record_to_json(record, drawing);
    assert_non_null(json);
    g_autoptr(Record) drawn = record_from_text("drawn", json, NULL);
    g_autofree char *text = record_to_notation(drawn);
    g_autoptr(Record) again = record_from_text("again", text, NULL);
    assert_legal(again);
    assert_int_equal(planar_digest(again->game->map), planar_digest(record->game->map));
    assert_int_equal(again->ending, record->ending);
    assert_int_equal(again->winner, record->winner);
}

TEST(games_survive_being_drawn_and_written_down_again) {
    for (int seed = 0; seed < 24; seed++) {
        Random random = random_new(seed, 0);
        RuleSet rules = rules_named(seed % 3 == 0 ? "quick" : "misere");
        rules.spots = rules.kind == GAME_SPROUTS ? 1 + seed % 5 : 0;
        g_autoptr(Game) whole = play_game(&rules, SKILL_RANDOM, SKILL_RANDOM, &random);
        g_autoptr(Record) record =
            record_of_game(game_after(whole, whole->move_count - seed % 4), NULL, NULL);
        assert_round_trip(record);
    }
}

TEST(endings_survive_too) {
    const char *const texts[] = {"2+ 1(3)2 II", "2+ 1(3)2 resign", "Game: Lacuna\nA M\nresign",
                                 "Game: Lacuna\nTokens: any\nAnchors: 5\nA C\nend"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(Record) record = replayed(texts[i]);
        assert_int_not_equal(record->ending, ENDING_NONE);
        assert_round_trip(record);
    }
}

TEST(a_sheet_stays_a_sheet) {
    g_autoptr(Record) sheet = replayed("Game: Lacuna\nP2 A M\nP2 A M\nP1 A M\nP1 B C D\nP1 N X");
    g_autoptr(Drawing) drawing = layout_game(sheet->game, NULL);
    g_autofree char *json = record_to_json(sheet, drawing);
    g_autoptr(Record) drawn = record_from_text("drawn", json, NULL);
    g_autofree char *before = record_to_notation(sheet);
    g_autofree char *after = record_to_notation(drawn);
    assert_string_equal(after, before);
    assert_contains(after, "P2 A M\nP2 A M\nP1 A M\n");
}

TEST(header_values_survive_both_forms) {
    const char *const values[] = {"Zoë",   "a # b",   "Smith, Ann,", ", and", "x,\"y\",z",
                                  "A D G", "\"Ace\"", "#1",          "undo",  "3+ (a - b)"};
    for (size_t i = 0; i < G_N_ELEMENTS(values); i++) {
        g_autoptr(Record) record = replayed("Game: Lacuna\nRules: quick\nNote: x\nNote: y");
        record->headers.event = g_strdup(values[i]);
        Note *note = &g_array_index(record->headers.notes, Note, 1);
        g_free(note->value);
        note->value = g_strdup(values[i]);
        g_autofree char *text = record_to_notation(record);
        g_autoptr(Record) written = record_from_text("written", text, NULL);
        assert_legal(written);
        g_autoptr(Drawing) drawing = layout_game(written->game, NULL);
        g_autofree char *json = record_to_json(written, drawing);
        g_autoptr(Record) drawn = record_from_text("drawn", json, NULL);
        assert_string_equal(drawn->headers.event, values[i]);
        assert_string_equal(g_array_index(drawn->headers.notes, Note, 1).value, values[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(strokes_are_judged_exactly),
        cmocka_unit_test(a_wobbly_loop_within_its_new_spots_reach_can_still_be_joined),
        cmocka_unit_test(strands_are_judged_exactly),
        cmocka_unit_test(faults_in_the_json_are_named),
        cmocka_unit_test(lines_are_ordered_by_where_they_leave_the_disc),
        cmocka_unit_test(a_loop_encloses_the_same_spots_either_way_round),
        cmocka_unit_test(a_sliver_with_a_wobble_larger_than_itself_encloses_nothing),
        cmocka_unit_test(the_new_spot_is_halfway_by_length),
        cmocka_unit_test(a_line_may_have_twenty_thousand_points),
        cmocka_unit_test(games_survive_being_drawn_and_written_down_again),
        cmocka_unit_test(endings_survive_too),
        cmocka_unit_test(a_sheet_stays_a_sheet),
        cmocka_unit_test(header_values_survive_both_forms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
