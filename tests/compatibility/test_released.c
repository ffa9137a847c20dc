/* The files beside this one are as a release read them, and are never edited. */
#include "support/test.h"

#include "engine/record/writer.h"
#include "games/lacuna/lacuna.h"
#include "support/records.h"

#define HERE LEADLIGHT_SOURCE_DIR "/tests/compatibility/"

static GPtrArray *games_of(const char *path) {
    g_autofree char *bytes = NULL;
    gsize size = 0;
    assert_true(g_file_get_contents(path, &bytes, &size, NULL));
    return replayed_games(bytes, size);
}

static void assert_reads_as(const Record *record, const char *wanted) {
    assert_legal(record);
    assert_int_equal(record->warnings->len, 0);
    g_autofree char *text = record_to_notation(record);
    assert_contains(text, wanted);
}

TEST(notation_version_1_opens_whole) {
    g_autoptr(GPtrArray) games = games_of(HERE "notation-1.txt");
    assert_int_equal(games->len, 3);
    assert_reads_as(games->pdata[0],
                    "Anchors: 10\nTokens: 2x3 3x2\nFirst: Zoë\nSecond: Ben\nDate: 2026-03-14\n"
                    "Event: Round #3\nRoom: the library\n\n1. [2 3] B E H\n2. B E\n3. B E "
                    "/2\nend\nResult: 3-1\n");
    assert_reads_as(games->pdata[1], "Event: Round #3\n\nP2 B E\nP1 B E\nP1 B E H\nResult: 3-1\n");
    assert_reads_as(games->pdata[2],
                    "Rules: misere\nSpots: 3\nFirst: Zoë\nSecond: Ben\nEvent: Thursday club\n");
    g_autoptr(Record) exact = replayed("3- 2(4)3 2(5)3[1]R 1(6)1[]L 4a(7)5b[2]L");
    assert_legal(exact);
    assert_int_equal(planar_digest(((Record *)games->pdata[2])->game->map),
                     planar_digest(exact->game->map));
}

TEST(drawn_version_1_opens_whole) {
    g_autoptr(GPtrArray) games = games_of(HERE "drawn-1.json");
    assert_int_equal(games->len, 3);
    assert_reads_as(games->pdata[0], "room: the library\n\n1. 1(4)2\n2. 2(5)1");
    assert_reads_as(games->pdata[0], "Result: II\n");
    assert_reads_as(games->pdata[1],
                    "Tokens: 2x3 3x2\nDate: 2026-03-14\n\n1. [2 3] B F J\nend\nResult: 3-0\n");
    assert_reads_as(games->pdata[2], "Tokens: any\n\nP2 A M\nP1 A M\nResult: 1-1\n");
}

TEST(rules_version_1_open_whole) {
    RuleSet rules;
    g_autoptr(Source) source = source_read(HERE "rules-1.ini", NULL);
    assert_true(rules_parse(source, &rules, NULL));
    g_autofree char *described = rules_describe(&rules);
    assert_string_equal(rules.name, "Thursday club");
    assert_string_equal(rules.summary, "A middling board");
    assert_string_equal(described, "house rules: 18 anchors, tokens 2×6 3×6 4×2");
}

/* Written records leave out the marks that the first of two mirror images would have. */
TEST(equal_readings_keep_their_order) {
    const char *const pairs[][2] = {{"3+ 1(4)2 4(5)3", "3+ 1(4)2 4a(5)3"},
                                    {"3+ 1(4)2 1(5)2", "3+ 1(4)2 1(5)2[3]R"},
                                    {"4+ 1(5)2 1(6)2[3]", "4+ 1(5)2 1(6)2[3]L"}};
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
        g_autoptr(Record) plain = replayed(pairs[i][0]);
        g_autoptr(Record) marked = replayed(pairs[i][1]);
        assert_int_equal(planar_digest(plain->game->map), planar_digest(marked->game->map));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(notation_version_1_opens_whole),
        cmocka_unit_test(drawn_version_1_opens_whole),
        cmocka_unit_test(rules_version_1_open_whole),
        cmocka_unit_test(equal_readings_keep_their_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
